package front

import (
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

const (
	cardIDs ui.IDSeries = "vote-"
	againID input.ID    = "vote-again"
)

// Intercept implements screen.Interceptor. While moves are being shown, a press only finishes that. On a card the keys
// count: digits type, Up, Down and Space step, Backspace and Delete rub out, and Enter plays the vote.
func (s *Screen) Intercept(event input.Event, command input.Command) bool {
	if s.isMoving() {
		s.finish()
		return command == input.Confirm || event.Key == input.KeyBackspace
	}
	card := cardIDs.Number(s.Shell.State().Focus) - 1
	if event.Kind != input.Press || card < 0 || card >= len(s.cards) || len(s.cards) == 1 {
		s.vote.typed = 0
		return false
	}
	switch digit, isDigit := screen.PlainDigit(event, command); {
	case isDigit:
		s.vote.typeDigit(card, digit)
		s.Shell.Speak(s.tally(card))
	case event.Key == input.KeyBackspace:
		s.count(card, s.vote.hands[card]/10)
	case command == input.Delete:
		s.count(card, 0)
	case command == input.Up:
		s.count(card, s.vote.hands[card]+1)
	case command == input.Down:
		s.count(card, s.vote.hands[card]-1)
	case command == input.Left || command == input.Right:
		s.stepFocus(card, command == input.Right != s.Shell.Words.RightToLeft)
	case command == input.Confirm && event.Key != input.KeySpace && !s.vote.canSettle(card):
		s.playVote()
	default:
		s.vote.typed = 0
		return false
	}
	return true
}

func (s *Screen) stepFocus(card int, onward bool) {
	by := -1
	if onward {
		by = 1
	}
	s.vote.typed = 0
	s.Shell.State().FocusOn(cardIDs.ID(screen.Cycle(card, by, len(s.cards)-1) + 1))
}

func (s *Screen) actions() (actions []ui.Button) {
	idea := ui.Button{ID: "idea", Label: lang.T("front.show-idea"), Command: input.Hint, Eager: true, Do: s.toggleIdea}
	if s.showsIdea {
		idea.Label = lang.T("front.hide-idea")
	}
	if len(s.cards) > 1 {
		play := ui.Button{ID: "play", Label: lang.T("front.play"), Command: input.Confirm, Do: s.playVote}
		if s.vote.tied { // the key then votes again
			play.Command, play.Disabled = input.None, true
		}
		actions = []ui.Button{
			play,
			{ID: againID, Label: lang.T("front.vote-again"), Command: input.Review, Disabled: s.vote.leaders() == nil, Do: s.voteAgain},
		}
	}
	actions = append(actions, idea,
		ui.Button{ID: "tablets", Label: lang.T("front.tablets"), Command: input.Share, Do: s.OpenTablets},
		ui.Button{ID: "undo", Label: lang.T("play.undo"), Command: input.Undo, Eager: true, Disabled: len(s.played) == 0, Do: s.undo},
		s.Shell.BackAction())
	if !s.round.isOver() || s.isMoving() {
		actions = append(actions, s.onward()...)
	}
	return append(actions, s.Shell.RulesAction())
}

// onward lists the ways to another game, the likeliest first.
func (s *Screen) onward() []ui.Button {
	again := ui.Button{ID: "again", Label: lang.T("play.again"), Short: lang.T("play.again-short"), Command: input.NewGame, Do: s.playAgain}
	switch {
	case s.programme != nil:
		next := ui.Button{ID: "next", Label: lang.T("stopview.next"), Command: input.Redo, Do: s.nextActivity}
		if s.activity+1 == len(s.programme.stop.Activities) {
			next.Label, next.Short = lang.T("stopview.fresh"), next.Label
		}
		return []ui.Button{next, again}
	case s.canSwap():
		return []ui.Button{again, {ID: "swap", Label: lang.T("front.swap"), Do: s.swap}}
	}
	return []ui.Button{again}
}

// drawActions puts those that do not fit behind More.
func (s *Screen) drawActions(f *ui.Frame, bar geom.Rect) {
	actions := s.actions()
	more := bar.CutRight(ui.Target, screen.LinkGap)
	shown := screen.CountFitting(f, actions, bar.W)
	screen.LinkRow(f, bar, actions[:shown], ui.Left, ui.ByTab)
	for _, action := range actions[shown:] {
		f.Shortcut(action)
	}
	f.Link(more, s.Shell.MoreAction(s.round.game.Background, actions))
}
