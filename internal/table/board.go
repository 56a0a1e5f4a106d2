// Package table is a playhead on a match, with the seats and the talk round a board that a game supplies.
package table

import (
	"lastone/engine"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
	"lastone/internal/ui/input"
)

// A Voice supplies the sentences with which the window describes one game.
type Voice interface {
	// Goal states the rules in one line.
	Goal() lang.Text
	// Position is what is said between two moves: the count, whose turn it is, or the ending.
	Position(state engine.State) []lang.Text
	Move(step engine.Step) []lang.Text
	// Ending is the closing sentence of a finished game.
	Ending(state engine.State) lang.Text
	// Refusal says why the engine refused a move. The line is for the talk. Where the classic wording of that is stern,
	// the headline says it more kindly.
	Refusal(state engine.State, move engine.Move, err error) (line, headline lang.Text)
}

// A Board shows one game's pieces and owns its controls. It sees only snapshots, and changes nothing while it draws.
type Board interface {
	// Opening is the script for setting the table.
	Opening() anim.Script
	// Script is the script for a move. What the table then says of the position is added to it.
	Script(step engine.Step) anim.Script
	// Follow is called when another position is shown, to work out what is too slow to do in each frame.
	Follow(s Snapshot)
	// Seat gives what a seat shows beside its name.
	Seat(s Snapshot, seat engine.Seat) SeatFacts
	// Draw fills the board's area, the seats' purses and the place for the odds. control is nil unless a person may move.
	Draw(f *ui.Frame, s Snapshot, at *Places, control Controller)

	// Controls are the buttons with which a person moves.
	Controls(f *ui.Frame, s Snapshot, control Controller) []ui.Button
	// Press sees a key before the controls do, and reports whether it used it.
	Press(s Snapshot, press KeyPress, control Controller) bool
	// Aim turns the controls to a move, and returns the one that makes it, or the nearest.
	Aim(move engine.Move) input.ID
}

// A KeyPress is a key with its meaning, and where the focus was.
type KeyPress struct {
	Key     input.Key
	Command input.Command
	Focus   input.ID
}

// A Controller carries out what a person asks of a board. It is the only way in which a board changes anything.
type Controller interface {
	// Offer plays a move, or explains why not. During an animation it only finishes that.
	Offer(move engine.Move)
	// Focus moves the focus, with its sound.
	Focus(id input.ID)
	// Decline says why a press did nothing.
	Decline(why lang.Text)
	// SetAuto has moves that need no choice made by themselves, or stops that.
	SetAuto(on bool)
}

// SeatFacts are a game's part of a seat. Empty ones leave the table's own.
type SeatFacts struct {
	Status, Short lang.Text // under the name, and for a narrow seat
	Spoken        lang.Text // in place of the name, for a screen reader
	Nervous       bool      // the end is near, by what anyone can see
	Out, JustOut  bool      // at a party, and by the last move shown
	Widest        int       // the largest score that the purse must hold, or 0 for a purse of pieces
}

// History is a match that can be read and not played.
type History interface {
	Rules() engine.Rules
	Len() int
	Step(i int) engine.Step
	StateAt(n int) engine.State
}

// ReadOnly hides the rest of a match.
func ReadOnly(match *engine.Match) History { return struct{ History }{match} }

// A Spotlight is what a coach or a review has the board point out.
type Spotlight struct {
	Move    engine.Move // shown as chosen, if Lit
	Lit     bool
	Pattern bool // the pieces show the rule's pattern
}

// A Snapshot is the table at one instant.
type Snapshot struct {
	History History
	Rules   engine.Rules
	Tokens  Tokens
	State   engine.State // after the moves that have been shown
	Shown   int

	Step         engine.Step // the move being shown, if Moving
	Moving       bool
	Time, Length float64 // of that move's animation
	Dealing      float64 // the opening's time, which is infinite once it is over
	Rested       float64 // seconds since the last animation ended; 0 during one

	Spotlight
	Awaits bool // it is at rest with a person to move
	Odds   bool // the chances are to be shown
	Auto   bool
	Quiz   *Quiz // nil in play
}

// flourishTime is how long sparks and glints go on after an animation.
const flourishTime = 1.6

// Flicker is a clock for flourishes that slows to a stop once the table is at rest.
func (s Snapshot) Flicker(f *ui.Frame) float64 {
	switch {
	case f.ReducedMotion:
		return 0
	case s.Length > 0:
		return s.Time
	}
	left := 1 - geom.Clamp(s.Rested/flourishTime, 0, 1)
	return -flourishTime * left * left / 2
}
