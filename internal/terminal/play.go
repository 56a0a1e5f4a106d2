// Package terminal is the command line. It plays, replays and reviews games as text, in the words of each game's
// script, and prints odds, answer keys and reports.
package terminal

import (
	"cmp"

	"lastone/engine"
	"lastone/internal/games"
	"lastone/internal/games/game"
	"lastone/internal/options"
)

// mostQuestions is more than any game asks, and ends an endless stream of wrong answers.
const mostQuestions = 1000

func scriptOf(rules engine.Rules) game.Script { return games.Of(rules.Game).Script(rules) }

// Play runs one game. It calls save before each question and at the end, so
// that an interrupted game is kept too.
func (c *Console) Play(o options.Options, save func(*engine.Match) error) error {
	if o.Save != "" && c.echo {
		c.unseenQuestions = mostQuestions
	}
	rules, err := c.setUp(o)
	var match *engine.Match
	if err == nil {
		match, err = o.NewMatch(rules)
	}
	if err == nil {
		err = c.playOut(match, save)
	}
	chosen := o.Command == options.Play || match != nil
	if err != nil && chosen && (match == nil || !match.State().Over()) {
		c.say(scriptOf(rules).Abandoned()...)
	}
	return c.finish(err)
}

// playOut saves moves before it tells them, since whoever reads the output may stop at any line.
func (c *Console) playOut(match *engine.Match, save func(*engine.Match) error) error {
	if err := save(match); err != nil {
		return err
	}
	script := scriptOf(match.Rules())
	for {
		told := match.Len()
		moveErr := playUnasked(match, script)
		saveErr := save(match)
		c.tell(match, told)
		if err := cmp.Or(saveErr, moveErr); err != nil || match.State().Over() {
			return err
		}
		step, err := c.askMove(match, script)
		if err != nil {
			return err
		}
		c.say(script.Move(step)...)
	}
}

// playUnasked makes moves until a person has a choice.
func playUnasked(match *engine.Match, script game.Script) (err error) {
	for rules := match.Rules(); err == nil; {
		switch state := match.State(); {
		case state.Over():
			return nil
		case rules.IsComputer(state.Turn):
			_, err = match.Reply()
		case script.Prompt(state) == "":
			_, err = match.Play(match.Legal()[0])
		default:
			return nil
		}
	}
	return err
}

func (c *Console) askMove(match *engine.Match, script game.Script) (engine.Step, error) {
	state := match.State()
	for prompt := script.Prompt(state); ; {
		answer, err := c.ask(prompt)
		if err != nil {
			return engine.Step{}, err
		}
		var refusal error = game.ErrUnreadable
		if move, ok := script.Read(state, answer); ok {
			var step engine.Step
			step, refusal = match.Play(move)
			if refusal == nil {
				return step, nil
			}
		}
		var lines []string
		lines, prompt = script.Refusal(state, refusal)
		c.say(lines...)
	}
}
