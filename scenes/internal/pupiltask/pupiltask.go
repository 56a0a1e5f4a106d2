// Package pupiltask has the screens on which a pupil does a teacher's task and hands it in.
package pupiltask

import (
	"time"

	"lastone/internal/classroom"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/internal/taskwork"
	"lastone/internal/ui"
	"lastone/scenes/internal/screen"
)

// Device is the part of the host that the screens use.
type Device interface {
	Today() time.Time
	Luck() uint32
	CopyText(text string)
	SaveFile(name, text string)
}

// Services are what a task needs from whoever opens it.
type Services struct {
	Library *library.Library
	Device  Device
	// Stop makes the screen on which a stop is played.
	Stop func(Visit) screen.Scene
	// Arrived is told that a pupil has said who they are, and whether they had begun the task before.
	Arrived func(returning bool)
	// Left is told that the device passes on to someone else.
	Left func(task classroom.Task)
}

// Screen asks for a name, and then lists what there is to do.
type Screen struct {
	Services
	shell    *screen.Shell
	task     classroom.Task
	stops    []journey.Stop
	captions map[int]lang.Text
	leavable bool
	trial    *trial // nil for a pupil

	named bool // the current player's work is in hand
	form  nameForm
	pair  *library.Pair // nil unless two pupils are at work
	work  taskwork.Work
	stale bool // another window may have worked on

	everyone classroom.Bundle // the device's work on the task, as gather last found it
}

// New asks who is there, with no name filled in: on a shared device the last player may be someone else.
func New(shell *screen.Shell, services Services, task classroom.Task, leavable bool) *Screen {
	s := &Screen{
		Services: services, shell: shell, task: task, leavable: leavable, form: newNameForm(),
		captions: journey.Captions(),
	}
	for _, number := range task.Stops {
		stop, _, _ := journey.Find(number)
		s.stops = append(s.stops, stop)
	}
	s.gather()
	return s
}

// NewTrial lets a teacher try a task, without changing the device's players, stars or work.
func NewTrial(shell *screen.Shell, services Services, task classroom.Task) *Screen {
	s := New(shell, services, task, true)
	s.trial = &trial{}
	return s
}

// Leavable reports whether there is a way from the task to the menu.
func (s *Screen) Leavable() bool { return s.leavable }

// Named reports whether the pupil has said who they are.
func (s *Screen) Named() bool { return s.named }

// Pair returns the two who are at work together, or nil.
func (s *Screen) Pair() *library.Pair { return s.pair }

// HintsOff reports whether the task withholds hints.
func (s *Screen) HintsOff() bool { return s.task.HintsOff }

// stored is the current player's work on this task, as any window last left it.
func (s *Screen) stored() (taskwork.Work, bool) {
	work, ok := s.keeper().Work(s.task.ID)
	if !ok || !work.Task.Same(s.task) {
		return taskwork.Work{}, false
	}
	return work, true
}

// read takes the stored work in hand, and reports whether there is any.
func (s *Screen) read() bool {
	work, ok := s.stored()
	if ok {
		s.work = work
	}
	return ok
}

func (s *Screen) begin(names []string) {
	work := taskwork.New(s.task, names[0], s.Device.Luck(), s.Device.Today())
	if len(names) > 1 {
		work.Partner = names[1]
	}
	s.keeper().KeepWork(work)
	s.read()
}

// amend edits the stored work. If the edit no longer fits, since another window was first, the list is shown instead.
func (s *Screen) amend(edit func(*taskwork.Work) (fits bool)) bool {
	work, ok := s.stored()
	if !ok || !work.Started.Equal(s.work.Started) || !edit(&work) {
		s.stale = true
		s.shell.Home()
		s.shell.Warn(lang.T("task.elsewhere"))
		return false
	}
	s.keeper().KeepWork(work)
	s.work, s.stale = work, true
	return true
}

// unsavedWarning says that the store does not have the work, or is empty if it does.
func (s *Screen) unsavedWarning() lang.Text {
	if cause, unsaved := s.Library.Unsaved(library.TaskWork); unsaved && s.trial == nil {
		return lang.T("news.cannot-save-work").With("cause", screen.CauseText(cause))
	}
	return lang.Text{}
}

// Follow has the list read the work again, since another window may have changed it.
func (s *Screen) Follow() { s.stale = true }

// Update implements screen.Scene.
func (s *Screen) Update(float64) bool {
	if !s.stale {
		return false
	}
	s.stale = false
	if s.named && (s.trial == nil && !s.Library.Chosen() || !s.read()) {
		s.nextPupil()
	} else if !s.named {
		s.gather()
	}
	return true
}

// View implements screen.Scene.
func (s *Screen) View(f *ui.Frame) {
	if s.named {
		s.viewList(f)
	} else {
		s.viewWelcome(f)
	}
}
