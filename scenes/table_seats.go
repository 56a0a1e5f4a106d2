package scenes

import (
	"slices"
	"strconv"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/talk"
	"lastone/internal/ui"
)

// seatStatus is the line under a seat's name, with a short form for a narrow seat.
func (t *table) seatStatus(seat engine.Seat, odds bool) (status, short string) {
	switch toMove := seat == t.state.Turn && !t.state.Over(); {
	case slices.Contains(t.state.Winners, seat):
		return "Winner", "Won"
	case odds && !t.state.Over():
		chance := talk.Percent(t.chart.latest(t.match, t.shown)[seat])
		return chance + " to win or tie", chance
	case toMove && t.rules.IsComputer(seat) && t.act != nil:
		return "Thinking…", ""
	case toMove && !t.rules.IsComputer(seat):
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
		if slices.Contains(t.state.Winners, seat) || !t.state.Over() && seat == t.state.Turn {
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
		case narrow: // the pile shares the second line
			below := lines.CutBottom(lines.H*0.46, 0)
			at.purses[i] = below.CutRight(below.W-66, 0).Within(r.W, f.Pick(0, 20, 14))
			f.Text(below, ui.Either(f.Width(status, statusType) <= below.W, status, short), statusType)
			status = ""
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
