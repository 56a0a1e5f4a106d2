package library

import "sync"

// queue runs jobs in order on a goroutine that lives only while there is work.
// Adding never blocks, so a slow disk cannot stall a frame.
type queue struct {
	onIdle func() // if set, is called each time that the jobs have run out

	mu   sync.Mutex
	jobs []func()
	done chan struct{} // closed when the jobs run out
}

func (q *queue) add(job func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.jobs = append(q.jobs, job)
	if len(q.jobs) == 1 {
		q.done = make(chan struct{})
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
		} else {
			close(q.done)
		}
		q.mu.Unlock()
	}
	if q.onIdle != nil {
		q.onIdle()
	}
}

func (q *queue) idle() bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return len(q.jobs) == 0
}

// wait returns once there is no more work.
func (q *queue) wait() {
	q.mu.Lock()
	done := q.done
	q.mu.Unlock()
	if done != nil {
		<-done
	}
}
