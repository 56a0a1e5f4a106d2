package game

import (
	"lastone/engine"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/ui"
)

// Front is what a game supplies to the front of the room, where a class votes on each move.
type Front struct {
	// Seated gives some rules two seats and no names: a person and a computer of a level, or two people for engine.Human.
	Seated func(rules engine.Rules, level engine.Level) engine.Rules
	// From returns rules whose opening is a position, if there are any.
	From func(rules engine.Rules, state engine.State) (opening engine.Rules, exists bool)
	// Motions are the moves to vote on.
	Motions func(rules engine.Rules, state engine.State) []Motion
	// Ask gives the words that follow the count in large figures, and the question that is put to the vote.
	Ask func(rules engine.Rules, state engine.State) (unit, question lang.Text)
	// Told says what someone's move was.
	Told func(rules engine.Rules, step engine.Step, name lang.Text) lang.Text
	// Board draws the table with no aid, as large as it fits. The caller gives the words to a screen reader.
	Board func(f *ui.Frame, area geom.Rect, view View)
}

// A Motion is a move as it stands on a card.
type Motion struct {
	Move        engine.Move
	Label, Tiny lang.Text
	// Where there are too many for one vote, the class first chooses among their groups.
	Group                 int
	GroupLabel, GroupTiny lang.Text
}
