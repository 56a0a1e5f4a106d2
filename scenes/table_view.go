package scenes

import (
	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/gfx/geom"
	"lastone/internal/talk"
	"lastone/internal/ui"
)

// tableScene is what a scene puts round its table.
type tableScene struct {
	title, subtitle string // the game's own, if empty
	actions         []ui.Button
	buttons         []ui.Button
	strip           func(r geom.Rect) // an optional row above the buttons
	note            string            // the coach's words
	noteLeads       bool              // the note is the scene's point, so it stays by the buttons
	odds            bool
	take            func(n int)
	above           func(board geom.Rect) // drawn over the board
}

// places are where the parts of a table go. An empty one is left out.
type places struct {
	board, note, chart, talk, line geom.Rect
	stage                          geom.Rect // the part of the board that a result may cover
	seats                          [engine.MaxPlayers]geom.Rect
	purses                         [engine.MaxPlayers]geom.Rect // the part of a seat that its board fills
}

func (t *table) view(f *ui.Frame, s tableScene) {
	if s.title == "" {
		s.title, s.subtitle = talk.Title(t.rules.Game), t.voice.Goal()
	}
	t.app.surround(f, chrome{cloth: clothOf(t.rules.Game), title: s.title, subtitle: s.subtitle, actions: s.actions}, func(area geom.Rect) {
		var at places
		if f.Wide() {
			t.planSide(f, &s, &at, area.CutRight(min(area.W*0.34, f.Pick(300, 270, 250)), f.Pick(28, 16, 10)))
		}
		drawButtons := buttonRow(f, &area, s.buttons)
		var strip geom.Rect
		if s.strip != nil {
			strip = area.CutBottom(f.Pick(64, 60, 48), f.Pick(12, 8, 4))
		}
		t.planMain(f, &s, &at, area)

		t.drawSeats(f, &at, s.odds)
		if s.note != "" {
			f.Panel(at.note)
			f.Outline(at.note, f.Radius(), 1.5, f.Theme.Accent)
			f.Paragraph(at.note.Inset(notePadding(f), notePadding(f)*0.6), s.note, noteType(f))
		}
		if !at.chart.Empty() {
			t.chart.draw(f, at.chart, t.match, t.shown, -1)
		}
		t.drawTalk(f, &at)
		if s.strip != nil {
			s.strip(strip)
		}
		drawButtons()
		t.board.draw(f, &at, s.take)
		if s.above != nil {
			s.above(at.stage)
		}
	})
}

func noteType(f *ui.Frame) ui.Type { return ui.Type{Size: f.Pick(20, 17, 14), Weight: fonts.Medium} }

func notePadding(f *ui.Frame) float64 { return f.Pick(18, 14, 9) }

func noteHeight(f *ui.Frame, note string, width float64) float64 {
	return f.Height(note, noteType(f), width-2*notePadding(f)) + 1.2*notePadding(f) + 1
}

// planSide fills the column beside the board: seats first, then whatever else has room.
func (t *table) planSide(f *ui.Frame, s *tableScene, at *places, side geom.Rect) {
	const leastTalk = 110
	seats, gap := float64(len(t.state.Players)), f.Pick(12, 8, 5)
	height := geom.Clamp(side.H*0.56/seats-gap, ui.Target, f.Pick(76, 64, 50))
	for i := range t.state.Players {
		at.seats[i] = side.CutTop(height, gap)
	}
	if need := noteHeight(f, s.note, side.W); s.note != "" && need <= side.H && (!s.noteLeads || !f.Roomy()) {
		at.note = side.CutTop(need, gap)
	}
	if s.odds && side.H >= 130 {
		chart := 230.0
		if side.H < chart+gap+leastTalk {
			chart = side.H
		}
		at.chart = side.CutTop(chart, gap)
	}
	if side.H >= leastTalk {
		at.talk = side
	}
}

// planMain shares out the rest, and finds room for what the side column could not hold.
func (t *table) planMain(f *ui.Frame, s *tableScene, at *places, area geom.Rect) {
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
			at.seats[i] = block.Cell(i, columns, rows, gap)
		}
	}
	if s.note != "" && at.note.Empty() {
		at.note = area.CutBottom(max(noteHeight(f, s.note, area.W), f.Pick(76, 0, 0)), gap)
	}
	if at.talk.Empty() {
		at.line = area.CutBottom(f.Pick(34, 48, 40), 0).Move(0, f.Pick(6, 0, 0))
	}
	if s.odds && !f.Wide() && area.H >= 420 {
		at.chart = area.CutBottom(geom.Clamp(area.H-310, 116, 200), gap)
	}
	at.board, at.stage = area, area
}
