package report

import (
	"lastone/internal/classroom"
	"lastone/internal/lang"
	"lastone/internal/marking"
	"lastone/scenes/internal/screen"
)

// An Intake searches texts for hand-ins, in the order of their coming and a slice at a time, whatever is on screen.
type Intake struct {
	Shell *screen.Shell
	Pace  *marking.Pace

	waiting []*search
}

type search struct {
	job     *marking.Job
	deliver func()
	begun   bool
	told    int // quarters of the work that were announced
}

// Add has a text searched, and then gives what it holds to deliver. A short text is delivered before Add returns,
// unless others are ahead of it.
func (in *Intake) Add(text string, deliver func(classroom.Contents, error)) {
	var contents classroom.Contents
	var err error
	job := in.Pace.Start(func(progress func(float64)) { contents, err = classroom.Search(text, progress) })
	in.waiting = append(in.waiting, &search{job: job, deliver: func() { deliver(contents, err) }})
	in.Update()
}

// Update does this tick's share of the work, and reports whether anything was delivered.
func (in *Intake) Update() (delivered bool) {
	for len(in.waiting) > 0 && !in.Pace.Spent() {
		next := in.waiting[0]
		finished := next.job.Run()
		if !finished {
			in.tell(next)
			break
		}
		if next.begun && in.Pace.Spent() { // storing a long text is a slice's work by itself
			break
		}
		in.waiting[0], in.waiting, delivered = nil, in.waiting[1:], true
		next.deliver()
	}
	return delivered
}

// tell is sparing, since a screen reader says each message.
func (in *Intake) tell(s *search) {
	const quarters = 4
	if done := int(s.job.Done() * quarters); !s.begun || done > s.told {
		s.begun, s.told = true, done
		in.Shell.Tell(lang.T("report.reading").With("share", lang.Percent(float64(done)/quarters)))
	}
}
