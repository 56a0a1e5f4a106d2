package table

import (
	"slices"

	"lastone/engine"
	"lastone/internal/gfx/geom"
	"lastone/internal/ui"
)

// planSide fills the column beside the board. The seats, the note and the odds come first, then the robots, and
// then the talk.
func (t *Table) planSide(f *ui.Frame, options *ViewOptions, at *Places, side geom.Rect) {
	const leastRobot, tallestRobot, oddsHeight, leastTalk, tallestTalk = 84, 250, 110, 84, 170
	seats, gap := float64(len(t.state.Players)), f.Pick(10, 8, 5)
	height := geom.Clamp(side.H*0.5/seats-gap, ui.Target, f.Pick(64, 58, 48))
	spare := side.H - seats*(height+gap)
	claim := func(wanted bool, need float64) float64 {
		if !wanted || need > spare {
			return 0
		}
		spare -= need + gap
		return need
	}
	cut := func(height float64) geom.Rect {
		if height <= 0 {
			return geom.Rect{}
		}
		return side.CutTop(height, gap)
	}
	note := claim(!options.Note.Empty() && (!options.NoteLeads || !f.Roomy()), noteHeight(f, options.Note, side.W))
	odds := claim(options.Odds, oddsHeight)
	bubble := t.bubbleHeight(f, side.W)

	at.large = len(t.robots) > 0 && spare >= bubble+leastRobot
	if at.large {
		robot := min(spare-bubble, tallestRobot, 1.5*side.W/float64(len(t.robots)))
		if withTalk := spare - bubble - oddsHeight - gap; withTalk >= 2*leastRobot {
			robot = min(robot, withTalk)
		}
		at.bubble = side.CutTop(bubble, 0)
		row := side.CutTop(robot, 0)
		for i := range t.robots {
			at.figures[i] = row.Cell(i, len(t.robots), 1, 0)
		}
	}
	for _, seat := range t.seatOrder(at.large) {
		at.Seats[seat] = cut(height)
	}
	if !at.large {
		t.planBubbleRow(at, cut(claim(true, t.bubbleHeight(f, side.W-headRoom))))
	}
	at.note, at.Odds = cut(note), cut(odds)
	if side.H >= leastTalk {
		at.talk = cut(min(side.H, tallestTalk))
	}
}

// seatOrder is the order of play, begun with the robots if they stand over the seats.
func (t *Table) seatOrder(robotsFirst bool) []engine.Seat {
	order := make([]engine.Seat, len(t.state.Players))
	for i := range order {
		order[i] = engine.Seat(i)
	}
	if first := slices.IndexFunc(order, t.rules.IsComputer); robotsFirst && first > 0 {
		return slices.Concat(order[first:], order[:first])
	}
	return order
}

// headRoom is the width of a speaker's head beside its bubble.
const headRoom = 52

// planBubbleRow puts the bubble under the seats. Unless its speaker's seat is just above, it comes after a head.
func (t *Table) planBubbleRow(at *Places, row geom.Rect) {
	if !row.Empty() && (len(t.robots) > 1 || t.robots[0].seat == noSeat) {
		at.speaker = row.CutLeft(headRoom-bubbleTail, bubbleTail)
		at.speaker.Y += bubbleTail / 2
		at.speaker.H = min(row.H, 48)
	}
	at.bubble = row
}

// planMain shares out the rest, and finds room for what the side column could not hold.
func (t *Table) planMain(f *ui.Frame, options *ViewOptions, at *Places, area geom.Rect) {
	const oddsHeight, leastForOdds, leastForLine, leastUnderResult = 60, 380, 110, 300
	gap := f.Pick(12, 8, 4)
	if !options.Goal.Empty() {
		at.goal = cutGoal(f, &area, options.Goal, gap)
	}
	if !f.Wide() {
		t.planSeatRows(f, at, &area, gap)
	}
	if !options.Note.Empty() && at.note.Empty() {
		at.note = area.CutBottom(max(noteHeight(f, options.Note, area.W), f.Pick(76, 0, 0)), gap)
	}
	whole := area
	area = insideMat(f, options.Place, area)
	// Where a long note has left the board little, the talk gives way too.
	if at.talk.Empty() && (t.Quiz == nil || f.Wide() && at.bubble.Empty()) && (at.note.Empty() || area.H >= leastForLine) {
		at.line = area.CutBottom(f.Pick(34, 48, 40), 0).Move(0, f.Pick(6, 0, 0))
	}
	leastForBubble := 230.0
	switch {
	case !options.Odds || !at.Odds.Empty() || at.line.Empty():
	case t.state.Over() && options.Result != nil: // it says what the odds and the talk would, and hides no pawn
		least, need := f.Pick(0, oddsHeight, 30), options.Result.measure(f, t, area.W).size.Y-at.line.H
		at.banner = area.CutBottom(max(least, min(need, area.H-leastUnderResult)), gap)
		at.banner.H, at.line = at.line.Bottom()-at.banner.Y, geom.Rect{}
	case !f.Wide() && area.H >= leastForOdds:
		at.Odds = area.CutBottom(oddsHeight, gap)
	default: // the board finds room for them itself
		leastForBubble += oddsHeight
	}
	if bubble := t.bubbleHeight(f, area.W-headRoom); !f.Wide() && bubble > 0 && (t.narrated || area.H >= leastForBubble) {
		t.planBubbleRow(at, area.CutTop(bubble-gap, 0).Move(0, -gap))
		at.bubble.H += gap
	}
	at.mat = cutMatTop(f, options.Place, whole, &area)
	at.Board, at.Stage = area, area
}

func (t *Table) planSeatRows(f *ui.Frame, at *Places, area *geom.Rect, gap float64) {
	seats, columns := len(t.state.Players), 2
	if seats != 4 && seats > 2 {
		columns = 3
	}
	rows, height := geom.Rows(seats, columns), f.Pick(0, 58, ui.Target)
	if rows > 1 {
		height = f.Pick(0, 46, 40)
	}
	block := area.CutTop(float64(rows)*(height+gap)-gap, gap+2)
	for i := range seats {
		at.Seats[i] = block.Cell(i, columns, rows, gap)
	}
}
