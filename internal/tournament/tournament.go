// Package tournament pairs players or teams for some rounds of a game for two.
package tournament

import "slices"

// The limits of a tournament, whose largest round fits one page.
const (
	FewestEntrants = 2
	MostEntrants   = 60
	mostRounds     = 12
)

// Nobody stands for an entrant where there is none.
const Nobody = -1

// A Game is between two entrants, who are counted from 0.
type Game struct{ Starter, Second int }

// A Round has each entrant in one game, but for one of an odd number.
type Round struct {
	Games   []Game
	Resting int // or Nobody
}

// AllMeet is the number of rounds in which everyone meets everyone.
func AllMeet(entrants int) int { return entrants - 1 + entrants%2 }

// MostRounds is the most that can be asked for.
func MostRounds(entrants int) int { return min(AllMeet(entrants), mostRounds) }

// UsualRounds has a small group all meet. A larger one gets an even number that fits a lesson.
func UsualRounds(entrants int) int {
	const smallGroup, inALesson = 8, 4
	if entrants <= smallGroup {
		return AllMeet(entrants)
	}
	return inALesson
}

// Pair draws up to AllMeet rounds. Nobody meets anyone twice or rests twice, and each entrant starts half of their
// games, to the nearest game.
func Pair(entrants, rounds int) []Round {
	// All but one sit in a circle, and meet across it. The one left over meets the entrant outside it, or rests.
	circle := AllMeet(entrants)
	drawn := make([]Round, min(rounds, circle))
	for number := range drawn {
		round := &drawn[number]
		round.Resting = number
		if circle < entrants {
			round.Games, round.Resting = []Game{{number, circle}}, Nobody
		}
		for step := 1; step <= circle/2; step++ {
			round.Games = append(round.Games, Game{(number + step) % circle, (number + circle - step) % circle})
		}
	}
	shareStarts(entrants, drawn)
	return drawn
}

// shareStarts walks from opponent to opponent, and has each start the game by which the walk leaves them. Passing
// through an entrant gives them one start and one reply, so only the ends of a walk are uneven. Walks begin at those
// with an odd number of games left while there are any, and so nobody is at an end twice.
func shareStarts(entrants int, rounds []Round) {
	left := make([][]*Game, entrants)
	for _, round := range rounds {
		for i, game := range round.Games {
			left[game.Starter] = append(left[game.Starter], &round.Games[i])
			left[game.Second] = append(left[game.Second], &round.Games[i])
		}
	}
	walk := func(at int) {
		for len(left[at]) > 0 {
			game := left[at][0]
			next := game.Starter + game.Second - at
			*game = Game{at, next}
			left[at] = left[at][1:]
			left[next] = slices.DeleteFunc(left[next], func(other *Game) bool { return other == game })
			at = next
		}
	}
	for entrant := range entrants {
		if len(left[entrant])%2 == 1 {
			walk(entrant)
		}
	}
	for entrant := range entrants {
		walk(entrant)
	}
}
