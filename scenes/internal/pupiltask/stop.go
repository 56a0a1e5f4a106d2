package pupiltask

import (
	"lastone/internal/journey"
	"lastone/internal/taskwork"
	"lastone/scenes/internal/screen"
)

// A Visit is what the screen of a stop is told by the task.
type Visit struct {
	Run      *journey.Run
	Stars    Stars
	HintsOff bool
	Keep     func() // to be called after every answer
	Done     func()
	Bookmark func() screen.Bookmark
}

// openStop shows a stop where it was left.
func (s *Screen) openStop(place int) {
	if !s.read() {
		s.nextPupil()
		return
	}
	run := s.work.Run(place, s.stops[place])
	keep := func() { s.amend(func(work *taskwork.Work) bool { return work.Record(place, run) }) }
	s.shell.ResetState() // however the stop is left, the list then has its focus on what is due
	s.shell.Push(s.Stop(Visit{
		Run: run, Stars: s.keeper(), HintsOff: s.task.HintsOff, Keep: keep, Done: s.backToList,
		Bookmark: func() screen.Bookmark { return StopKind.Bookmark().WithNumber("place", place) },
	}))
}
