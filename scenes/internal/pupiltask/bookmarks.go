package pupiltask

import (
	"math"

	"lastone/internal/classroom"
	"lastone/internal/progress"
	"lastone/internal/taskwork"
	"lastone/scenes/internal/screen"
)

// The kinds of its bookmarks: the task, and what may lie over it.
const (
	Kind      screen.Kind = "task"
	StopKind  screen.Kind = "task-stop"
	CheckKind screen.Kind = "task-check"
	CardKind  screen.Kind = "task-card"
)

// Bookmark implements screen.Bookmarker. It carries any work that the store does not have, so that a reload keeps it.
func (s *Screen) Bookmark() screen.Bookmark {
	b := Kind.Bookmark().With("code", s.task.Code())
	if s.leavable {
		b = b.With("leavable", "")
	}
	if s.trial != nil {
		b = b.With("trial", "")
	}
	if !s.named {
		if s.form.forTwo {
			b = b.With("two", "")
		}
		return b.With("typed", s.form.names[0].Text())
	}
	if s.pair != nil {
		b = b.With("partner", string(s.pair.Partner()))
	}
	if s.trial != nil || !s.unsavedWarning().Empty() {
		b = b.With("work", s.work.Text())
	}
	return b
}

// Reopen returns to a bookmark of Kind.
func Reopen(shell *screen.Shell, services Services, b screen.Bookmark) (*Screen, error) {
	task, err := classroom.ParseTask(b.Values.Get("code"))
	if err != nil {
		return nil, err
	}
	s := New(shell, services, task, b.Values.Has("leavable"))
	if b.Values.Has("trial") {
		s.trial = &trial{}
	}
	switch work, carried := taskwork.Parse(b.Values.Get("work")); {
	case b.Values.Has("typed"):
		s.form.names[0].Set(b.Values.Get("typed"))
		s.form.forTwo = b.Values.Has("two")
	case carried && work.Task.Same(task):
		s.named = s.restore(work) && s.read()
	default:
		if partner := progress.PlayerID(b.Values.Get("partner")); progress.IsWord(string(partner)) {
			s.pair = s.Library.PairWith(partner)
		}
		s.named = s.Library.Chosen() && s.read()
	}
	if !s.named {
		s.pair = nil
	}
	return s, nil
}

// restore takes back work that was never stored, with its pupils if the store lacks them too.
func (s *Screen) restore(work taskwork.Work) (restored bool) {
	if s.trial != nil {
		s.trial.KeepWork(work)
		return true
	}
	var pupils []newcomer
	for _, name := range work.Names() {
		player, _ := s.Library.PlayerCalled(name)
		pupils = append(pupils, newcomer{name: name, player: player.ID})
	}
	ids, admitted := s.admit(pupils)
	for _, id := range ids {
		s.Library.AdoptWork(id, work)
	}
	return admitted
}

// OpenPart returns to a bookmark of this task or of what lay over it, and reports whether it could.
func (s *Screen) OpenPart(b screen.Bookmark) bool {
	switch {
	case b.Kind == Kind: // the task stays as it is, since the bookmark may be of the last pupil's time
		return b.Values.Get("code") == s.task.Code()
	case b.Kind == CardKind && b.Values.Has(everyoneKey):
		return s.openBundle(b.Number(everyoneKey, 0, math.MaxInt16))
	case !s.named:
		return false
	case b.Kind == StopKind && len(s.task.Stops) > 0:
		s.openStop(b.Number("place", 0, len(s.task.Stops)-1))
	case b.Kind == CheckKind && s.checkIsOpen():
		s.openCheck()
	case b.Kind == CardKind:
		s.openCard()
	default:
		return false
	}
	return true
}
