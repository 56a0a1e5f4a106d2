package pile

import (
	"cmp"
	"slices"

	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/lang"
)

func (s sheet) ticket() []game.Question {
	var questions []game.Question
	for _, state := range s.ticketPositions() {
		questions = append(questions, s.question(state))
	}
	return append(questions, game.Question{
		Ask: lang.T("sheet.ask-rule"), Answer: s.traps(),
	})
}

// ticketPositions are three that can be won and two traps, or as many as there are, from small to large.
// The wins need different takes where they can, so that no one habit passes.
func (s sheet) ticketPositions() []engine.State {
	const wins, traps, candidates = 3, 2, 120
	var won, lost []engine.State
	takes := takesOf(s.rules)
	for i, state := range s.positions(candidates) {
		if last := takes[i%min(len(takes), 3)]; s.rules.Twist != engine.NoTwist && state.Left+last <= s.rules.Pile {
			state.Last = last
		}
		if len(s.solver.Winning(state)) > 0 {
			won = append(won, state)
		} else {
			lost = append(lost, state)
		}
	}
	var chosen []engine.State
	var used []int
	firstTake := func(state engine.State) int { return s.solver.Winning(state)[0].Take }
	for _, part := range parts(won, wins) {
		slices.Reverse(part)
		state := part[max(slices.IndexFunc(part, func(p engine.State) bool {
			return !slices.Contains(used, firstTake(p))
		}), 0)]
		chosen, used = append(chosen, state), append(used, firstTake(state))
	}
	for _, part := range parts(lost, traps) {
		chosen = append(chosen, part[len(part)/2])
	}
	slices.SortStableFunc(chosen, func(a, b engine.State) int { return cmp.Compare(a.Left, b.Left) })
	return chosen
}

// parts cuts a list into n runs, or into its items if it is shorter.
func parts(states []engine.State, n int) (runs [][]engine.State) {
	n = min(n, len(states))
	for i := range n {
		runs = append(runs, states[i*len(states)/n:(i+1)*len(states)/n])
	}
	return runs
}

func (s sheet) question(state engine.State) game.Question {
	left, before := lang.T("sheet.ask-left").N(state.Left), lang.Text{}
	if state.Piles != nil {
		left = lang.T("sheet.ask-piles").With("piles", lang.List(numbers(state.Piles)...))
	}
	if state.Last > 0 {
		before = lang.T("sheet.ask-last").N(state.Last)
	} else if s.rules.Twist != engine.NoTwist {
		before = lang.T("sheet.ask-opening")
	}
	answer := lang.T("sheet.answer-trap")
	if moves := s.solver.Winning(state); len(moves) > 0 {
		answer = lang.T("sheet.answer-take").With("takes", lang.Choices(lang.Each(moves, func(m engine.Move) lang.Text {
			if state.Piles == nil {
				return lang.Number(m.Take)
			}
			return takeFrom(m)
		})...))
	}
	return game.Question{
		Ask:    lang.Sentences(left, before, lang.T("sheet.ask-take")),
		Answer: answer, ItemRows: itemRows(state),
	}
}

// traps gives the teacher something to try a pupil's rule on.
func (s sheet) traps() lang.Text {
	const most = 12
	var traps []lang.Text
	for _, state := range s.positions(listedPositions) {
		if len(traps) < most && len(s.solver.Winning(state)) == 0 {
			traps = append(traps, position(state))
			if state.Piles != nil {
				traps[len(traps)-1] = lang.T("sheet.bracketed").With("position", position(state))
			}
		}
	}
	reason := lang.T("sheet.answer-rule")
	switch {
	case traps == nil:
		return reason
	case s.rules.Twist != engine.NoTwist:
		return lang.Sentences(reason, lang.T("sheet.opening-traps").With("traps", lang.List(traps...)))
	}
	return lang.Sentences(reason, lang.T("sheet.smallest-traps").With("traps", lang.List(traps...)))
}
