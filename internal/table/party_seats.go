package table

import (
	"math"
	"slices"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
	"lastone/sprites"
)

// drawPlate draws a party's seat: a name over a line, and a light behind whoever is to move.
func (t *Table) drawPlate(f *ui.Frame, s Snapshot, at *Places, seat engine.Seat, options *ViewOptions) {
	r, figure, facts := at.Seats[seat], at.Figures[seat], t.Board.Seat(s, seat)
	if r.Empty() {
		return
	}
	name, colour := t.name(seat), t.Tokens.Colour(seat).Colour()
	status, short := t.seatStatus(s, seat, facts, options.Controller != nil)
	nameType := ui.Type{Size: geom.Clamp(math.Floor(r.H*0.38), 15, 23), Weight: fonts.Bold, Align: ui.Centre}
	statusType := ui.Type{
		Size: geom.Clamp(math.Floor(r.H*0.27), 14, 16), Weight: fonts.Medium, Colour: f.Theme.Quiet, Align: ui.Centre,
	}
	lit := slices.Contains(s.State.Winners, seat) || !s.State.Over() && seat == s.State.Turn && !facts.Out
	if facts.Out && figure.Y < r.Y { // the scorch
		Glow(f, figure.At(0.5, 0.6).Square(figure.W*1.5), pixels.Black.Alpha(0.7))
	}
	if lit {
		Glow(f, figure.At(0.5, 0.56).Square(figure.W*1.6), colour.Alpha(0.85))
	}
	f.Panel(r)
	switch {
	case lit:
		f.Highlight(r, colour)
		statusType.Colour = colour
	case facts.Out:
		nameType.Colour = f.Theme.Quiet
	}
	f.Speak(ui.RoleText, r, lang.Phrases(name, status))
	lines := r.Inset(min(r.W*0.05, 10), r.H*0.08).Move(0, -1.5) // the descenders keep clear of the outline
	if figure.Y >= r.Y {
		lines.CutLeft(figure.Right()-lines.X, 2)
	}
	status = f.FirstFitting(lines.W, statusType, status, short)
	if !status.Empty() {
		f.Text(lines.CutBottom(lines.H*0.46, 0), status, statusType)
	}
	drawName(f, lines, name, nameType)
}

// drawGuests shows everyone at a party, and crowns the winner.
func (t *Table) drawGuests(f *ui.Frame, s Snapshot, at *Places) {
	const leastWhole = 64
	for _, seat := range t.seatOrder(false) {
		figure := at.Figures[seat]
		switch g, isRobot := t.robotAt(seat); {
		case figure.Empty():
		case isRobot:
			at.large = figure.H >= leastWhole
			t.drawRobot(f, s, at, g, figure)
		default:
			if figure.H >= leastWhole {
				figure = figure.At(0.5, 0.54).Square(figure.H * 0.74)
			} else {
				figure = figure.Inset(figure.W*0.08, figure.H*0.08)
			}
			drawGuest(f, seat, figure, at.Acts[seat])
			if slices.Contains(s.State.Winners, seat) {
				crown := figure.At(0.62, 0).Square(figure.W * 0.56)
				f.Sprite(sprites.Crown, 0, crown, canvas.Look{Angle: 0.25})
			}
		}
	}
}

// partyPose is the pose that a robot's act asks for.
func (t *Table) partyPose(s Snapshot, seat engine.Seat, act Act) robots.Pose {
	speaks := !t.words.Empty() && t.robots[t.speaker].seat == seat
	switch {
	case act.Duck > 0:
		return robots.Pose{Mood: robots.Flinching, Age: act.Duck * robots.GestureTime}
	case act.Dread:
		return robots.Pose{Mood: robots.Worried, Age: math.Mod(s.Time, robots.GestureTime/2)}
	case speaks && t.occasion == robots.Cheer:
		return robots.Pose{Mood: robots.Rooting, Age: min(s.Rested+s.Time, robots.GestureTime)}
	default:
		return robots.Pose{Mood: robots.Sooty, Age: min(act.Blown, robots.GestureTime)}
	}
}

