package front

import (
	"strconv"

	"lastone/engine"
	"lastone/internal/games"
	"lastone/internal/ideas"
	"lastone/internal/journey"
	"lastone/scenes/internal/screen"
)

// FirstChoice is the first game with the class to start, against the robot that never slips.
func FirstChoice() screen.Showing { return screen.Showing{Rules: usualRules(games.All()[0].Kind)} }

func usualRules(kind engine.Game) engine.Rules {
	return withOpener(games.Of(kind).Front.Seated(engine.DefaultRules(kind), engine.Perfect), engine.You)
}

// ChoiceOf is what the chooser offers under a showing that came from elsewhere.
func ChoiceOf(showing screen.Showing) screen.Showing {
	showing = settled(showing)
	return screen.Showing{Rules: showing.Rules, Stop: showing.Stop, Halves: showing.Halves}
}

// settled fills in the rules that were left open, and seats the two sides in place of anyone who is named.
func settled(showing screen.Showing) screen.Showing {
	rules := showing.Rules
	if showing.Position != nil {
		rules = showing.Position.Rules()
	}
	usual, front := usualRules(rules.Game), games.Of(rules.Game).Front
	for _, p := range rules.Game.Parameters() {
		if p.Asked && !p.IsNames() && p.Applies(rules) && p.Get(rules) < p.Low {
			p.Set(&rules, p.Get(usual))
		}
	}
	level := rules.Level
	if level == engine.Human || showing.Position != nil && !rules.HasComputer() {
		level, showing.Halves = engine.Perfect, showing.Halves || showing.Position == nil && showing.Idea.Idea == 0
	}
	showing.Rules = front.Seated(rules, level)
	switch {
	case showing.Rules.Validate() != nil || showing.Rules.IsParty(): // the front has two sides
		showing.Rules, showing.Position = usual, nil
	case showing.Position != nil:
		showing.Position = playedAgain(showing.Position, showing.Rules, "")
		if showing.Position.State().Turn != engine.You {
			showing.Position = showing.Position.Swapped(showing.Position.Len())
		}
		showing.Rules = showing.Position.Rules()
	}
	return showing
}

// playedAgain makes the moves of a match's first two seats under other valid rules. The match may be nil.
func playedAgain(before *engine.Match, rules engine.Rules, seed string) *engine.Match {
	match, _ := engine.NewMatch(rules, seed)
	for i := 0; before != nil && i < before.Len(); i++ {
		if step := before.Step(i); step.Seat <= engine.Computer {
			_, _ = match.Force(step.Move(), step.Number) // only the seats differ, and no rule depends on those
		}
	}
	return match
}

// opener finds the parameter that says who starts, which a game may lack.
func opener(kind engine.Game) (p engine.Parameter, exists bool) {
	return kind.Parameter(games.Of(kind).Form.Seat)
}

func withOpener(rules engine.Rules, seat engine.Seat) engine.Rules {
	if p, exists := opener(rules.Game); exists {
		p.Set(&rules, int(seat))
	}
	return rules
}

func bookmarkOf(kind screen.Kind, showing screen.Showing) screen.Bookmark {
	b := kind.Bookmark().WithRules(showing.Rules).WithNumber("stop", showing.Stop).With("halves", strconv.FormatBool(showing.Halves))
	if showing.Position != nil {
		b = b.With("position", showing.Position.Code())
	}
	if p := showing.Idea; p.Idea != 0 {
		b = b.WithNumber("idea", int(p.Idea)).WithNumber("form", p.Number).
			With("backwards", strconv.FormatBool(p.Backwards)).With("by-size", strconv.FormatBool(p.BySize))
	}
	return b
}

// ShowingIn reads what a bookmark of the chooser or of the front shows.
func ShowingIn(b screen.Bookmark) screen.Showing {
	isSet := func(name string) bool { return b.Values.Get(name) == "true" }
	position, _ := engine.ParseCode(b.Values.Get("position")) // nil if there is none
	return screen.Showing{
		Rules: b.Rules(), Position: position, Stop: b.Number("stop", 0, journey.StopCount), Halves: isSet("halves"),
		Idea: ideas.Player{
			Idea: ideas.Idea(b.Number("idea", 0, int(ideas.Guesses))), Number: b.Number("form", 0, engine.MaxStart),
			Backwards: isSet("backwards"), BySize: isSet("by-size"),
		},
	}
}
