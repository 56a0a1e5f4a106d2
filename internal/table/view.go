package table

import (
	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/talk"
	"lastone/internal/ui"
)

// Surroundings are what a screen puts round its table.
type Surroundings struct {
	Buttons    []ui.Button
	Strip      func(r geom.Rect) // an optional row above the buttons
	Note       lang.Text         // the coach's words
	NoteLeads  bool              // the note is the screen's point, so it stays by the buttons
	Odds       bool
	Wins       []int // each seat's, in a series
	WinsNeeded int
	Hands      Hands            // if pieces may be pointed at
	Above      func(at *Places) // drawn over the board
}

// Places are where the parts of a table go. An empty one is left out.
type Places struct {
	Board, Odds geom.Rect
	Seats       [engine.MaxPlayers]geom.Rect
	Purses      [engine.MaxPlayers]geom.Rect // the part of a seat that its board fills

	// A board may change these as it draws.
	Stage       geom.Rect // the part of the board that a result may cover
	ResultShare float64   // how far down the stage's spare height a result stands
	TellsMove   bool      // it spells out the last move, so the talk need not
	Reach       Reach
	Flinch      float64                           // from 0 to 1: everyone ducks
	Soot        [engine.MaxPlayers]float64        // from 0 to 1: how black a seat's player is
	Prize       func(at geom.Point, size float64) // draws what the winner holds up

	note, talk, line geom.Rect
}

// A Reach is a robot's hand on its way to the board.
type Reach struct {
	To    geom.Point
	Share float64 // 0 at the robot, 1 at To
}

// View draws the table and its surroundings in an area.
func (t *Table) View(f *ui.Frame, area geom.Rect, around Surroundings) {
	at := Places{ResultShare: 0.5}
	if f.Wide() {
		t.planSide(f, &around, &at, area.CutRight(min(area.W*0.34, f.Pick(300, 270, 250)), f.Pick(28, 16, 10)))
	}
	drawButtons := f.ButtonRow(&area, around.Buttons)
	var strip geom.Rect
	if around.Strip != nil {
		strip = area.CutBottom(f.Pick(64, 60, 48), f.Pick(12, 8, 4))
	}
	t.planMain(f, &around, &at, area)

	s := t.Snapshot()
	s.Odds = around.Odds
	for i := range s.State.Players {
		at.Purses[i] = drawSeat(f, s, engine.Seat(i), t.Board.Seat(s, engine.Seat(i)), at.Seats[i])
	}
	for seat, wins := range around.Wins {
		drawWins(f, at.Seats[seat], talk.Name(t.rules, engine.Seat(seat)), wins, around.WinsNeeded)
	}
	if !around.Note.Empty() {
		f.Panel(at.note)
		f.Outline(at.note, f.Radius(), 1.5, f.Theme.Accent)
		f.Paragraph(at.note.Inset(notePadding(f), notePadding(f)*0.6), around.Note, noteType(f))
	}
	if !at.talk.Empty() {
		t.drawTalk(f, at.talk)
	}
	if around.Strip != nil {
		around.Strip(strip)
	}
	drawButtons()
	t.Board.Draw(f, s, &at, around.Hands)
	if at.talk.Empty() {
		t.drawLatest(f, &at)
	}
	if around.Above != nil {
		around.Above(&at)
	}
}

func noteType(f *ui.Frame) ui.Type { return ui.Type{Size: f.Pick(20, 17, 14), Weight: fonts.Medium} }

func notePadding(f *ui.Frame) float64 { return f.Pick(18, 14, 9) }

func noteHeight(f *ui.Frame, note lang.Text, width float64) float64 {
	return f.Height(note, noteType(f), width-2*notePadding(f)) + 1.2*notePadding(f) + 1
}

// planSide fills the column beside the board: seats first, then whatever else has room.
func (t *Table) planSide(f *ui.Frame, around *Surroundings, at *Places, side geom.Rect) {
	const leastTalk = 110
	seats, gap := float64(len(t.state.Players)), f.Pick(12, 8, 5)
	height := geom.Clamp(side.H*0.56/seats-gap, ui.Target, f.Pick(76, 64, 50))
	for i := range t.state.Players {
		at.Seats[i] = side.CutTop(height, gap)
	}
	need := noteHeight(f, around.Note, side.W)
	if !around.Note.Empty() && need <= side.H && (!around.NoteLeads || !f.Roomy()) {
		at.note = side.CutTop(need, gap)
	}
	if around.Odds && side.H >= 130 {
		chart := 230.0
		if side.H < chart+gap+leastTalk {
			chart = side.H
		}
		at.Odds = side.CutTop(chart, gap)
	}
	if side.H >= leastTalk {
		at.talk = side
	}
}

// planMain shares out the rest, and finds room for what the side column could not hold.
func (t *Table) planMain(f *ui.Frame, around *Surroundings, at *Places, area geom.Rect) {
	gap := f.Pick(12, 10, 4)
	if seats := len(t.state.Players); !f.Wide() {
		columns := 2
		if seats != 4 && seats > 2 {
			columns = 3
		}
		rows, height := geom.Rows(seats, columns), f.Pick(0, 62, ui.Target)
		if rows > 1 {
			height = f.Pick(0, 50, 40)
		}
		block := area.CutTop(float64(rows)*(height+gap)-gap, gap+6)
		for i := range seats {
			at.Seats[i] = block.Cell(i, columns, rows, gap)
		}
	}
	if !around.Note.Empty() && at.note.Empty() {
		at.note = area.CutBottom(max(noteHeight(f, around.Note, area.W), f.Pick(76, 0, 0)), gap)
	}
	if at.talk.Empty() {
		at.line = area.CutBottom(f.Pick(34, 48, 40), 0).Move(0, f.Pick(6, 0, 0))
	}
	if around.Odds && !f.Wide() && area.H >= 420 {
		at.Odds = area.CutBottom(geom.Clamp(area.H-310, 116, 200), gap)
	}
	at.Board, at.Stage = area, area
}
