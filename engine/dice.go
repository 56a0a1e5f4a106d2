package engine

import (
	"cmp"
	"slices"
)

// race is First to One: everyone starts on the same points and rolls in turn. A roll is
// subtracted, unless that would leave less than 1: then it is added. Exactly 1
// wins, but the round is always finished, and all who are on 1 share the win.
type race struct{}

const rollWord = "roll"

func (race) word() string { return "dice" }

func (race) defaults() Rules {
	return Rules{Faces: 6, Start: 50, Names: []string{numberedName(1), numberedName(2)}}
}

func (g race) parameters() []Parameter {
	return []Parameter{
		{Word: "faces", Meaning: "faces on the die", Low: MinFaces, High: MaxFaces, Asked: true, bits: 10,
			when: func(r Rules) bool { return len(r.Dice) == 0 },
			field: numberField[int]{in: func(r *Rules) *int { return &r.Faces }, prefix: "d",
				replaces: func(r *Rules) *[]int { return &r.Dice }}},
		{Word: "dice", Meaning: "pick a die before each roll", Low: minPickedFaces, High: maxPickedFaces, bits: 7,
			since: twistsFormat, insteadOf: "faces",
			field: setField{in: func(r *Rules) *[]int { return &r.Dice }, prefix: "d", most: maxDice, refuse: badDice,
				store: func(r *Rules, dice []int) { r.Dice, r.Faces = dice, slices.Max(dice) }}},
		{Word: "start", Meaning: "points at the start", Low: MinStart, High: MaxStart, bits: 7,
			field: numberIn(func(r *Rules) *int { return &r.Start })},
		{Word: "computers", Meaning: "robots in the last seats", High: MaxPlayers - 1, bits: 3, since: twistsFormat,
			field: computersField{numberIn(func(r *Rules) *int { return &r.Computers })}},
		{Word: "level", Meaning: "how robots pick a die", High: len(diceLevels()) - 1, bits: 2, since: twistsFormat,
			Choices: []string{Easy.String(), Normal.String(), Perfect.String()}, when: g.hasComputer,
			settle: settleDiceLevel,
			field:  numberField[Level]{in: func(r *Rules) *Level { return &r.Level }, values: diceLevels()}},
		playersParameter(MaxPlayers, nil),
	}
}

// usualDiceLevel is how robots pick a die unless a level is given.
const usualDiceLevel = Normal

func settleDiceLevel(rules *Rules, given bool) error {
	switch {
	case given && rules.Computers == 0:
		return levelWithoutComputers()
	case !given && rules.Computers > 0:
		rules.Level = usualDiceLevel
	}
	return nil
}

// computersField sets the usual level when [Parameter.Set] seats the first robot. Reading a line leaves the level
// alone, since an earlier line may have given it.
type computersField struct{ field }

func (f computersField) set(rules *Rules, count int) {
	if rules.Computers == 0 && count > 0 {
		rules.Level = usualDiceLevel
	}
	f.field.set(rules, count)
}

func (race) seats(rules Rules) int { return len(rules.Names) + rules.Computers }

func (race) format(rules Rules) int {
	if len(rules.Dice) > 0 || rules.Computers > 0 {
		return twistsFormat
	}
	return firstFormat
}

func (race) chanceRange(rules Rules) (low, high int) { return 1, rules.Faces }
func (race) chanceVaries(rules Rules) bool           { return len(rules.Dice) > 0 }
func (race) draws(_ Rules, steps []Step) int         { return len(steps) }

func (race) outcome(rules Rules, _ State, move Move, source *chance, k int) int {
	return source.outcome(k, rules.facesOf(move))
}

func (r Rules) facesOf(move Move) int { return cmp.Or(move.Die, r.Faces) }

func (race) fits(rules Rules, move Move) bool {
	return move == Move{} || len(rules.Dice) > 0 && move == Move{Die: move.Die}
}

func (race) legal(rules Rules, _ State) []Move {
	moves := make([]Move, max(len(rules.Dice), 1))
	for i, faces := range rules.Dice {
		moves[i].Die = faces
	}
	return moves
}

func (race) check(rules Rules, _ State, move Move) error {
	if len(rules.Dice) > 0 && !slices.Contains(rules.Dice, move.Die) {
		return ErrNoSuchDie
	}
	return nil
}

func (race) apply(rules Rules, state State, move Move, roll int) (Step, error) {
	faces := rules.facesOf(move)
	// Only a code can hold a face that the die lacks.
	if roll > faces {
		return Step{}, ErrTooMany
	}
	from := state.Players[state.Turn].Points
	to := Die{faces}.move(from, roll)
	return Step{Seat: state.Turn, Number: roll, From: from, To: to, Faces: faces, picked: move.Die > 0}, nil
}

// A Die has faces numbered from 1.
type Die struct {
	Faces int
}

// move returns the points that a roll leads to.
func (Die) move(points, roll int) int {
	if points-roll < 1 {
		return points + roll
	}
	return points - roll
}

// state reads only each player's latest roll, so its cost does not grow with the game.
func (race) state(rules Rules, steps []Step) State {
	seats := rules.Seats()
	state := State{Players: make([]Player, seats), Turn: Seat(len(steps) % seats), Round: len(steps)/seats + 1}
	for i, name := range rules.SeatNames() {
		state.Players[i] = Player{Name: name, Points: rules.Start}
	}
	for _, step := range steps[max(len(steps)-seats, 0):] {
		state.Players[step.Seat].Points = step.To
	}
	if state.Turn != 0 {
		return state
	}
	for i, player := range state.Players {
		if player.Points == 1 {
			state.Winners = append(state.Winners, Seat(i))
		}
	}
	if state.Over() {
		state.Round--
	}
	return state
}
