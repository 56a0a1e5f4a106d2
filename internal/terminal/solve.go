package terminal

import "lastone/engine"

// Solve prints the answer key for a game's opening position.
func (c *Console) Solve(rules engine.Rules) error {
	c.say(scriptOf(rules).Solve()...)
	return c.finish(nil)
}
