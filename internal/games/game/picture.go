package game

import (
	"lastone/engine"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/trick"
	"lastone/internal/ui"
)

// A Picture shows one idea. It is a function of the position and the moves and keeps no state, so stops, hints, the
// review, the notebook and the projector all draw the same one. Each method fills any area from 280 × 150 up, draws
// only figures and signs, and lists its words for a screen reader.
type Picture interface {
	// Position draws the table during play. The idea is in it only if the view is Aided.
	Position(f *ui.Frame, area geom.Rect, view View)
	// Explain plays a finished game back into its pattern, as t goes from 0 to 1. The last picture stands by itself.
	Explain(f *ui.Frame, area geom.Rect, view View, t float64)
	// TurningPoint shows the move with index view.Shown, which lost the game, beside a move that would have won.
	TurningPoint(f *ui.Frame, area geom.Rect, view View, t float64)
	// Emblem is the idea at a glance, for a card of about 170 × 100. The view's game is finished.
	Emblem(f *ui.Frame, area geom.Rect, view View)
	// Words say what Explain's last picture shows.
	Words(view View) lang.Text
}

// The lengths of a picture's animations at normal speed, in seconds.
const (
	MoveTime    = 0.5
	ExplainTime = 6
	TurnTime    = 4
)

// A View is all that a picture is drawn from.
type View struct {
	History table.History
	Shown   int     // the moves that have landed
	Flight  float64 // how far the next move has got, from 0 to 1, or 0 if none is under way

	Aided bool
	Marks []int       // the counts that the child has marked as traps, which are shown with or without aid
	Aim   engine.Move // a move to pick out: the one that is pointed at, or a hint's
	// Offer, if not nil, makes the pieces of several piles controls: pressing one offers the take that ends at it.
	Offer func(engine.Move)

	Props Props
}

// Props are the things that a picture borrows from its place. Each may be nil, for the game's own.
type Props struct {
	// Piece draws one thing that is taken. The last is the one that wins or loses.
	Piece func(f *ui.Frame, at geom.Point, size float64, last bool)
	// Face draws who sits in a seat, small.
	Face func(f *ui.Frame, box geom.Rect, seat engine.Seat)
}

// NumberIDs name the controls of a Handling, by the number that each gives.
const NumberIDs ui.IDSeries = "number-"

// A Handling is a picture that the child is working on.
type Handling struct {
	Kind    trick.Handling
	Rules   engine.Rules
	Done    []int   // the numbers that were right, in order
	Numbers []int   // those that may be given now; none once it is finished
	Last    int     // the number that was given last, if Age is finite
	Wrong   bool    // it was, and the picture shows why
	Age     float64 // seconds since it was given. Whatever it set moving rests within HandlingTime

	// Choose is nil where the numbers are given elsewhere, as by a vote. The picture then has no controls.
	Choose func(number int)
	Props  Props
}

// HandlingTime is the longest that a picture moves after a number is given, in seconds.
const HandlingTime = 2.5
