package terminal

import (
	"bufio"
	"strings"

	"lastone/engine"
)

// Transcript is a game as the terminal shows it, with every question answered.
func Transcript(match *engine.Match) string {
	var text strings.Builder
	_ = (&Console{out: bufio.NewWriter(&text)}).Replay(match) // a Builder takes everything
	return text.String()
}

// Replay prints a game's transcript as it goes, since it can be a hundred times the size of the record.
func (c *Console) Replay(match *engine.Match) error {
	c.tellSetUp(match.Rules())
	c.tell(match, 0)
	return c.finish(nil)
}

// Review prints the coach's review. The trick is told only with answer.
func (c *Console) Review(match *engine.Match, answer bool) error {
	c.say(scriptOf(match.Rules()).Review(match, answer)...)
	return c.finish(nil)
}

// tell prints the moves from one on, and the table after them.
func (c *Console) tell(match *engine.Match, from int) {
	rules := match.Rules()
	script := scriptOf(rules)
	for i := from; i < match.Len() && !c.outputFailed; i++ {
		state, step := match.StateAt(i), match.Step(i)
		c.say(script.Position(state)...)
		if prompt := script.Prompt(state); prompt != "" && !rules.IsComputer(step.Seat) {
			c.say(prompt + script.Write(step.Move()))
		}
		c.say(script.Move(step)...)
	}
	c.say(script.Position(match.State())...)
}
