package terminal

import (
	"lastone/engine"
)

// Odds prints the exact chances of players who begin a round on the given points.
func (c *Console) Odds(die engine.Die, points []int) error {
	table, err := engine.NewOddsTable(die)
	if err != nil {
		return err
	}
	var state engine.State
	for _, p := range points {
		state.Players = append(state.Players, engine.Player{Points: p})
	}
	odds, err := table.Odds(state)
	if err != nil {
		return err
	}
	for seat, chance := range odds.Win {
		c.sayf("Player %d on %d: %.2f%% to win or tie", seat+1, points[seat], 100*chance)
	}
	c.sayf("Tie: %.2f%% of games", 100*odds.Tie)
	c.sayf("Length: %.2f rounds on average", odds.Rounds)
	return c.finish(nil)
}
