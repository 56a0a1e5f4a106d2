package marking

import "iter"

// slice is how many seconds of one tick go to long work.
const slice = 0.008

// A Pace shares a slice of each tick among jobs. A browser runs one thread, and gets it back only when a tick ends.
type Pace struct {
	// Now gives the time in seconds. Without it, no job is ever put off.
	Now func() float64

	begun, behind bool
	deadline      float64
}

// EndTick reports whether work was put off, so that another tick must follow.
func (p *Pace) EndTick() (behind bool) {
	behind, p.begun, p.behind = p.behind, false, false
	return behind
}

// Spent reports whether the rest of the work must wait for the next tick. The slice begins at a tick's first call.
func (p *Pace) Spent() bool {
	if p.Now == nil {
		return false
	}
	now := p.Now()
	if !p.begun {
		p.begun, p.deadline = true, now+slice
	}
	p.behind = now >= p.deadline
	return p.behind
}

// A Job is long work that stops whenever the tick's slice is spent.
type Job struct {
	pace   *Pace
	resume func() (struct{}, bool)
	done   float64
}

// Start prepares a job. The work often tells how far it is, from 0 to 1, and any of those calls may last until a later tick.
func (p *Pace) Start(work func(progress func(done float64))) *Job {
	job := &Job{pace: p}
	job.resume, _ = iter.Pull(func(wait func(struct{}) bool) { // a job is never given up, so it needs no stop
		work(func(done float64) {
			job.done = done
			if p.Spent() {
				wait(struct{}{})
			}
		})
	})
	return job
}

// Run goes on with the job, by at least one step.
func (j *Job) Run() (finished bool) {
	j.pace.Spent()
	_, waits := j.resume()
	return !waits
}

// Done is how far the job is, from 0 to 1.
func (j *Job) Done() float64 { return j.done }
