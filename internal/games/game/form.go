package game

import (
	"slices"

	"lastone/engine"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/ui"
)

// A Form arranges set-up, whose rows are the engine's parameters. All of it may be left out.
type Form struct {
	// Front lists, by their words, the parameters on the first page. The rest are behind More, as they are declared.
	Front []string
	// Twists are named rules to choose by picture. The first is the classic.
	Twists []Twist
	// IsTwisted reports whether some rules go beyond the classic and its plain house rules. Twists need it.
	IsTwisted func(rules engine.Rules) bool
	// Levels are the opponents, from the gentlest. They are chosen by face, so the game must have a Robot.
	Levels []engine.Level
	// Seat is the parameter whose value is the seat that starts. It is shown by name.
	Seat string
	// Party offers a table of three or more beside the Levels, and ByLink a friend who is far away.
	Party  *Party
	ByLink bool
	// Alone seats one person with a robot, in a game whose default table has none.
	Alone func(rules *engine.Rules)
	// AllLuck reports whether some rules leave the players no choice.
	AllLuck func(rules engine.Rules) bool

	// Numbers replaces a parameter's row with others, unless it gives nil.
	Numbers func(rules engine.Rules, word string) []Number
	// Chips gives the numbers that a list may hold, and those that it does. With none on offer, it has no row.
	Chips func(rules engine.Rules, word string) (offered, chosen []int)
	// Advice is what to say under a parameter's row. Without hints, it tells nothing that the solver knows.
	Advice func(rules engine.Rules, word string, hints bool) Advice
}

// A Party seats people and chosen robots. Form.Numbers counts them, under "players" and "computers".
type Party struct {
	// Words are the parameters that only a party has.
	Words []string
	// Begin seats some people, with as many robots as they need. End leaves a table for two.
	Begin func(rules *engine.Rules, people int)
	End   func(rules *engine.Rules)
	// Step gives a robot's seat to the next or the previous one who is free.
	Step func(rules *engine.Rules, seat engine.Seat, by int)
	// Settle has another robot stand in for one whose name a person has.
	Settle   func(rules *engine.Rules)
	Strength func(rules engine.Rules, seat engine.Seat) Strength
}

// A Twist is a set of house rules with a name.
type Twist struct {
	Word string
	Name lang.Text
	// Apply changes what the twist is about, and leaves the players alone.
	Apply   func(rules *engine.Rules)
	Picture func(f *ui.Frame, r geom.Rect)
}

// Holds reports whether the rules are this twist's.
func (t Twist) Holds(rules engine.Rules) bool {
	twisted := rules
	t.Apply(&twisted)
	return !slices.ContainsFunc(rules.Game.Parameters(), func(p engine.Parameter) bool {
		return p.Text(rules) != p.Text(twisted)
	})
}

// A Number is one row with a number in it.
type Number struct {
	Word             string
	Label            lang.Text
	Value, Low, High int
	Set              func(rules *engine.Rules, n int)
}

// Advice is a remark, and perhaps an offer to change the rules.
type Advice struct {
	Remark, Offer lang.Text
	Changed       engine.Rules
}

// Opponent is the robot that a level seats first.
func (g Game) Opponent(rules engine.Rules, level engine.Level) robots.Robot {
	rules.Level = level
	seat := engine.Seat(0)
	for seat < engine.MaxPlayers-1 && !rules.IsComputer(seat) {
		seat++
	}
	return g.Robot(rules, seat)
}

// Challenger is the first robot after a level that has not been beaten, if there is one.
func (g Game) Challenger(after engine.Level, beaten func(engine.Level) bool) (level engine.Level, ok bool) {
	for _, level := range g.Form.Levels[slices.Index(g.Form.Levels, after)+1:] {
		if level != engine.Human && !beaten(level) {
			return level, true
		}
	}
	return 0, false
}

// Untwisted returns the classic game in place of a twisted one. It keeps the players, and rules that are not twisted.
func (g Game) Untwisted(rules engine.Rules) engine.Rules {
	if len(g.Form.Twists) > 0 && g.Form.IsTwisted(rules) {
		g.Form.Twists[0].Apply(&rules)
	}
	return rules
}

// SeatRows count a table's people and its robots. The seats stay from least up to the most that there can be: robots
// fill a table that is too small, and leave one that is full.
func SeatRows(word string, people, robots, least int, seat func(rules *engine.Rules, people, robots int)) []Number {
	beside := func(taken, wanted int) int { return min(max(wanted, least-taken), engine.MaxPlayers-taken) }
	switch word {
	case "players":
		return []Number{{
			Word: word, Label: lang.T("rule.players"), Value: people, Low: 1, High: engine.MaxPlayers,
			Set: func(r *engine.Rules, n int) { seat(r, n, beside(n, robots)) },
		}}
	case "computers":
		return []Number{{
			Word: word, Label: lang.T("rule.computers"), Value: robots, High: engine.MaxPlayers - 1,
			Set: func(r *engine.Rules, n int) { seat(r, beside(n, people), n) },
		}}
	}
	return nil
}
