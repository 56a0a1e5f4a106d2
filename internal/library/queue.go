package library

import "sync"

// queue runs jobs in order on a goroutine that lives only while there is work.
// Adding never blocks, so a slow disk cannot stall a frame.
type queue struct {
	mu   sync.Mutex
	jobs []func()
}

func (q *queue) add(job func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.jobs = append(q.jobs, job)
	if len(q.jobs) == 1 {
		go q.run(job)
	}
}

func (q *queue) run(job func()) {
	for job != nil {
		job()
		q.mu.Lock()
		q.jobs, job = q.jobs[1:], nil
		if len(q.jobs) > 0 {
			job = q.jobs[0]
		}
		q.mu.Unlock()
	}
}

// wait returns once the jobs added so far are done.
func (q *queue) wait() {
	done := make(chan struct{})
	q.add(func() { close(done) })
	<-done
}
