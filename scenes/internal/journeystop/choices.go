package journeystop

import (
	"slices"

	"lastone/engine"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/talk"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

const (
	guessIDs ui.IDSeries = "guess-"
	takeIDs  ui.IDSeries = "take-"
	dieIDs   ui.IDSeries = "die-"
)

// moveID names the answer that makes a move, where there is one pile or a die to pick.
func moveID(move engine.Move) input.ID {
	if move.Die > 0 {
		return dieIDs.ID(move.Die)
	}
	return takeIDs.ID(move.Take)
}

// answers are the pictures with which the child answers, unless the board has the controls.
func (s *Screen) answers(f *ui.Frame) (answers []table.Answer) {
	switch attempt, kind := s.Run.Attempt, s.Activity().Kind; {
	case s.phase != asking || s.isHandsOn():
	case attempt.Numbers() != nil && !s.Busy(s.Match.Len()):
		answers = s.choices(f)
	case kind != journey.Teach && kind != journey.Guess && kind != journey.Crowd && s.Rules().Piles == nil:
		answers = s.moves(f)
	}
	if len(answers) > 0 {
		answers[max(slices.IndexFunc(answers, func(a table.Answer) bool { return !a.Disabled }), 0)].Default = true
	}
	return answers
}

// lastChoice is the position in which the child is choosing, or last did, so that the answers hold still while moves
// are shown.
func (s *Screen) lastChoice() engine.State {
	shown := s.Shown()
	for shown > 0 && (s.Match.StateAt(shown).Turn != engine.You || s.Match.StateAt(shown).Over()) {
		shown--
	}
	return s.Match.StateAt(shown)
}

// moves offers those that fit. A take that may not be copied is crossed out, and other digits are refused.
func (s *Screen) moves(f *ui.Frame) (answers []table.Answer) {
	rules, state := s.Rules(), s.lastChoice()
	for i, faces := range rules.Dice {
		move := engine.Move{Die: faces}
		answers = append(answers, s.pictured(f, move, ui.Button{
			ID: moveID(move), Label: lang.T("dice.roll-die").With("die", lang.Die(faces)), Tiny: lang.Die(faces),
			Command: input.Take(i + 1), Do: func() { s.play(move) },
		}))
	}
	if rules.Dice != nil {
		return answers
	}
	open := journey.Choices(rules, state)
	for n := 1; n <= engine.MaxMax; n++ {
		move := engine.Move{Take: n}
		b := ui.Button{
			ID: moveID(move), Label: lang.T("pile.take").N(n), Tiny: lang.Number(n), Command: input.Take(n),
			Do: func() { s.play(move) },
		}
		switch {
		case slices.Contains(open, move):
			answers = append(answers, s.pictured(f, move, b))
		case rules.Twist == engine.NoCopy && n == state.Last && n <= state.Left:
			b.Disabled, b.Explains, b.Crossed, b.Reach = true, true, true, ui.ByPointer
			answers = append(answers, s.pictured(f, move, b))
		default:
			b.Do = s.refuse
			f.Shortcut(b)
		}
	}
	return answers
}

func (s *Screen) pictured(f *ui.Frame, move engine.Move, b ui.Button) table.Answer {
	return table.Answer{Button: b, Picture: func(r geom.Rect) { s.Game.Answer(f, r, move, s.props()) }}
}

// choices answer a question that is no move: with a take, or with a face.
func (s *Screen) choices(f *ui.Frame) (answers []table.Answer) {
	attempt, kind := s.Run.Attempt, s.Activity().Kind
	for _, n := range attempt.Numbers() {
		seat, take := engine.Seat(n), engine.Move{Take: n}
		a := table.Answer{Button: ui.Button{Command: input.Take(n + 1)}}
		switch kind {
		case journey.Predict:
			a = s.pictured(f, take, ui.Button{Label: lang.T("activity.will-take").N(n), Command: input.Take(n)})
			a.Tiny, a.Picture = lang.Number(n), s.takenBy(f, engine.Computer, a.Picture)
		case journey.Teach:
			row := ruleRow(s.Activity().Takes()[len(attempt.Chosen)], n)
			a = s.pictured(f, take, ui.Button{Label: row, Tiny: lang.Number(n), Command: input.Take(n)})
		case journey.Start:
			a.Label = [...]lang.Text{engine.You: lang.T("activity.me-first"), engine.Computer: lang.T("activity.me-second")}[seat]
			a.Tiny, a.Picture = a.Label, func(r geom.Rect) { s.drawOrder(f, r, seat) }
		default:
			a.Label = talk.Name(s.Rules(), seat)
			a.Tiny, a.Picture = a.Label, func(r geom.Rect) { s.drawFace(f, r, seat) }
		}
		a.ID, a.Do = guessIDs.ID(a.Command.Takes()), func() { s.choose(n) }
		answers = append(answers, a)
	}
	return answers
}

// takenBy puts a face beside the picture of a take, so that a guess does not look like a move.
func (s *Screen) takenBy(f *ui.Frame, seat engine.Seat, picture func(geom.Rect)) func(geom.Rect) {
	return func(r geom.Rect) {
		s.drawFace(f, r.CutLeft(min(r.H, r.W*0.36), 0), seat)
		picture(r)
	}
}

// drawOrder shows who would go first, large, and who would follow.
func (s *Screen) drawOrder(f *ui.Frame, r geom.Rect, first engine.Seat) {
	r = r.Within(r.H*2.2, r.H)
	s.drawFace(f, r.CutLeft(r.W*0.48, 0), first)
	arrow := r.CutLeft(r.W*0.4, 0)
	f.Mark(canvas.Next, arrow.Centre().Square(arrow.W*0.7), f.Theme.Quiet, canvas.Look{})
	s.drawFace(f, r.Centre().Square(r.W*0.85), 1-first)
}

// ringHint draws gold round the move that a hint chose.
func (s *Screen) ringHint(f *ui.Frame) {
	if n := f.Find(moveID(s.hint.move)); n != nil && s.hint.move != (engine.Move{}) && s.Rules().Piles == nil {
		f.Outline(f.Placed(n.Rect).Inset(-3, -3), f.Radius(), 5, f.Theme.Accent)
	}
}
