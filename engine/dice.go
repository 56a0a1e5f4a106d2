package engine

// race is First to One: everyone starts on the same points and rolls in turn. A roll is
// subtracted, unless that would leave less than 1: then it is added. Exactly 1
// wins, but the round is always finished, and all who are on 1 share the win.
type race struct{}

const rollWord = "roll"

func (race) word() string { return "dice" }

func (race) defaults() Rules {
	return Rules{Faces: 6, Start: 50, Names: []string{"Player 1", "Player 2"}}
}

func (race) parameters() []Parameter {
	return []Parameter{
		{Word: "faces", Meaning: "faces on the die", Low: MinFaces, High: MaxFaces, Asked: true, bits: 10,
			field: numberField[int]{in: func(r *Rules) *int { return &r.Faces }, prefix: "d"}},
		{Word: "start", Meaning: "points at the start", Low: MinStart, High: MaxStart, bits: 7,
			field: numberIn(func(r *Rules) *int { return &r.Start })},
		playersParameter(MaxPlayers, nil),
	}
}

func (race) chanceRange(rules Rules) int     { return rules.Faces }
func (race) draws(_ Rules, steps []Step) int { return len(steps) }
func (race) moveWord() string                { return rollWord }
func (race) movesPerLine(rules Rules) int    { return len(rules.Names) }
func (race) recorded(int) Move               { return Move{} }
func (race) fits(move Move) bool             { return move == Move{} }
func (race) legal(Rules, State) []Move       { return []Move{{}} }

func (race) apply(rules Rules, state State, _ Move, roll int) (Step, error) {
	// Only a code can hold a face that the die lacks.
	if roll > rules.Faces {
		return Step{}, ErrTooMany
	}
	from := state.Players[state.Turn].Points
	to := Die{rules.Faces}.move(from, roll)
	return Step{Seat: state.Turn, Number: roll, From: from, To: to, Faces: rules.Faces}, nil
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
	seats := len(rules.Names)
	state := State{Players: make([]Player, seats), Turn: Seat(len(steps) % seats), Round: len(steps)/seats + 1}
	for i, name := range rules.Names {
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
