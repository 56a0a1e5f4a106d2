package terminal

import (
	"fmt"
	"strconv"
	"strings"

	"lastone/engine"
	"lastone/internal/games"
	"lastone/internal/options"
	"lastone/internal/usertext"
)

func namePrompt(seat int) string { return fmt.Sprintf("Name of player #%d ", seat+1) }

// setUp asks for what the flags left open.
func (c *Console) setUp(o options.Options) (rules engine.Rules, err error) {
	rules = o.Rules
	if o.Command == options.Menu {
		rules, err = c.chooseGame()
		if err != nil {
			return rules, err
		}
	}
	for _, p := range rules.Game.Parameters() {
		if p.Asked && p.Applies(rules) && p.Get(rules) == 0 {
			if err := c.askParameter(p, &rules); err != nil {
				return rules, err
			}
		}
	}
	return rules, nil
}

// chooseGame returns a game's usual rules, with all that is asked for left open.
func (c *Console) chooseGame() (engine.Rules, error) {
	all := games.All()
	for i, g := range all {
		c.sayf("%d) %s", i+1, g.Script(engine.DefaultRules(g.Kind)).Title())
	}
	choice, err := c.askNumber(fmt.Sprintf("Which game (1-%d)? ", len(all)), 1, len(all))
	if err != nil {
		return engine.Rules{}, err
	}
	rules := engine.DefaultRules(all[choice-1].Kind)
	for _, p := range rules.Game.Parameters() {
		if p.Asked {
			p.Set(&rules, 0)
		}
	}
	return rules, nil
}

func (c *Console) askParameter(p engine.Parameter, rules *engine.Rules) (err error) {
	value := p.Low
	if p.Low < p.High {
		value, err = c.askNumber(scriptOf(*rules).Question(p.Word), p.Low, p.High)
		if err != nil {
			return err
		}
	}
	p.Set(rules, value)
	if p.IsNames() {
		rules.Names, err = c.askNames(value)
	}
	return err
}

func (c *Console) askNames(seats int) ([]string, error) {
	var names []string
	for len(names) < seats {
		answer, err := c.ask(namePrompt(len(names)))
		if err != nil {
			return nil, err
		}
		if name, err := usertext.Name(answer, names); err != nil {
			reason := err.Error()
			c.say(strings.ToUpper(reason[:1]) + reason[1:] + ".")
		} else {
			names = append(names, name)
		}
	}
	return names, nil
}

// tellSetUp prints every question that could have been asked, with its answer.
func (c *Console) tellSetUp(rules engine.Rules) {
	// Nobody is asked for names at a table with robots.
	namesAsked := !rules.HasComputer()
	for _, p := range rules.Game.Parameters() {
		if p.Asked && p.Applies(rules) && p.Low < p.High && (namesAsked || !p.IsNames()) {
			c.say(scriptOf(rules).Question(p.Word) + strconv.Itoa(p.Get(rules)))
		}
	}
	for seat, name := range rules.Names {
		if namesAsked {
			c.say(namePrompt(seat) + name)
		}
	}
}
