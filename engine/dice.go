package engine

// First to One: everyone starts on the same points and rolls in turn. A roll is
// subtracted, unless that would leave less than 1: then it is added. Exactly 1
// wins, but the round is always finished, and all who are on 1 share the win.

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

// diceState reads only each player's latest roll, so its cost does not grow with the game.
func diceState(rules Rules, steps []Step) State {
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
