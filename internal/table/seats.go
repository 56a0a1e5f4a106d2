package table

import (
	"math"
	"slices"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/talk"
	"lastone/internal/ui"
	"lastone/sprites"
)

// name is what stands on a seat.
func (t *Table) name(seat engine.Seat) lang.Text {
	if g, ok := t.robotAt(seat); ok && t.rules.Occupant(seat).Kind != engine.NamedRobot {
		return g.Name()
	}
	return talk.Name(t.rules, seat)
}

// seatStatus is the line under a seat's name, with a short form for a narrow seat.
func (t *Table) seatStatus(s Snapshot, seat engine.Seat, facts SeatFacts, playing bool) (status, short lang.Text) {
	_, isRobot := t.robotAt(seat)
	switch toMove := seat == s.State.Turn && !s.State.Over(); {
	case slices.Contains(s.State.Winners, seat):
		return lang.T("seat.winner"), lang.T("seat.winner-short")
	case !facts.Status.Empty():
		return facts.Status, facts.Short
	case toMove && s.Rules.IsComputer(seat) && s.Length > 0:
		return lang.T("seat.thinking"), lang.Text{}
	case toMove && !s.Rules.IsComputer(seat) && playing && !s.Moving:
		return lang.T("seat.turn"), lang.T("seat.turn-short")
	case isRobot: // which is what the talk calls it
		return lang.T("seat.computer"), lang.Text{}
	case s.Rules.IsComputer(seat):
		return talk.Opponent(s.Rules), lang.Text{}
	default:
		return lang.Text{}, lang.Text{}
	}
}

// drawSeat draws a seat, and notes the room that it leaves for its player's figure and for the board to fill.
func (t *Table) drawSeat(f *ui.Frame, s Snapshot, at *Places, seat engine.Seat, playing bool) {
	r, facts := at.Seats[seat], t.Board.Seat(s, seat)
	name, colour := t.name(seat), t.Tokens.Colour(seat).Colour()
	status, short := t.seatStatus(s, seat, facts, playing)
	statusType := ui.Type{Size: geom.Clamp(math.Floor(r.H*0.21), 14, 16), Weight: fonts.Medium, Colour: f.Theme.Quiet}
	f.Panel(r)
	if slices.Contains(s.State.Winners, seat) || !s.State.Over() && seat == s.State.Turn {
		f.Highlight(r, colour)
		statusType.Colour = colour
	}
	f.Speak(ui.RoleText, r, lang.Phrases(facts.Spoken.Or(name), status))

	narrow := r.W < 200
	room := r.Inset(geom.Clamp(r.W*0.055, 6, 16), 0)
	t.planFigure(at, seat, &room, facts.Widest > 0)
	lines := room.Within(room.W, min(r.H-6, 54))
	var below, purse geom.Rect
	switch {
	case facts.Widest > 0 && narrow:
		below, status = lines.CutBottom(lines.H/2, 0), short
		purse = below.CutRight(f.Width(lang.Number(facts.Widest), ui.Type{Size: 16, Weight: fonts.Bold}), 2)
	case facts.Widest > 0:
		purse = lines.CutRight(r.W*0.2, 4)
	case narrow: // the pieces share the second line
		below = lines.CutBottom(lines.H*0.46, 0)
		purse = below.CutRight(max(below.W-72, 24), 0).Within(r.W, f.Pick(0, 20, 14))
	default:
		purse = lines.CutRight(r.W*0.33, 4).Within(r.W, r.H*0.4)
	}
	if !narrow && !status.Empty() {
		below = lines.CutBottom(lines.H*0.46, 0)
	}
	f.Text(below, f.FirstFitting(below.W, statusType, status, short), statusType)
	drawName(f, lines, name, ui.Type{Size: geom.Clamp(math.Floor(r.H*0.3), 15, 22), Weight: fonts.Bold})
	at.Purses[seat] = purse
}

// planFigure cuts a seat's token or head off its room. A robot keeps its token only if that is also on the board.
func (t *Table) planFigure(at *Places, seat engine.Seat, room *geom.Rect, onBoard bool) {
	r := at.Seats[seat]
	token := min(r.H*0.56, r.W*0.19)
	switch i := slices.IndexFunc(t.robots, func(g tableRobot) bool { return g.seat == seat }); {
	case i >= 0 && !at.large:
		head := min(r.H-4, r.W*0.28)
		at.figures[i] = room.CutLeft(head-4, 5).Centre().Move(-2, 0).Square(head)
		if onBoard {
			at.tokens[seat] = at.figures[i].At(0.12, 0.88).Square(head * 0.42)
		}
	case i < 0 || onBoard:
		at.tokens[seat] = room.CutLeft(token, token*0.28).Centre().Square(token)
	}
}

// drawWins hangs a medal on a seat's top edge for each game that a series needs, gold once it is won.
func drawWins(f *ui.Frame, seat geom.Rect, name lang.Text, wins, needed int) {
	size := f.Pick(20, 17, 14)
	f.Speak(ui.RoleText, seat, lang.T("seat.wins").With("name", name).N(wins).Int("needed", needed))
	for i := range needed {
		medal := seat.At(1, 0).Move(-f.Radius()-size*1.15*float64(needed-1-i)-size/4, f.Pick(1, -3, -2)).Square(size)
		f.Mark(canvas.Disc, medal, f.Theme.OnCap, canvas.Look{})
		if i < wins {
			f.Sprite(sprites.Coin, 0, medal, canvas.Look{})
		} else {
			f.Mark(canvas.Ring, medal, f.Theme.Quiet, canvas.Look{})
		}
	}
}
