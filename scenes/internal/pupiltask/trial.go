package pupiltask

import (
	"lastone/internal/classroom"
	"lastone/internal/progress"
	"lastone/internal/taskwork"
)

// A keeper holds the work and stars of whoever is there: the library, a pair or a trial.
type keeper interface {
	Work(id classroom.TaskID) (taskwork.Work, bool)
	KeepWork(work taskwork.Work)
	Stars
}

// Stars is where a stop reads and awards stars.
type Stars interface {
	Progress() *progress.Progress
	ChangeProgress(edit func(*progress.Progress))
}

// A trial holds what a teacher does while trying a task as a pupil. It names no player, and nothing of it is stored.
type trial struct {
	work     *taskwork.Work
	progress progress.Progress
}

func (t *trial) Work(classroom.TaskID) (taskwork.Work, bool) {
	if t.work == nil {
		return taskwork.Work{}, false
	}
	return *t.work, true
}

func (t *trial) KeepWork(work taskwork.Work)                  { t.work = &work }
func (t *trial) Progress() *progress.Progress                 { return &t.progress }
func (t *trial) ChangeProgress(edit func(*progress.Progress)) { edit(&t.progress) }

func (s *Screen) keeper() keeper {
	if s.trial != nil {
		return s.trial
	}
	if s.pair != nil {
		return s.pair
	}
	return s.Library
}

// IsTrial reports whether a teacher is trying the task.
func (s *Screen) IsTrial() bool { return s.trial != nil }
