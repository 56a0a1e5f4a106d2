package front

import (
	"lastone/engine"
	"lastone/internal/journey"
	"lastone/internal/lang"
)

// heading gives the count, if there is one to show, and the words beside it.
func (s *Screen) heading() (figure, words lang.Text) {
	r := s.round
	rules, state, question := r.match.Rules(), r.match.StateAt(s.shown), s.question
	switch {
	case s.isEnded():
		return figure, r.result()
	case s.isMoving():
		question = lang.Text{}
	case s.vote.tied:
		question = lang.T("front.tie")
	case r.halves:
		question = lang.Labelled(r.name(state.Turn), question.Or(lang.T("seat.turn")))
	}
	if !r.hasCount() {
		return figure, question.Or(lang.T("activity.testing"))
	}
	unit, _ := r.game.Front.Ask(rules, state)
	return lang.Number(rules.Distance(state)), lang.Sentences(unit, question)
}

func (s *Screen) headline() lang.Text {
	figure, words := s.heading()
	if figure.Empty() {
		return words
	}
	return lang.T("front.headline").With("count", figure).With("words", words)
}

// standing is the score, or in a stop's question the name of the stop.
func (s *Screen) standing() lang.Text {
	if !s.round.isGame() {
		return s.programme.name
	}
	score := s.scoreSoFar()
	return lang.T("front.score").With("us", s.round.name(engine.You)).Int("ours", score[engine.You]).
		Int("theirs", score[engine.Computer]).With("them", s.round.name(engine.Computer))
}

// news is the verdict on the latest answer, and the latest move of each side.
func (s *Screen) news() (lines []lang.Text) {
	if !s.isMoving() && !s.round.verdict.Empty() {
		lines = append(lines, s.round.verdict)
	}
	for move := max(s.shown-2+len(lines), 0); move < s.shown && !s.round.is(journey.Guess, journey.Crowd); move++ {
		lines = append(lines, s.told(move))
	}
	return lines
}
