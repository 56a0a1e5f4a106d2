// Package terminal plays, replays and reviews games as text.
package terminal

import (
	"bufio"
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"lastone/engine"
	"lastone/internal/options"
	"lastone/internal/talk"
	"lastone/internal/usertext"
)

const (
	askFaces   = "How many faces on the die? "
	askPlayers = "How many players? "

	// mostQuestions is more than any game asks, and ends an endless stream of wrong answers.
	mostQuestions = 1000

	errNotANumber constError = "not a number"
)

func askName(seat int) string { return fmt.Sprintf("Name of player #%d ", seat+1) }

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
	if err != nil && chosen && rules.Game == engine.Coins && (match == nil || !match.State().Over()) {
		c.say(talk.NobodyWon)
	}
	return c.finish(err)
}

// setUp asks for what the flags left open.
func (c *Console) setUp(o options.Options) (rules engine.Rules, err error) {
	rules = o.Rules
	if o.Command == options.Menu {
		if rules, err = c.chooseGame(); err != nil {
			return rules, err
		}
	}
	seats := engine.MinPlayers
	if rules.Game == engine.Dice && rules.Faces == 0 {
		if rules.Faces, err = c.askNumber(askFaces, engine.MinFaces, engine.MaxFaces); err != nil {
			return rules, err
		}
	}
	if rules.Game == engine.Dice && rules.Names == nil {
		if seats, err = c.askNumber(askPlayers, engine.MinPlayers, engine.MaxPlayers); err != nil {
			return rules, err
		}
	}
	if !rules.HasComputer() && rules.Names == nil {
		rules.Names, err = c.askNames(seats)
	}
	return rules, err
}

func (c *Console) chooseGame() (engine.Rules, error) {
	for game := engine.Coins; game <= engine.Bomb; game++ {
		c.sayf("%d) %s", int(game)+1, talk.Title(game))
	}
	choice, err := c.askNumber("Which game (1-3)? ", 1, int(engine.Bomb)+1)
	rules := engine.DefaultRules(engine.Game(max(choice-1, 0)))
	rules.Faces, rules.Names = 0, nil
	return rules, err
}

func (c *Console) askNames(seats int) ([]string, error) {
	var names []string
	for len(names) < seats {
		answer, err := c.ask(askName(len(names)))
		if err != nil {
			return nil, err
		}
		if name, err := usertext.Name(answer, names); err != nil {
			c.say(talk.Capital(err.Error()) + ".")
		} else {
			names = append(names, name)
		}
	}
	return names, nil
}

func (c *Console) playOut(match *engine.Match, save func(*engine.Match) error) error {
	if err := save(match); err != nil {
		return err
	}
	if match.Rules().Game == engine.Dice {
		return c.race(match, save)
	}
	voice := talk.Voice{Rules: match.Rules(), Exercise: true}
	for {
		state := match.State()
		c.say(voice.Position(state)...)
		var step engine.Step
		var err error
		switch {
		case state.Over():
			return save(match)
		case voice.Rules.IsComputer(state.Turn):
			step, err = match.Reply()
		default:
			if err = save(match); err == nil {
				step, err = c.askTake(match, voice)
			}
		}
		if err != nil {
			return err
		}
		c.say(voice.Move(step)...)
	}
}

// race asks nothing, so it is rolled and saved before it is told: whoever reads it may stop at any line.
func (c *Console) race(match *engine.Match, save func(*engine.Match) error) (err error) {
	for err == nil && !match.State().Over() {
		_, err = match.Roll()
	}
	saveErr := save(match)
	c.tell(match)
	return cmp.Or(saveErr, err)
}

func (c *Console) askTake(match *engine.Match, voice talk.Voice) (engine.Step, error) {
	prompt := voice.Question(match.State().Turn)
	for {
		answer, err := c.ask(prompt)
		if err != nil {
			return engine.Step{}, err
		}
		var refusal error = errNotANumber
		if take, ok := usertext.Number(answer); ok {
			var step engine.Step
			if step, refusal = match.Take(take); refusal == nil {
				return step, nil
			}
		}
		if voice.Rules.Game == engine.Bomb { // its refusal is also its next question
			prompt = voice.Refusal(refusal) + ": "
		} else {
			c.say(voice.Refusal(refusal))
		}
	}
}

// Transcript is a game as the terminal shows it, with every question answered.
func Transcript(match *engine.Match) string {
	var text strings.Builder
	_ = (&Console{out: bufio.NewWriter(&text)}).Replay(match) // a Builder takes everything
	return text.String()
}

// Replay prints a game's transcript as it goes, since it can be a hundred times the size of the record.
func (c *Console) Replay(match *engine.Match) error {
	rules := match.Rules()
	if rules.Game == engine.Dice {
		c.say(askFaces+strconv.Itoa(rules.Faces), askPlayers+strconv.Itoa(len(rules.Names)))
	}
	for seat, name := range rules.Names {
		c.say(askName(seat) + name)
	}
	c.tell(match)
	return c.finish(nil)
}

// tell prints the moves that have been made, and the table after them.
func (c *Console) tell(match *engine.Match) {
	voice := talk.Voice{Rules: match.Rules(), Exercise: true}
	for i := 0; i < match.Len() && !c.unheard; i++ {
		step := match.Step(i)
		c.say(voice.Position(match.StateAt(i))...)
		if voice.Rules.Game != engine.Dice && !voice.Rules.IsComputer(step.Seat) {
			c.say(voice.Question(step.Seat) + strconv.Itoa(step.Number))
		}
		c.say(voice.Move(step)...)
	}
	c.say(voice.Position(match.State())...)
}
