package pile

import (
	"slices"

	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/trick"
)

// twistedCoach says only what the solver bears out, since the classic's sums do not hold under twists.
type twistedCoach struct{ coach }

func newCoach(rules engine.Rules, words words) game.Coach {
	classic := coach{rules, words, engine.MustSolver(rules)}
	if rules.Twisted() {
		return twistedCoach{classic}
	}
	return classic
}

func (c twistedCoach) Hints(state engine.State) []game.Hint {
	winning := c.solver.Winning(state)
	move := c.smallestTake(state)
	if len(winning) > 0 {
		move = c.plainestWin(state, winning)
	}
	answer := game.Hint{Text: c.answer(state, move, len(winning))}
	answer.Spotlight = table.Spotlight{Move: move, Lit: true, Pattern: state.Left > 1}
	if state.Left == 1 { // there is nothing to lead up to
		return []game.Hint{answer}
	}
	pattern := game.Hint{Text: insightInto(c.rules, c.solver, state).text, Spotlight: table.Spotlight{Pattern: true}}
	return []game.Hint{{Text: outlook(len(winning) > 0)}, pattern, answer}
}

// plainestWin prefers a take from a pile in which the picture shows something with no twin.
func (c twistedCoach) plainestWin(state engine.State, winning []engine.Move) engine.Move {
	if state.Piles == nil {
		return winning[0]
	}
	shown := splitFor(trick.For(c.rules), c.rules, state.Piles)
	return winning[max(slices.IndexFunc(winning, func(move engine.Move) bool { return shown.isLoneIn(move.Pile) }), 0)]
}

// smallestTake leaves the other side the most room to slip.
func (c twistedCoach) smallestTake(state engine.State) engine.Move {
	counts := countsOf(state)
	pile := slices.Index(counts, slices.Max(counts))
	return engine.Move{Pile: pile, Take: nearest(openTakes(c.rules, state, pile), 1)}
}

// answer gives a take, and its reason. wins counts the takes that win.
func (c twistedCoach) answer(state engine.State, move engine.Move, wins int) lang.Text {
	take := lang.T("coach.take").N(move.Take)
	if state.Piles != nil {
		take = lang.T("coach.take-from").N(move.Take).With("pile", letter(move.Pile))
	}
	var reason, others lang.Text
	switch after := c.rules.After(state, move); {
	case wins == 0 && state.Left == 1:
		reason = lang.T("coach.why-no-way-out")
	case wins == 0:
		reason = lang.T("coach.why-hope")
	case after.Left == 0:
		reason = c.words.whyLast
	case after.Left == 1 && c.rules.Game == engine.Bomb:
		reason = lang.T("coach.why-leave-one")
	default:
		reason = lang.T("coach.why-trap").
			With("left", lang.List(numbers(countsOf(after))...))
	}
	if wins > 1 {
		others = lang.T("coach.other-wins").N(wins - 1)
	}
	return lang.Sentences(take, reason, others)
}

func (twistedCoach) Swapped(match *engine.Match, move int) *engine.Match { return match.Swapped(move) }
