package table

import (
	"slices"

	"lastone/engine"
	"lastone/internal/gfx/geom"
	"lastone/internal/ui"
)

// A seat that is lower than leastStanding has its figure on its plate, and not over it.
const leastStanding, lowSeat = 72, 40

// planParty shares out an area, and returns what draws the controls at its foot.
func (t *Table) planParty(f *ui.Frame, options *ViewOptions, at *Places, area geom.Rect) (drawControls func()) {
	const leastForAll, leastForTalk = 330, 130
	gap, seats := f.Pick(12, 8, 4), t.seatOrder(false)
	if f.Roomy() {
		at.seatInColumns(f, &area, seats)
	}
	drawButtons := options.cutButtons(f, &area)
	noted := !options.Note.Empty()
	if in := t.seatsIn(t.Snapshot()); noted && !f.Roomy() && area.H < leastForAll+100 && len(in) == 2 {
		seats = in // the coach speaks only of these
	}
	if f.Wide() && !f.Roomy() {
		at.seatInColumns(f, &area, seats)
	}
	drawAnswers := CutAnswers(f, &area, options.Answers, f.Pick(0.17, 0.13, 0.13))
	if noted {
		at.note = area.CutBottom(noteHeight(f, options.Note, area.W), gap)
	}
	if !options.Goal.Empty() && (!noted || area.H >= leastForAll) {
		at.goal = cutGoal(f, &area, options.Goal, gap/2)
	}
	if !f.Wide() {
		at.seatInRows(f, &area, seats)
	}
	if area.H >= leastForTalk {
		at.line = area.CutTop(t.partyTalkHeight(f, at), 0)
	}
	at.Board = area
	return func() {
		drawButtons()
		drawAnswers()
	}
}

// partyTalkHeight is the room over the board: for a bubble, unless each robot has room for its own.
func (t *Table) partyTalkHeight(f *ui.Frame, at *Places) float64 {
	if t.maySpeak() && slices.ContainsFunc(t.robots, func(g tableRobot) bool { return at.bubbles[g.seat].Empty() }) {
		return f.Pick(48, 42, 36) + bubbleTail
	}
	return f.Pick(26, 24, 20)
}

// seatInColumns seats the players up the left of an area and down its right.
func (at *Places) seatInColumns(f *ui.Frame, area *geom.Rect, seats []engine.Seat) {
	width, gap := geom.Clamp(area.W*0.19, 96, 260), f.Pick(10, 6, 4)
	left, right := area.CutLeft(width, f.Pick(30, 12, 8)), area.CutRight(width, f.Pick(30, 12, 8))
	onLeft := len(seats) / 2
	height := min((area.H+gap)/float64(len(seats)-onLeft)-gap, 300)
	for i, seat := range seats {
		column, rows, row := left, onLeft, onLeft-1-i
		if i >= onLeft {
			column, rows, row = right, len(seats)-onLeft, i-onLeft
		}
		at.seatAt(seat, column.Cell(row, 1, rows, gap).Within(width, height))
	}
}

// seatInRows has the first players, who are people, on the near side of the board, and the rest across it.
func (at *Places) seatInRows(f *ui.Frame, area *geom.Rect, seats []engine.Seat) {
	gap, near := f.Pick(0, 8, 4), len(seats)/2
	if len(seats) == 2 {
		near = 0
	}
	far, own := min(area.H*0.24, 220), min(area.H*0.2, 200)
	if far < leastStanding {
		far = lowSeat
	}
	if own < leastStanding+12 {
		own = lowSeat
	}
	across := area.CutTop(far, gap/2)
	for i, seat := range seats[near:] {
		at.seatAt(seat, across.Cell(i, len(seats)-near, 1, gap))
	}
	if near > 0 {
		row := area.CutBottom(own, gap)
		for i, seat := range seats[:near] {
			at.seatAt(seat, row.Cell(near-1-i, near, 1, gap))
		}
	}
}

// seatAt fills a cell with a seat's plate, figure and purse, and with room for a bubble if it is large.
func (at *Places) seatAt(seat engine.Seat, cell geom.Rect) {
	const widestPlate, tallestFigure, leastForBubble, bubbleRoom = 236, 200, 190, 64
	cell = cell.Within(widestPlate, cell.H)
	if cell.H < leastStanding {
		at.Seats[seat] = cell
		size := min(cell.H-4, cell.W*0.3)
		at.Figures[seat] = cell.At(0, 0.5).Move(4+size/2, 0).Square(size)
		at.Purses[seat] = cell.At(1, 0).Move(-26, -2).Box(40, 13)
		return
	}
	plate := cell.CutBottom(geom.Clamp(cell.H*0.3, lowSeat, 60), 0)
	size := min(cell.H+4, cell.W, tallestFigure)
	if cell.H >= leastForBubble && cell.W >= leastForBubble {
		size = min(size, cell.H-bubbleRoom/2)
		at.bubbles[seat] = geom.Rect{X: cell.X, Y: plate.Y - size - bubbleRoom/2, W: cell.W, H: bubbleRoom}
	}
	at.Seats[seat], at.Figures[seat] = plate, plate.At(0.5, 0).Move(0, 3-size/2).Square(size)
	pebble := geom.Clamp(size*0.17, 13, 26)
	width := max(plate.W/2-size*0.36, 2*pebble)
	at.Purses[seat] = geom.Rect{X: plate.Right() - width - 4, Y: plate.Y - pebble, W: width, H: pebble}
}
