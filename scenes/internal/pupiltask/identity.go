package pupiltask

import (
	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/internal/progress"
	"lastone/internal/robots"
	"lastone/internal/ui"
	"lastone/scenes/internal/screen"
)

// identify finds or adds the player of a typed name. Nothing that is on the device becomes theirs without a question.
func (s *Screen) identify(name string) {
	if s.trial != nil {
		s.enter(name)
		return
	}
	if namesake, found := s.Library.PlayerCalled(name); found {
		s.shell.Push(&identityQuestion{
			task: s, text: lang.T("task.namesake").Raw("name", namesake.Name),
			yes: func() { s.seat(namesake.ID, name) },
			no:  func() { s.refuseName(lang.T("players.name-taken").Raw("name", namesake.Name)) },
		})
		return
	}
	if !s.Library.Unnamed() {
		s.addPupil(name)
		return
	}
	claim := func() {
		owner := s.Library.Player().ID
		s.Library.RenamePlayer(owner, name)
		s.seat(owner, name)
	}
	switch owned := s.Library.Totals(); {
	case len(s.Library.Tasks()) > 0: // the unnamed owner is a teacher
		s.addPupil(name)
	case owned == library.Totals{}:
		claim()
	default:
		s.shell.Push(&identityQuestion{
			task: s, yes: claim, no: func() { s.addPupil(name) },
			text: lang.T("task.unnamed").Raw("name", name).With("things",
				lang.List(lang.T("players.stars").N(owned.Stars), lang.T("players.games").N(owned.Games))),
		})
	}
}

func (s *Screen) addPupil(name string) {
	player, added := s.Library.AddPlayer(name, len(s.Library.Players()))
	if added {
		s.seat(player.ID, name)
	} else {
		s.refuseName(lang.T("task.full"))
	}
}

func (s *Screen) seat(id progress.PlayerID, name string) {
	s.Library.Choose(id)
	s.enter(name)
}

// enter opens the work of whoever is now playing, or begins it.
func (s *Screen) enter(name string) {
	returning := s.read()
	if !returning {
		s.begin(name)
	}
	s.named = true
	if s.trial == nil {
		s.Arrived(returning)
	}
	s.shell.ResetState()
	s.shell.Speak(s.standing())
}

// nextPupil puts the work away and asks for a name. Nobody is playing until one is given.
func (s *Screen) nextPupil() {
	s.named = false
	s.name.Set("")
	if s.trial != nil {
		s.trial = &trial{}
	} else {
		s.Library.Unchoose()
		s.Left(s.task)
	}
	s.backToList()
}

func (s *Screen) nextPupilAction() ui.Button {
	return ui.Button{ID: "another", Label: lang.T("task.another"), Do: s.nextPupil}
}

// An identityQuestion asks whether the one who typed a name is someone whom the device knows.
// No has the focus, so that pressing on never opens another child's work.
type identityQuestion struct {
	screen.Static
	task    *Screen
	text    lang.Text
	yes, no func()
}

func (q *identityQuestion) View(f *ui.Frame) {
	shell := q.task.shell
	answer := func(do func()) func() {
		return func() {
			shell.Back()
			do()
		}
	}
	c := screen.Layout{Background: ui.Blue, Title: lang.T("task.is-it-you"), Actions: []ui.Button{shell.BackAction()}}
	shell.Page(f, c, nil, func(column *ui.Column) {
		q.task.drawBanner(f, column, q.text, robots.Waiting)
		f.ButtonRows(column, []ui.Button{
			{ID: "not-me", Label: lang.T("task.not-me"), Default: true, Do: answer(q.no)},
			{ID: "me", Label: lang.T("task.me"), Do: answer(q.yes)},
		})
	})
}
