package journey

import (
	"slices"

	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/trick"
)

// Kind is what an activity asks the player to do.
type Kind uint8

// The kinds of activity.
const (
	Win     Kind = iota // beat the robot
	Watch               // play a game out, won or lost, to see what happens
	Mark                // mark every trap from 1 to the pile, which is a single one
	Guess               // say who has the best chance in a dice race
	Start               // choose who goes first, and then beat the robot
	Predict             // play on, and name the robot's next take until Needed are right in a row
	Teach               // fill in "if they take 1, I take _" for a pupil robot, who moves second and must always win
	Pick                // pick the fastest die, on Rules.Start
	Race                // race a robot, picking the fastest die each time, whoever wins
	Crowd               // Guess, and then watch many races from that position
	Handle              // work on the idea's picture, as Handling says
)

// An Activity is one thing to do on a real board.
type Activity struct {
	Kind   Kind
	Rules  engine.Rules
	Rolls  []int         // Guess and Crowd: the rolls that lead to the position
	Cast   []engine.Role // Guess and Crowd: who races
	Needed int           // Predict: the guesses in a row. Watch: the rounds of its Errand, if it has one
	Errand Errand        // Watch
	Ask    lang.Text     // said before
	Tip    lang.Text     // said after a failure
	Moral  lang.Text     // said once it is solved, after its picture

	Handling trick.Handling // Handle and Mark
	Trick    trick.Kind     // the idea into which a win is played back
	Aided    bool           // that idea has been found, so its picture is on the table during play
}

// fixedSeed gives a stop's own activities the same chance every time, so that their words can speak of it.
const fixedSeed = "lesson"

// Begin returns the table at the start of an activity.
func (a Activity) Begin() *engine.Match { return a.begin(fixedSeed) }

func (a Activity) begin(seed string) *engine.Match {
	if a.Kind == Teach {
		a.Rules.Level, a.Rules.First, a.Cast = engine.Human, engine.You, []engine.Role{rival, pupil}
	}
	if a.Cast != nil {
		a.Rules = withCast(a.Rules, a.Cast)
	}
	// The errors are for data that the tests refuse.
	match, _ := engine.NewMatch(a.Rules, seed, a.Rolls...)
	for range a.Rolls {
		_, _ = match.Roll()
	}
	return match
}

// LastLoses reports whether the last piece loses the activity's game.
func (a Activity) LastLoses() bool { return a.Rules.Game == bomb }

// Takes lists the sizes of take that can come up, which are the rows of a Teach activity.
func (a Activity) Takes() []int {
	takes, largest := slices.Clone(a.Rules.Takes), a.Rules.Pile
	if takes == nil {
		takes = countFrom(1, a.Rules.Max)
	}
	if a.Rules.Piles != nil {
		largest = slices.Max(a.Rules.Piles)
	}
	return slices.DeleteFunc(takes, func(take int) bool { return take > largest })
}

// Traps lists the answers to a Mark activity: the counts from which the mover cannot force a win.
func (a Activity) Traps() []int { return engine.MustSolver(a.Rules).Traps() }

// Leader answers a Guess activity, given its table: the seat with the best chance to win or tie.
func Leader(match *engine.Match) engine.Seat {
	odds := oddsOf(match)
	return engine.Seat(slices.Index(odds.Win, slices.Max(odds.Win)))
}

func oddsOf(match *engine.Match) engine.Odds {
	table, _ := match.Rules().OddsTable() // a match's own rules and state are never refused
	odds, _ := table.Odds(match.State())
	return odds
}
