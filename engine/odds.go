package engine

import (
	"math"
	"slices"
)

// Odds are the exact chances in a position of First to One.
type Odds struct {
	Win    []float64 // for each seat, the chance to win or tie
	Tie    float64   // the chance that the win is shared
	Rounds float64   // rounds still to play on average, counting the one in hand
	Alone  []float64 // for each seat, the chance to be the only winner
}

// An OddsTable answers for every position that one die, or one way of picking dice, can lead to.
//
// Players never affect each other, so all follows from one player's chance of
// not being on 1 after t rolls. That chance soon shrinks by the same factor with
// each roll, whatever the points, and from there on the sums have a closed form.
type OddsTable struct {
	unfinished [][]float64 // by rolls made, then by points
	decay      float64     // the factor for each roll past the table's end
}

// NewOddsTable solves the game for a die. It gives a [*RuleError] for a die that
// the rules do not allow.
func NewOddsTable(die Die) (*OddsTable, error) {
	if err := checkRange("faces", die.Faces, MinFaces, MaxFaces); err != nil {
		return nil, err
	}
	return newOddsTable(slices.Repeat([]int{die.Faces}, mostPoints(die.Faces)+1)), nil
}

// OddsTable solves a game of First to One. With several dice, it supposes that everyone picks the fastest.
// It gives [ErrNoSolver] for another game, and a [*RuleError] for dice that the rules do not allow.
func (r Rules) OddsTable() (*OddsTable, error) {
	if _, ok := r.Game.ruleset().(race); !ok {
		return nil, ErrNoSolver
	}
	if len(r.Dice) == 0 {
		return NewOddsTable(Die{r.Faces})
	}
	dice := DefaultRules(Dice)
	dice.Dice = r.Dice
	if err := dice.Validate(); err != nil {
		return nil, err
	}
	return solveDice(r.Dice).table, nil
}

// mostPoints is the most that anyone can have when no die has more faces.
func mostPoints(faces int) int { return max(MaxStart, 2*faces) }

// newOddsTable takes the faces of the die that is rolled on each number of points.
func newOddsTable(dieOn []int) *OddsTable {
	row := make([]float64, len(dieOn))
	for points := 2; points < len(row); points++ {
		row[points] = 1
	}
	table := &OddsTable{unfinished: [][]float64{row}}
	sums := make([]float64, len(row))
	for {
		next := afterRoll(dieOn, row, sums)
		table.unfinished = append(table.unfinished, next)
		if decay, ok := commonDecay(row, next); ok {
			table.decay = decay
			return table
		}
		row = next
	}
}

// afterRoll averages row over the faces, with running sums so that a d1000 costs
// no more for each square than a d6.
func afterRoll(dieOn []int, row, sums []float64) []float64 {
	for points := 1; points < len(row); points++ {
		sums[points] = sums[points-1] + row[points]
	}
	next := make([]float64, len(row))
	for points := 2; points < len(row); points++ {
		faces := dieOn[points]
		total := sums[points-1] - sums[max(points-faces-1, 0)]
		if points <= faces {
			total += sums[points+faces] - sums[2*points-1]
		}
		next[points] = total / float64(faces)
	}
	return next
}

// averageRolls gives one player's average rolls to 1, by points.
func (t *OddsTable) averageRolls() []float64 {
	rolls, last := make([]float64, len(t.unfinished[0])), len(t.unfinished)-1
	for points := range rolls {
		for _, row := range t.unfinished[:last] {
			rolls[points] += row[points]
		}
		rolls[points] += t.unfinished[last][points] / (1 - t.decay)
	}
	return rolls
}

// commonDecay returns the factor from row to next once it is the same for all
// points, or 0 once too little is left to matter.
func commonDecay(row, next []float64) (decay float64, ok bool) {
	const negligible, agreement = 1e-15, 1e-11
	low, high, largest := math.Inf(1), 0.0, 0.0
	for points := 2; points < len(row); points++ {
		if row[points] > 0 {
			factor := next[points] / row[points]
			low, high, largest = min(low, factor), max(high, factor), max(largest, next[points])
		}
	}
	if largest < negligible {
		return 0, true
	}
	return (low + high) / 2, high-low < agreement
}

// playing is a seat's chance of not being on 1 after some rounds, the one in hand included.
func (t *OddsTable) playing(state State, seat, rounds int) float64 {
	if rounds == 0 {
		return 1
	}
	rolls := rounds
	if Seat(seat) < state.Turn {
		rolls--
	}
	points, last := state.Players[seat].Points, len(t.unfinished)-1
	chance := t.unfinished[min(rolls, last)][points]
	for ; rolls > last; rolls-- {
		chance *= t.decay
	}
	return chance
}

// Odds returns the chances in a state, which may be in mid-round. It gives a
// [*RuleError] for players or points that no game with this die can have.
func (t *OddsTable) Odds(state State) (Odds, error) {
	seats := len(state.Players)
	if err := checkRange("players", seats, MinPlayers, MaxPlayers); err != nil {
		return Odds{}, err
	}
	odds := Odds{Win: make([]float64, seats), Alone: make([]float64, seats)}
	if state.Over() {
		for _, seat := range state.Winners {
			odds.Win[seat] = 1
		}
		odds.Tie = min(float64(len(state.Winners)-1), 1)
		odds.Alone[state.Winners[0]] = 1 - odds.Tie
		return odds, nil
	}
	for seat, player := range state.Players {
		lowest := 2
		if Seat(seat) < state.Turn {
			lowest = 1
		}
		if err := checkRange("points", player.Points, lowest, len(t.unfinished[0])-1); err != nil {
			return Odds{}, err
		}
	}

	var before, after [MaxPlayers]float64
	alone, lastRound := 0.0, len(t.unfinished)+1
	for round := 1; round <= lastRound; round++ {
		weight, reached := 1.0, 1.0
		if round == lastRound { // it stands for itself and all later rounds
			weight = 1 / (1 - math.Pow(t.decay, float64(seats)))
		}
		for seat := range seats {
			before[seat], after[seat] = t.playing(state, seat, round-1), t.playing(state, seat, round)
			reached *= before[seat]
		}
		odds.Rounds += weight * reached
		for seat := range seats {
			wins := weight * (before[seat] - after[seat])
			winsAlone := wins
			for other := range seats {
				if other != seat {
					wins *= before[other]
					winsAlone *= after[other]
				}
			}
			odds.Win[seat] += wins
			odds.Alone[seat] += winsAlone
			alone += winsAlone
		}
	}
	odds.Tie = max(1-alone, 0)
	return odds, nil
}
