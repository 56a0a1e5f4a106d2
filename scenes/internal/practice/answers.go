package practice

import (
	"slices"

	"lastone/engine"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/practice"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

const (
	takeIDs ui.IDSeries = "take-"
	dieIDs  ui.IDSeries = "die-"
)

func (s *Screen) offers(move engine.Move) bool { return slices.Contains(s.question.Choices(), move) }

// answers pictures the moves. A take that may not be copied is crossed out, and other digits are refused.
func (s *Screen) answers(f *ui.Frame) (answers []table.Answer) {
	if s.phase != asking || s.question.HasPiles() { // the pieces themselves are then the controls
		return nil
	}
	add := func(move engine.Move, b ui.Button) {
		answers = append(answers, table.Answer{Button: b, Picture: func(r geom.Rect) { s.game.Answer(f, r, move, s.props) }})
	}
	for i, faces := range s.question.Rules.Dice {
		move, name := engine.Move{Die: faces}, lang.Die(faces)
		add(move, ui.Button{ID: dieIDs.ID(faces), Label: name, Tiny: name, Command: input.Take(i + 1), Do: func() { s.answer(move) }})
	}
	for take := 1; take <= engine.MaxMax && !s.question.PicksDie(); take++ {
		move := engine.Move{Take: take}
		b := ui.Button{ID: takeIDs.ID(take), Label: lang.T("pile.take").N(take), Tiny: lang.Number(take)}
		b.Command, b.Do = input.Take(take), func() { s.answer(move) }
		switch {
		case s.offers(move):
			add(move, b)
		case s.question.Rules.Twist == engine.NoCopy && move == s.question.Lead:
			b.Disabled, b.Explains, b.Crossed, b.Reach = true, true, true, ui.ByPointer
			add(move, b)
		default:
			f.Shortcut(b)
		}
	}
	return answers
}

// playedOn returns a position's table after a wrong move, with a winning reply to a take.
func playedOn(position practice.Position, move engine.Move) *engine.Match {
	match := position.Begin()
	_, err := match.Force(move, min(move.Die, 1)) // the picture of a pick does not show its roll
	if err == nil && !position.PicksDie() {
		_, _ = match.Reply() // there is none once the game is over
	}
	return match
}

// reason goes with the picture of a miss, which has no decimals, and no letters on its piles.
func (s *Screen) reason() lang.Text {
	if s.question.PicksDie() {
		return lang.T("practice.fastest").Int("points", s.question.Distance()).With("die", lang.Die(s.question.Solutions()[0].Die))
	}
	hints := s.coach.Hints(s.match.State())
	if s.question.HasPiles() && len(hints) > 1 {
		return hints[len(hints)-2].Text
	}
	return hints[len(hints)-1].Text
}
