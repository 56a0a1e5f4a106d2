package pile

import (
	"math"

	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/table"
	"lastone/sprites"
)

// takerColour is the colour of a seat's takes. Gold pieces stand out on both.
func takerColour(seat engine.Seat) pixels.Colour {
	return [...]pixels.Hex{0x35a3ea, 0xf5704f}[seat%2].Colour()
}

// figure draws a number or a sign round a point.
func (s onePileScene) figure(at geom.Point, text lang.Text, size float64, ink pixels.Colour) {
	game.DrawFigure(s.f, at, text, size, ink)
}

// A term is one figure or sign of a sum.
type term struct {
	text lang.Text
	ink  pixels.Colour
}

// drawTerms sets terms one by one, so that they run from the left in every language.
func (s onePileScene) drawTerms(at geom.Point, size float64, terms []term) {
	style := game.FigureType(size, pixels.Colour{})
	gap := style.Size * 0.28
	width := -gap
	for _, t := range terms {
		width += s.f.Width(t.text, style) + gap
	}
	at.X -= width / 2
	for _, t := range terms {
		own := s.f.Width(t.text, style)
		s.figure(at.Move(own/2, 0), t.text, size, t.ink)
		at.X += own + gap
	}
}

// drawPiece draws the piece that is on top when so many are left.
func (s onePileScene) drawPiece(at geom.Point, size float64, count int) {
	size = math.Floor(size)
	switch {
	case count == 1 && s.spare() == 1:
		drawBombEmblem(s.f, at, size)
	case s.spare() == 1 && s.view.Props.Piece == nil:
		drawPebble(s.f, piece{index: count, at: at, size: size})
	default:
		pieceOf(s.view.Props, s.own)(s.f, at, size, count == 1)
	}
}

func (s onePileScene) drawFace(at geom.Point, size float64, seat engine.Seat) {
	box := at.Square(math.Floor(size))
	switch {
	case s.view.Props.Face != nil:
		s.view.Props.Face(s.f, box, seat)
	case seat == engine.Computer && s.rules.Level != engine.Human:
		robot(s.rules, seat).DrawHead(s.f, box, robots.Pose{})
	default:
		table.DrawToken(s.f, seat, at, box.W*0.8, 0)
	}
}

// drawPlayer draws a face on a disc of its colour, with a crown if it has won.
func (s onePileScene) drawPlayer(at geom.Point, size float64, seat engine.Seat, crowned bool) {
	s.f.Mark(canvas.Disc, at.Square(size), takerColour(seat).Lit(0.4), canvas.Look{})
	s.f.Outline(at.Square(size), size/2, max(size*0.05, 1.5), takerColour(seat))
	s.drawFace(at, size*0.84, seat)
	if crowned {
		s.f.Sprite(sprites.Crown, 0, at.Move(size*0.42, -size*0.3).Square(size*0.66), canvas.Look{Angle: 0.6})
	}
}

// drawCapsule draws the bed of a take.
func (s onePileScene) drawCapsule(r geom.Rect, colour pixels.Colour) {
	s.f.Gradient(r, min(r.W, r.H)/2, colour, colour.Lit(0.8))
}

// drawLane draws the side of a picture that belongs to a seat.
func (s onePileScene) drawLane(r geom.Rect, seat engine.Seat) {
	s.f.Fill(r, 12, pixels.Black.Alpha(0.22))
	s.f.Fill(r.At(0, 0.5).Move(2, 0).Box(4, r.H-16), 2, takerColour(seat))
}

// drawFrame draws the line round pieces that belong together.
func (s onePileScene) drawFrame(r geom.Rect, colour pixels.Colour) {
	radius := min(r.W, r.H) / 2
	s.f.Fill(r, radius, pixels.White.Alpha(0.09))
	s.f.Outline(r, radius, geom.Clamp(radius*0.07, 1.5, 3), colour)
}

func (s onePileScene) drawArrowhead(tip geom.Point, angle, size float64, colour pixels.Colour) {
	s.f.Mark(canvas.Play, tip.Square(size), colour, canvas.Look{Angle: angle})
}

func (s onePileScene) drawArrow(from, to geom.Point, width float64, colour pixels.Colour) {
	s.f.Line(from, to, width, colour)
	s.drawArrowhead(to, to.Sub(from).Angle(), width*4.5, colour)
}

// drawGate draws a shut gate with a sign of no entry.
func (s onePileScene) drawGate(at geom.Point, size float64) {
	wood, r := pixels.Hex(0xf3dfb6).Colour(), at.Box(size*1.2, size*0.9)
	for _, v := range []float64{0.25, 0.75} {
		s.f.Line(r.At(0, v), r.At(1, v), size*0.11, wood)
	}
	for _, u := range []float64{0, 1} {
		s.f.Fill(r.At(u, 0.5).Box(size*0.15, r.H), size*0.07, wood.Lit(0.85))
	}
	s.f.Mark(canvas.Disc, at.Square(size*0.78), pixels.White.Colour(), canvas.Look{})
	s.f.Mark(canvas.Disc, at.Square(size*0.7), pixels.Hex(0xd92b20).Colour(), canvas.Look{})
	s.f.Fill(at.Box(size*0.48, size*0.14), 1, pixels.White.Colour())
}

// drawOpenGate is the gate with its bars swung up.
func (s onePileScene) drawOpenGate(at geom.Point, size float64) {
	wood, r := pixels.Hex(0xf3dfb6).Colour(), at.Box(size*1.2, size*0.9)
	for _, v := range []float64{0.1, 0.45} {
		s.f.Line(r.At(0, v), r.At(0.55, v-1.1), size*0.11, wood)
	}
	for _, u := range []float64{0, 1} {
		s.f.Fill(r.At(u, 0.5).Box(size*0.15, r.H), size*0.07, wood.Lit(0.85))
	}
	s.f.Badge(r.At(0.5, 0.6).Square(size*0.7), canvas.Tick, s.f.Theme.Good)
}

// drawBurst draws the bang behind a bomb that has been taken, a share of the way to its full size.
func (s onePileScene) drawBurst(at geom.Point, size, share float64) {
	const rays = 12
	table.Glow(s.f, at.Square(size*1.4*share), pixels.Hex(0xff7a1f).Colour())
	for i := range rays {
		angle := float64(i) * 2 * math.Pi / rays
		tip := at.Add(geom.Polar(size*share*(0.33+0.05*float64(i%2)), angle))
		s.drawArrowhead(tip, angle, size*0.26, pixels.Hex(0xffd21f).Colour())
	}
}

// drawDots shows that something has been left out.
func (s onePileScene) drawDots(at geom.Point) {
	for i := range 3 {
		s.f.Mark(canvas.Disc, at.Move(float64(i-1)*6, 0).Square(4), s.f.Theme.Quiet, canvas.Look{})
	}
}
