package format2

import (
	"slices"

	"lastone/engine"
)

type outcome uint8

const (
	open outcome = iota
	failed
	solved
	ranOut // the game ended before enough takes were predicted
)

// An attempt judges the answers to one activity, over all its tries.
type attempt struct {
	activity
	seed string
	duel bool

	match   *engine.Match
	outcome outcome
	slipped bool
	chosen  []int
	streak  int
	picker  *engine.Picker
}

func (a *attempt) begin(rules engine.Rules) {
	a.match, _ = engine.NewMatch(rules, a.seed, a.rolls...) // the course's own rules are valid
	for range a.rolls {
		_, _ = a.match.Play(engine.Move{})
	}
}

func (a *attempt) setTable() {
	a.begin(a.rules)
	a.outcome, a.chosen = open, nil
	if a.awaitsMove() {
		a.reply()
	}
}

func (a *attempt) asksBestPlay() bool {
	return a.kind == pick || a.kind == race || (a.kind == win || a.kind == start) && a.rules.Level == engine.Perfect
}

func (a *attempt) awaitsMove() bool {
	return a.outcome == open && a.kind != teach && a.numbers() == nil
}

func (a *attempt) isUnderWay() bool {
	return a.awaitsMove() && a.kind != watch && (a.match.CanUndo() || a.chosen != nil)
}

func countFrom(low, high int) (all []int) {
	for n := low; n <= high; n++ {
		all = append(all, n)
	}
	return all
}

func (a *attempt) takes() []int {
	if a.rules.Takes != nil {
		return a.rules.Takes
	}
	return countFrom(1, a.rules.Max)
}

// numbers lists what may be chosen now.
func (a *attempt) numbers() []int {
	switch {
	case a.outcome != open:
		return nil
	case a.kind == mark:
		return countFrom(1, a.rules.Pile)
	case a.kind == guess || a.kind == start && a.chosen == nil:
		return countFrom(0, len(a.match.State().Players)-1)
	case a.kind == predict && a.match.State().Turn == engine.Computer, a.kind == teach && len(a.chosen) < len(a.takes()):
		return a.takes()
	}
	return nil
}

func (a *attempt) give(given answer) (fits bool) {
	undoes := given.verb == undo && a.outcome == open && !a.duel
	switch {
	case given.verb == play && a.awaitsMove():
		return a.play(given.move)
	case given.verb == choose && slices.Contains(a.numbers(), given.number):
		a.choose(given.number)
	case given.verb == prove && a.kind == teach && a.outcome == open && a.numbers() == nil:
		a.conclude(a.ruleAlwaysWins(opening(a.rules)))
	case given.verb == hint && a.awaitsMove():
		a.slipped = true
	case undoes && a.kind == teach && len(a.chosen) > 0:
		a.chosen = a.chosen[:len(a.chosen)-1]
	case undoes && (a.kind == win || a.kind == watch || a.kind == start) && a.match.CanUndo():
		a.match.Undo()
		a.slipped = true
	case given.verb == again:
		a.again()
	default:
		return false
	}
	return true
}

func (a *attempt) again() {
	a.slipped = a.slipped || a.isUnderWay()
	if a.outcome != ranOut {
		a.streak = 0
	}
	a.setTable()
}

func (a *attempt) conclude(won bool) {
	a.outcome = solved
	if !won {
		a.outcome, a.slipped = failed, true
	}
}

func (a *attempt) play(move engine.Move) (legal bool) {
	step, err := a.match.Play(move)
	switch {
	case err != nil:
		return false
	case a.kind == pick:
		a.conclude(a.isFastest(step))
	case a.kind == predict && a.match.State().Over():
		a.outcome = ranOut
	case a.kind != predict:
		a.reply()
	}
	if a.kind == race && !a.isFastest(step) {
		a.slipped = true
		if a.duel {
			a.outcome = failed
		}
	}
	return true
}

func (a *attempt) isFastest(step engine.Step) bool {
	if a.picker == nil {
		a.picker = engine.MustPicker(a.rules.Dice)
	}
	return a.picker.Rolls(step.From, step.Faces) <= a.picker.Rolls(step.From, a.picker.Fastest(step.From))+1e-9
}

func (a *attempt) reply() {
	for err := error(nil); err == nil; {
		_, err = a.match.Reply()
	}
	if state := a.match.State(); state.Over() {
		a.conclude(a.kind == watch || a.kind == race || slices.Contains(state.Winners, engine.You))
	}
}

func (a *attempt) choose(n int) {
	a.chosen = append(a.chosen, n)
	switch a.kind {
	case mark:
		a.mark(n)
	case start:
		rules := a.rules
		rules.First = engine.Seat(n)
		a.begin(rules)
		a.reply()
	case predict:
		a.chosen = nil
		a.predict(n)
	case guess:
		table, _ := a.rules.OddsTable() // a d6 and its own positions are never refused
		odds, _ := table.Odds(a.match.State())
		a.outcome, a.slipped = solved, a.slipped || n != slices.Index(odds.Win, slices.Max(odds.Win))
	default:
	}
}

func (a *attempt) mark(n int) {
	solution, _ := engine.Solve(a.rules)
	traps := slices.DeleteFunc(countFrom(1, a.rules.Pile), func(left int) bool {
		return len(solution.Best(engine.State{Left: left})) > 0
	})
	a.slipped = a.slipped || !slices.Contains(traps, n)
	if !slices.ContainsFunc(traps, func(trap int) bool { return !slices.Contains(a.chosen, trap) }) {
		a.outcome = solved
	}
}

func (a *attempt) predict(take int) {
	step, _ := a.match.Reply()
	a.streak++
	if take != step.Taken() && take != step.Number {
		a.streak, a.slipped = 0, true
	}
	if a.streak >= a.needed {
		a.outcome = solved
	} else if a.match.State().Over() {
		a.outcome = ranOut
	}
}

// ruleAlwaysWins reports whether the chosen replies beat every line of a rival who is to move.
func (a *attempt) ruleAlwaysWins(state engine.State) bool {
	if state.Over() {
		return state.Winners[0] == 1
	}
	for _, move := range a.rules.Legal(state) {
		if move.Take > state.Left {
			continue
		}
		after, reply := a.rules.After(state, move), engine.Move{Take: a.chosen[slices.Index(a.takes(), move.Take)]}
		if !after.Over() {
			if a.rules.Check(after, reply) != nil {
				return false
			}
			after = a.rules.After(after, reply)
		}
		if !a.ruleAlwaysWins(after) {
			return false
		}
	}
	return true
}
