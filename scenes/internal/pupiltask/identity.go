package pupiltask

import (
	"slices"

	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/internal/progress"
	"lastone/internal/robots"
	"lastone/internal/ui"
	"lastone/scenes/internal/screen"
)

// A newcomer is a typed name, and the player whom it has turned out to mean.
type newcomer struct {
	name    string
	player  progress.PlayerID // empty for someone new
	unnamed bool              // the player has had no name so far
}

// identify settles whom each typed name means, after those that are settled. Nothing that is on the device becomes
// theirs without a question, and no player is added or renamed until every question has its answer.
func (s *Screen) identify(names []string, settled []newcomer) {
	if len(settled) == len(names) {
		s.seat(settled)
		return
	}
	name := names[len(settled)]
	settle := func(who newcomer) func() {
		who.name = name
		return func() { s.identify(names, append(slices.Clip(settled), who)) }
	}
	if namesake, found := s.Library.PlayerCalled(name); found {
		s.shell.Push(&identityQuestion{
			task: s, text: lang.T("task.namesake").Raw("name", namesake.Name), yes: settle(newcomer{player: namesake.ID}),
			no: func() { s.refuseName(len(settled), lang.T("players.name-taken").Raw("name", namesake.Name)) },
		})
		return
	}
	add, claim := settle(newcomer{}), settle(newcomer{player: s.Library.Player().ID, unnamed: true})
	if !s.Library.Unnamed() || slices.ContainsFunc(settled, func(who newcomer) bool { return who.unnamed }) {
		add()
		return
	}
	switch owned := s.Library.Totals(); {
	case len(s.Library.Tasks()) > 0: // the unnamed owner is a teacher
		add()
	case owned == library.Totals{}:
		claim()
	default:
		s.shell.Push(&identityQuestion{
			task: s, yes: claim, no: add,
			text: lang.T("task.unnamed").Raw("name", name).With("things",
				lang.List(lang.T("players.stars").N(owned.Stars), lang.T("players.games").N(owned.Games))),
		})
	}
}

func (s *Screen) seat(newcomers []newcomer) {
	if _, admitted := s.admit(newcomers); !admitted {
		s.refuseName(0, lang.T("task.full"))
		return
	}
	var names []string
	for _, who := range newcomers {
		names = append(names, who.name)
	}
	s.enter(names)
}

// admit makes a pupil or a pair the ones who are playing. It adds all who are new or, if the device is full, none.
func (s *Screen) admit(newcomers []newcomer) (ids []progress.PlayerID, admitted bool) {
	room := progress.MostPlayers - len(s.Library.Players())
	for _, who := range newcomers {
		if who.player == "" {
			room--
		}
	}
	if room < 0 && slices.ContainsFunc(newcomers, func(who newcomer) bool { return who.player == "" }) {
		return nil, false
	}
	for _, who := range newcomers {
		if who.unnamed {
			s.Library.RenamePlayer(who.player, who.name)
		} else if who.player == "" {
			player, added := s.Library.AddPlayer(who.name, len(s.Library.Players()))
			if !added {
				return nil, false
			}
			who.player = player.ID
		}
		ids = append(ids, who.player)
	}
	s.Library.Choose(ids[0])
	s.pair = nil
	if len(ids) > 1 {
		s.pair = s.Library.PairWith(ids[1])
	}
	return ids, true
}

// enter opens the work of whoever is now playing, or begins it.
func (s *Screen) enter(names []string) {
	returning := s.read()
	if !returning {
		s.begin(names)
	}
	s.named = true
	if s.trial == nil && s.pair == nil {
		s.Arrived(returning)
	}
	s.shell.ResetState()
	s.shell.Speak(s.standing())
}

// nextPupil puts the work away and asks for a name. Nobody is playing until one is given.
func (s *Screen) nextPupil() {
	s.named, s.pair, s.form = false, nil, newNameForm()
	if s.trial != nil {
		s.trial = &trial{}
	} else {
		s.Library.Unchoose()
		s.Left(s.task)
		s.gather()
	}
	s.backToList()
}

func (s *Screen) nextPupilAction() ui.Button {
	return ui.Button{ID: "another", Label: lang.T("task.another"), Do: func() {
		s.shell.DropNotices() // they were said to the last pupil
		s.nextPupil()
	}}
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
