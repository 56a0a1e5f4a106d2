package scenes

import (
	"strconv"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/geom"
	"lastone/internal/pixels"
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
	odds            bool
	take            func(n int)
	above           func(board geom.Rect) // drawn over the board
}

// places are where the parts of a table go. An empty one is left out.
type places struct {
	board, note, chart, talk, line geom.Rect
	seats                          [engine.MaxPlayers]geom.Rect
	purses                         [engine.MaxPlayers]geom.Rect // the part of a seat that its board fills
}

func (t *table) view(f *ui.Frame, s tableScene) {
	if s.title == "" {
		s.title, s.subtitle = talk.Title(t.rules.Game), t.voice.Goal()
	}
	t.app.surround(f, chrome{clothOf(t.rules.Game), s.title, s.subtitle, s.actions}, func(area geom.Rect) {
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
			s.above(at.board)
		}
	})
}

func noteType(f *ui.Frame) ui.Type { return ui.Type{Size: f.Pick(19, 17, 14), Weight: fonts.Medium} }

func notePadding(f *ui.Frame) float64 { return f.Pick(18, 14, 9) }

func noteHeight(f *ui.Frame, note string, width float64) float64 {
	return f.Height(note, noteType(f), width-2*notePadding(f)) + 1.2*notePadding(f) + 1
}

// planSide fills the column beside the board: seats first, then whatever else has room.
func (t *table) planSide(f *ui.Frame, s *tableScene, at *places, side geom.Rect) {
	seats, gap := float64(len(t.state.Players)), f.Pick(12, 8, 5)
	height := geom.Clamp(side.H*0.56/seats-gap, ui.Target, f.Pick(76, 64, 50))
	for i := range t.state.Players {
		at.seats[i] = side.CutTop(height, gap)
	}
	if need := noteHeight(f, s.note, side.W); s.note != "" && need <= side.H {
		at.note = side.CutTop(need, gap)
	}
	if s.odds && side.H >= 130 {
		at.chart = side.CutTop(min(side.H, 260), gap)
	}
	if side.H >= 110 {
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
		at.note = area.CutBottom(noteHeight(f, s.note, area.W), gap)
	}
	if at.talk.Empty() {
		at.line = area.CutBottom(f.Pick(30, 40, 36), 0)
	}
	if s.odds && !f.Wide() && area.H >= 420 {
		at.chart = area.CutBottom(geom.Clamp(area.H-310, 116, 200), gap)
	}
	at.board = area
}

// drawTalk shows as many of the latest lines as fit. Screen readers have them all in their log.
func (t *table) drawTalk(f *ui.Frame, at *places) {
	if at.talk.Empty() {
		if len(t.talk) > 0 {
			f.Wrapped(at.line, t.talk[len(t.talk)-1], ui.Type{Size: f.Pick(19, 18, 15), Weight: fonts.Medium, Align: ui.Centre, Elides: true})
		}
		return
	}
	f.Panel(at.talk)
	room := at.talk.Inset(f.Pick(20, 14, 10), f.Pick(12, 10, 6))
	f.Text(room.CutTop(24, f.Pick(6, 2, 0)), "TABLE TALK", ui.Type{Size: 14, Weight: fonts.Medium, Colour: f.Theme.Quiet})
	style := func(i int) ui.Type {
		if i == len(t.talk)-1 {
			return ui.Type{Size: f.Pick(16, 15, 14), Weight: fonts.Bold, Elides: true}
		}
		return ui.Type{Size: f.Pick(16, 15, 14), Colour: f.Theme.Quiet, Elides: true}
	}
	height := func(i int) float64 { return f.Height(t.talk[i], style(i), room.W) + f.Pick(8, 6, 3) }
	first := len(t.talk)
	for spare := room.H; first > 0 && (first == len(t.talk) || height(first-1) <= spare); first-- {
		spare -= height(first - 1)
	}
	for i := first; i < len(t.talk); i++ {
		f.Wrapped(room.CutTop(height(i), 0), t.talk[i], style(i))
	}
}

// seatStatus is the line under a seat's name, with a short form for a narrow seat.
func (t *table) seatStatus(seat engine.Seat, odds bool) (status, short string) {
	for _, winner := range t.state.Winners {
		if winner == seat {
			return "Winner", "Won"
		}
	}
	switch toMove := seat == t.state.Turn && !t.state.Over(); {
	case odds && !t.state.Over():
		chance := talk.Percent(t.chart.latest(t.match, t.shown)[seat])
		return chance + " to win or tie", chance
	case toMove && t.rules.IsComputer(seat):
		return "Thinking…", ""
	case toMove:
		return "Your turn", "Turn"
	case t.rules.IsComputer(seat):
		return talk.Capital(t.rules.Level.String()), ""
	default:
		return "", ""
	}
}

func (t *table) drawSeats(f *ui.Frame, at *places, odds bool) {
	for i, player := range t.state.Players {
		seat, r, colour := engine.Seat(i), at.seats[i], pixels.Seat(i).Colour()
		status, short := t.seatStatus(seat, odds)
		statusType := ui.Type{Size: geom.Clamp(float64(int(r.H*0.21)), 14, 16), Weight: fonts.Medium, Colour: f.Theme.Quiet}
		f.Panel(r)
		if t.state.Over() && status != "" && short != "" || !t.state.Over() && seat == t.state.Turn {
			f.Highlight(r, colour)
			statusType.Colour = colour
		}
		spoken := player.Name + ". " + status
		if t.rules.Game == engine.Dice {
			spoken = player.Name + ": " + talk.Count(player.Points, "point") + ". " + status
		}
		f.Speak(ui.RoleText, r, spoken)

		narrow := r.W < 200
		room, token := r.Inset(geom.Clamp(r.W*0.055, 6, 16), 0), min(r.H*0.52, r.W*0.19)
		drawToken(f, seat, room.CutLeft(token, token*0.28).Centre(), token, 0)
		lines := room.Within(room.W, min(r.H-6, 54))
		switch {
		case t.rules.Game == engine.Dice && narrow:
			below := lines.Cell(1, 1, 2, 0)
			at.purses[i] = below.CutRight(f.Width(strconv.Itoa(topSquare(t.rules)), ui.Type{Size: 16, Weight: fonts.Bold}), 2)
			lines = lines.Cell(0, 1, 2, 0)
			if f.Width(short, statusType) <= below.W {
				f.Text(below, short, statusType)
			}
			status = ""
		case t.rules.Game == engine.Dice:
			at.purses[i] = lines.CutRight(r.W*0.2, 4)
		case narrow: // the pile hangs over the edge
			at.purses[i] = geom.Rect{X: r.X + 12, Y: r.Bottom() - 8, W: r.W - 24, H: 17}
		default:
			at.purses[i] = lines.CutRight(r.W*0.33, 4).Within(r.W, r.H*0.4)
		}
		if status != "" {
			if f.Width(status, ui.Type{Size: ui.SmallestText, Weight: fonts.Medium}) > lines.W {
				status = short
			}
			f.Text(lines.CutBottom(lines.H*0.46, 0), status, statusType)
		}
		f.Text(lines, player.Name, ui.Type{Size: geom.Clamp(float64(int(r.H*0.3)), 15, 22), Weight: fonts.Bold, Elides: true})
	}
}
