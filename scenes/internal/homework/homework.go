// Package homework has the screens on which a pupil does a teacher's task and hands it in.
package homework

import (
	"math/rand/v2"
	"time"

	"lastone/internal/classroom"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/progress"
	"lastone/internal/ui"
	"lastone/internal/usertext"
	"lastone/scenes/internal/screen"
)

// The kinds of its bookmarks: the task, and what may lie over it.
const (
	Kind      screen.Kind = "task"
	StopKind  screen.Kind = "task-stop"
	CheckKind screen.Kind = "task-check"
	CardKind  screen.Kind = "task-card"
)

// Shelf is the part of the library that knows the players and keeps their work.
type Shelf interface {
	Chosen() bool
	Player() progress.Player
	Players() []progress.Player
	Choose(id progress.PlayerID)
	AddPlayer(name string, token int) (progress.Player, bool)
	RenamePlayer(id progress.PlayerID, name string)
	Work(id classroom.TaskID) (classroom.Work, bool)
	KeepWork(work classroom.Work)
}

// Device is the part of the host that the screens use.
type Device interface {
	Today() time.Time
	CopyText(text string)
}

// Services are what a task needs from whoever opens it.
type Services struct {
	Shelf  Shelf
	Device Device
	// Stop makes the screen on which a stop is played.
	Stop func(Visit) screen.Scene
}

// Screen asks for a name, and then lists what there is to do.
type Screen struct {
	Services
	shell    *screen.Shell
	task     classroom.Task
	leavable bool

	named   bool // the current player's work is in hand
	name    ui.Editor
	work    classroom.Work
	runs    []*journey.Run // of the work's stops
	puzzles []journey.Puzzle
	stale   bool // another window may have worked on
}

// New asks who is there, even if work is stored: on a shared device it may be someone else's.
func New(shell *screen.Shell, services Services, task classroom.Task, leavable bool) *Screen {
	s := &Screen{Services: services, shell: shell, task: task, leavable: leavable}
	if s.name.Limit = usertext.NameLength; s.Shelf.Chosen() {
		s.name.Set(s.Shelf.Player().Name)
	}
	return s
}

// Reopen returns to a bookmark of Kind.
func Reopen(shell *screen.Shell, services Services, b screen.Bookmark) (*Screen, error) {
	task, err := classroom.ParseTask(b.Facts.Get("code"))
	if err != nil {
		return nil, err
	}
	s := New(shell, services, task, b.Facts.Has("leavable"))
	if b.Facts.Has("typed") {
		s.name.Set(b.Facts.Get("typed"))
	} else {
		s.named = s.Shelf.Chosen() && s.read()
	}
	return s, nil
}

// Bookmark implements screen.Landmark.
func (s *Screen) Bookmark() screen.Bookmark {
	b := Kind.Mark().With("code", s.task.Code())
	if s.leavable {
		b = b.With("leavable", "")
	}
	if !s.named {
		b = b.With("typed", s.name.Text())
	}
	return b
}

// OpenPart returns to a bookmark of this task or of what lay over it, and reports whether it could.
func (s *Screen) OpenPart(b screen.Bookmark) bool {
	switch {
	case b.Kind == Kind: // the task stays as it is, since the bookmark may be of the last pupil's time
		return b.Facts.Get("code") == s.task.Code()
	case !s.named:
		return false
	case b.Kind == StopKind && len(s.runs) > 0:
		s.openStop(b.Number("place", 0, len(s.runs)-1))
	case b.Kind == CheckKind && s.checkIsOpen():
		s.openCheck()
	case b.Kind == CardKind:
		s.openCard()
	default:
		return false
	}
	return true
}

// Leavable reports whether there is a way from the task to the menu.
func (s *Screen) Leavable() bool { return s.leavable }

// Named reports whether the pupil has said who they are.
func (s *Screen) Named() bool { return s.named }

// HintsOff reports whether the task withholds hints.
func (s *Screen) HintsOff() bool { return s.task.HintsOff }

// stored is the current player's work on this task, as any window last left it.
func (s *Screen) stored() (classroom.Work, bool) {
	work, ok := s.Shelf.Work(s.task.ID)
	if !ok || !work.Task.Same(s.task) {
		return classroom.Work{}, false
	}
	return work, true
}

// read takes the stored work in hand, and reports whether there is any.
func (s *Screen) read() bool {
	work, ok := s.stored()
	if ok {
		s.hold(work)
	}
	return ok
}

func (s *Screen) hold(work classroom.Work) {
	s.work, s.runs, s.puzzles = work, nil, work.Puzzles()
	for place := range s.task.Stops {
		s.runs = append(s.runs, work.Run(place))
	}
}

// begin starts an attempt. A later one keeps the seed, by which the report knows the pupil, and sorts after the last
// whatever the clock says.
func (s *Screen) begin(name string) {
	seed, now := rand.Uint32(), s.Device.Today()
	if earlier, ok := s.stored(); ok {
		seed, now = earlier.Seed, time.Unix(max(now.Unix(), earlier.Started.Unix()+1), 0)
	}
	s.Shelf.KeepWork(classroom.NewWork(s.task, name, seed, now))
	s.read()
}

// amend edits the stored work. If the edit no longer fits, since another window was first, the list is shown instead.
func (s *Screen) amend(edit func(*classroom.Work) (fits bool)) bool {
	work, ok := s.stored()
	if !ok || !work.Started.Equal(s.work.Started) || !edit(&work) {
		s.stale = true
		s.shell.Home()
		s.shell.Warn(lang.T("homework.elsewhere"))
		return false
	}
	s.Shelf.KeepWork(work)
	s.work, s.stale = work, true
	return true
}

// Follow has the list read the work again, since another window may have changed it.
func (s *Screen) Follow() { s.stale = true }

// Update implements screen.Scene.
func (s *Screen) Update(float64) bool {
	if !s.stale {
		return false
	}
	s.stale = false
	if s.named && (!s.Shelf.Chosen() || !s.read()) {
		s.askAnother()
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
