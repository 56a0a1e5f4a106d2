package race

import (
	"math"
	"math/rand/v2"
	"slices"

	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/talk"
)

// crowdSize is how many pawns set off in each lane.
const crowdSize = 100

// A crowdStart is all that decides a crowd.
type crowdStart struct {
	dice   diceSet
	points [engine.MaxPlayers]int // 0 past the last seat
	turn   engine.Seat
}

// crowdStartOf is the start of a game with dice to pick from. For one die it is the latest position that is open.
func crowdStartOf(history table.History) crowdStart {
	rules := history.Rules()
	state := history.StateAt(history.Len())
	if picks(rules) {
		state = history.StateAt(0)
	} else if state.Over() {
		state = history.StateAt(history.Len() - len(state.Players))
	}
	start := crowdStart{dice: diceOf(rules), turn: state.Turn}
	for seat, player := range state.Players {
		start.points[seat] = player.Points
	}
	return start
}

// A runner is one pawn of a crowd.
type runner struct {
	path []int // its points after each round, from the start
	won  bool
}

// A team is the pawns of one lane, in the order in which they stop.
type team struct {
	runners []runner
	dice    []int // those that it rolls, if teams differ in that
}

func (t team) wins() int {
	return len(slices.DeleteFunc(slices.Clone(t.runners), func(r runner) bool { return !r.won }))
}

// A crowd is many races at once. Its teams are the seats of one position, or ways to pick a die.
type crowd struct {
	teams  []team
	ties   int
	rounds int
	top    int // the furthest stone that is shown
}

func newCrowd(start crowdStart) (c crowd) {
	random := rand.New(rand.NewPCG(1, 1))
	if len(start.dice.list()) > 1 {
		c = crowdOfPicks(start, random)
	} else {
		c = crowdOfSeats(start, random)
	}
	c.top = max(slices.Max(start.points[:]), 2)
	for _, team := range c.teams {
		slices.SortStableFunc(team.runners, func(a, b runner) int { return len(a.path) - len(b.path) })
		c.rounds = max(c.rounds, len(team.runners[len(team.runners)-1].path)-1)
	}
	return c
}

// crowdOfPicks races those who keep to the smallest die, those who keep to the largest, and those who change.
func crowdOfPicks(start crowdStart, random *rand.Rand) (c crowd) {
	const patience = 1.5 // times the rolls that the fastest picks need on average
	all, from, best := start.dice.list(), start.points[0], start.dice.picker()
	rolls := int(math.Ceil(patience * best.Rolls(from, best.Fastest(from))))
	for _, dice := range [][]int{all[:1], all[len(all)-1:], all} {
		picker, runners := engine.MustPicker(dice), make([]runner, crowdSize)
		for i := range runners {
			path, points := []int{from}, from
			for points > 1 && len(path) <= rolls {
				points = landing(points, 1+random.IntN(picker.Fastest(points)))
				path = append(path, points)
			}
			runners[i] = runner{path, points == 1}
		}
		c.teams = append(c.teams, team{runners, dice})
	}
	return c
}

// crowdOfSeats keeps as many races with each ending as the exact odds give, so that luck cannot belie an answer.
func crowdOfSeats(start crowdStart, random *rand.Rand) (c crowd) {
	state := engine.State{Turn: start.turn, Round: 2}
	for _, points := range start.points {
		if points > 0 {
			state.Players = append(state.Players, engine.Player{Points: points})
		}
	}
	rules := engine.Rules{Game: engine.Dice, Faces: start.dice[0], Start: engine.MaxStart}
	solved, _ := rules.OddsTable() // the die and the position are those of a match
	odds, _ := solved.Odds(state)
	wanted := apportion(append(odds.Alone, odds.Tie))
	c.teams, c.ties = make([]team, len(state.Players)), wanted[len(state.Players)]
	for slices.Max(wanted) > 0 {
		runners, ending := runRace(state, rules.Faces, random)
		if wanted[ending] == 0 {
			continue
		}
		wanted[ending]--
		for seat, r := range runners {
			r.won = seat == ending
			c.teams[seat].runners = append(c.teams[seat].runners, r)
		}
	}
	return c
}

// apportion shares out a crowd by some chances, with the spare places going to the largest remainders.
func apportion(chances []float64) []int {
	counts, owed := make([]int, len(chances)), slices.Clone(chances)
	for range crowdSize {
		next := slices.Index(owed, slices.Max(owed))
		counts[next]++
		owed[next] -= 1.0 / crowdSize
	}
	return counts
}

// runRace plays a position out. The ending is the seat that wins alone, or the number of seats for a tie.
func runRace(state engine.State, faces int, random *rand.Rand) (runners []runner, ending int) {
	for _, player := range state.Players {
		runners = append(runners, runner{path: []int{player.Points}})
	}
	for first := int(state.Turn); ; first = 0 {
		var home []int
		for seat, r := range runners {
			points := r.path[len(r.path)-1]
			if seat >= first {
				points = landing(points, 1+random.IntN(faces))
			}
			runners[seat].path = append(runners[seat].path, points)
			if points == 1 {
				home = append(home, seat)
			}
		}
		if len(home) == 1 {
			return runners, home[0]
		} else if len(home) > 1 {
			return runners, len(runners)
		}
	}
}

func (c crowd) words(rules engine.Rules) lang.Text {
	var counts []lang.Text
	for seat, team := range c.teams {
		name := lang.List(lang.Each(team.dice, lang.Die)...)
		if !picks(rules) {
			name = talk.Name(rules, engine.Seat(seat))
		}
		counts = append(counts, lang.Labelled(name, lang.Number(team.wins())))
	}
	if picks(rules) {
		return lang.T("dice.crowd-picks").Int("all", crowdSize).Int("rolls", c.rounds).With("counts", lang.Details(counts...))
	}
	return lang.T("dice.crowd-seats").Int("all", crowdSize).Int("ties", c.ties).With("counts", lang.Details(counts...))
}
