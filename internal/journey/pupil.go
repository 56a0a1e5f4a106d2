package journey

import (
	"fmt"
	"slices"

	"lastone/engine"
)

// PupilSeat is where the pupil of a Teach activity sits. Its rival moves first.
const PupilSeat = engine.Seat(1)

// testPupilRule plays a rule against every line of play from a table. It counts them, or else returns one that beats
// the rule: a game that the pupil loses, or that stops where its reply is not allowed.
func testPupilRule(table *engine.Match, takes, replies []int) (lines int, beaten *engine.Match) {
	counted := map[string]int{}
	var walk func(match *engine.Match) int
	walk = func(match *engine.Match) int {
		state := match.State()
		key := fmt.Sprint(state.Left, state.Piles, state.Last, state.Turn)
		switch {
		case beaten != nil || counted[key] > 0:
		case state.Over() && state.Winners[0] == PupilSeat:
			counted[key] = 1
		case state.Over():
			beaten = match
		case state.Turn == PupilSeat:
			if next, ok := after(match, pupilsReply(match, takes, replies)); ok {
				return walk(next) // its reply depends on the take before, which the key does not hold
			}
			beaten = match
		default:
			for _, move := range Choices(match.Rules(), state) {
				if next, ok := after(match, move); ok {
					lines := walk(next)
					counted[key] += lines
				}
			}
		}
		return counted[key]
	}
	lines = walk(table)
	return lines, beaten
}

// pupilsReply answers the last take by the pupil's rule. Among several piles, it takes from the largest.
func pupilsReply(match *engine.Match, takes, replies []int) engine.Move {
	move := engine.Move{Take: replies[slices.Index(takes, match.Step(match.Len()-1).Number)]}
	if piles := match.State().Piles; piles != nil {
		move.Pile = slices.Index(piles, slices.Max(piles))
	}
	return move
}

func after(match *engine.Match, move engine.Move) (next *engine.Match, legal bool) {
	next = match.Fork(match.Len())
	_, err := next.Play(move)
	return next, err == nil
}
