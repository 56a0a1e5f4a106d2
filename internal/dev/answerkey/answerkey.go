// Package answerkey knows the right answer to any activity of the Journey, for the tests.
package answerkey

import (
	"fmt"
	"slices"

	"lastone/engine"
	"lastone/internal/journey"
)

// Answer is what a child who knows everything does next in a run that is not finished.
func Answer(run *journey.Run) journey.Answer {
	switch a := run.Attempt; {
	case a.Outcome == journey.Solved:
		return journey.Answer{Kind: journey.Next}
	case a.Outcome != journey.Open:
		return journey.Answer{Kind: journey.Again}
	case a.AwaitsMove():
		return journey.Answer{Kind: journey.Play, Move: move(a)}
	case a.Numbers() == nil:
		return journey.Answer{Kind: journey.Prove}
	default:
		return journey.Answer{Kind: journey.Choose, Number: number(a)}
	}
}

func move(a *journey.Attempt) engine.Move {
	state := a.Match.State()
	if dice := a.Activity.Rules.Dice; dice != nil {
		return engine.Move{Die: engine.MustPicker(dice).Fastest(state.Players[state.Turn].Points)}
	}
	if a.Activity.HasErrand() && a.Match.Len() < 2*a.Activity.Needed {
		return runErrand(a)
	}
	if winning, ok := beat(a.Match, map[string]bool{}); ok && a.Activity.Kind != journey.Predict {
		return winning
	}
	return a.Match.Legal()[0]
}

func runErrand(a *journey.Attempt) engine.Move {
	moves := a.Match.Legal()
	return moves[slices.IndexFunc(moves, func(move engine.Move) bool {
		next := a.Match.Fork(a.Match.Len())
		_, _ = next.Play(move)
		_, _ = next.Reply()
		return !a.Activity.MissesErrand(next)
	})]
}

// beat finds a move that wins against this very robot, which a habit may allow even in a trap.
func beat(match *engine.Match, lost map[string]bool) (move engine.Move, ok bool) {
	state, rules := match.State(), match.Rules()
	key := fmt.Sprint(state.Left, state.Piles, state.Last, match.Len())
	if state.Over() || lost[key] {
		return move, slices.Contains(state.Winners, engine.You)
	}
	if winning := engine.MustSolver(rules).Winning(state); len(winning) > 0 {
		return winning[0], true
	}
	if rules.Level == engine.Perfect {
		return move, false
	}
	for _, move := range match.Legal() {
		next := match.Fork(match.Len())
		_, _ = next.Play(move)
		_, _ = next.Reply()
		if _, ok := beat(next, lost); ok {
			return move, true
		}
	}
	lost[key] = true
	return move, false
}

func number(a *journey.Attempt) int {
	switch a.Activity.Kind {
	case journey.Handle:
		return a.RightNumbers()[0]
	case journey.Mark:
		traps := a.Activity.Traps()
		return traps[len(traps)-a.Unmarked()]
	case journey.Start:
		activity := a.Activity
		activity.Rules.First = engine.You
		if _, ok := beat(activity.Begin(), map[string]bool{}); ok {
			return int(engine.You)
		}
		return int(engine.Computer)
	case journey.Predict:
		step, _ := a.Match.Fork(a.Match.Len()).Reply()
		return step.Taken()
	case journey.Teach:
		if rule := teach(a, nil); rule != nil {
			return rule[len(a.Chosen)]
		}
		return a.Numbers()[0]
	default:
		return int(journey.Leader(a.Match))
	}
}

// teach completes a rule that always wins, trying only replies that win at the opening. It is nil if there is none.
func teach(a *journey.Attempt, rule []int) []int {
	takes := a.Activity.Takes()
	if len(rule) == len(takes) {
		trial := journey.NewAttempt(a.Activity, "")
		for _, reply := range rule {
			trial.Give(journey.Answer{Kind: journey.Choose, Number: reply})
		}
		trial.Give(journey.Answer{Kind: journey.Prove})
		if trial.Outcome == journey.Solved {
			return rule
		}
		return nil
	}
	opened := a.Match.Fork(0)
	_, err := opened.Play(engine.Move{Take: takes[len(rule)]})
	winning := engine.MustSolver(a.Activity.Rules).Winning(opened.State())
	for _, reply := range takes {
		if err != nil || slices.ContainsFunc(winning, func(m engine.Move) bool { return m.Take == reply }) {
			if whole := teach(a, append(slices.Clone(rule), reply)); whole != nil {
				return whole
			}
		}
	}
	return nil
}