// drawGuest draws a person's token, which ducks, or is blown head over heels and comes down with a sooty face.
func drawGuest(f *ui.Frame, seat engine.Seat, spot geom.Rect, act Act) {
	size, centre := spot.W, spot.Centre()
	if f.ReducedMotion && act.Blown > 0 {
		act.Blown = math.Inf(1)
	}
	switch {
	case act.Blown > 0:
		flight := anim.Span(act.Blown, 0, 1.5)
		height := size * (1.3*anim.Arc(flight) + 0.16*anim.Arc(anim.Span(act.Blown, 1.5, 0.3)))
		CastShadow(f, centre, size, height, 0)
		drawSootyToken(f, seat, centre.Move(0, -height), size, 0.2+6*math.Pi*(anim.InOut(flight)-1))
		for i := range 3 {
			risen := anim.Out(anim.Span(act.Blown, 1.5+0.15*float64(i), 0.45))
			puff := spot.At(0.88+0.1*float64(i%2), 0.25-(0.12+0.15*float64(i))*risen).Square(size * (0.36 - 0.08*float64(i)))
			f.Sprite(sprites.Cloud, i%2, puff, canvas.Look{Tint: pixels.Hex(0xa8a2ae).Colour(), Fade: 1 - 0.85*risen})
		}
	case act.Duck > 0 && !f.ReducedMotion:
		CastShadow(f, centre, size, 0, 0)
		centre = centre.Move(size*0.06*anim.Wobble(act.Duck, 3), size*0.2*act.Duck)
		f.Sprite(sprites.Token, int(seat), centre.Square(size), canvas.Look{}.Scaled(1+0.12*act.Duck, 1-0.36*act.Duck))
	case act.Dread: // a bead of sweat
		DrawToken(f, seat, centre, size, 0)
		for i, bead := range []float64{0.08, 0.13, 0.18} {
			f.Mark(canvas.Disc, spot.At(0.9, 0.08+0.05*float64(i)).Square(size*bead), pixels.Hex(0xbfe9ff).Colour(), canvas.Look{})
		}
	default:
		DrawToken(f, seat, centre, size, 0)
	}
}

// drawSootyToken gives a blackened token crossed eyes, and hair that stands on end.
func drawSootyToken(f *ui.Frame, seat engine.Seat, centre geom.Point, size, angle float64) {
	soot, white := pixels.Hex(0x26212b), pixels.Hex(0xfbf3df).Colour()
	at := func(x, y float64) geom.Point {
		p := geom.Pt(x, y)
		return centre.Add(geom.Polar(p.Len()*size, p.Angle()+angle))
	}
	for i := range 7 {
		way := geom.Polar(1, -math.Pi/2+0.3*float64(i-3))
		length := 0.6 + 0.07*float64(i%2)
		f.Line(at(way.X*0.4, way.Y*0.4), at(way.X*length, way.Y*length), max(size*0.04, 1.5), pixels.Hex(0x9a93a0).Colour())
	}
	f.Sprite(sprites.Token, int(seat), centre.Square(size), canvas.Look{Tint: pixels.Hex(0xb8b0ac).Colour(), Angle: angle})
	f.Mark(canvas.Disc, centre.Square(size*0.62), soot.Colour(), canvas.Look{})
	f.Sprite(sprites.Soot, 0, centre.Square(size*1.3), canvas.Look{Angle: angle})
	for _, side := range []float64{-1, 1} {
		f.Mark(canvas.Cross, at(side*0.16, -0.07).Square(size*0.26), white, canvas.Look{Angle: angle})
	}
	f.Mark(canvas.Disc, at(0, 0.19).Square(size*0.17), white, canvas.Look{})
	f.Mark(canvas.Disc, at(0, 0.19).Square(size*0.1), soot.Colour(), canvas.Look{})
}
