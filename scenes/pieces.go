package scenes

import (
	"math"

	"lastone/engine"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/ui"
	"lastone/sprites"
)

// A piece is a coin or a pebble at one instant.
type piece struct {
	index  int
	at     geom.Point // on the table, under the piece
	size   float64    // at which it is painted
	shrink float64    // the share of that size that it has lost
	height float64    // above the table
	spin   float64    // in turns
	fade   float64
}

func (p piece) centre() geom.Point { return p.at.Move(0, -p.height) }

func (p piece) width() float64 { return p.size * (1 - p.shrink) }

// glow draws a soft patch of colour. It is painted small and stretched.
func glow(f *ui.Frame, r geom.Rect, colour pixels.Colour) {
	const painted = 128
	f.Mark(canvas.Glow, r.Centre().Square(painted), colour, canvas.Look{Coarse: true}.Scaled(r.W/painted, r.H/painted))
}

// castShadow falls to the lower right, and spreads and pales as its piece rises.
func castShadow(f *ui.Frame, p piece) {
	size, rise := p.width(), min(p.height/p.width(), 2)
	glow(f, p.at.Move(size*(0.07+0.1*rise), size*0.15).Square(size*(1.42+0.2*rise)), pixels.Black.Alpha((1-p.fade)*0.95/(1+rise)))
}

func drawCoin(f *ui.Frame, p piece) {
	const thickness = 0.075
	castShadow(f, p)
	scale := 1 - p.shrink
	sin, cos := math.Sincos(p.spin * 2 * math.Pi)
	look := canvas.Look{Fade: p.fade}.Scaled(scale, scale*max(math.Abs(cos), 0.06))
	edge := p.centre().Move(0, p.width()*thickness*(1+0.4*math.Abs(sin)))
	f.Mark(canvas.Disc, edge.Square(p.size), pixels.Hex(0x96600f).Colour(), look)
	f.Mark(canvas.Disc, edge.Towards(p.centre(), 0.45).Square(p.size), pixels.Hex(0xc4861c).Colour(), look)
	look.Tint = pixels.White.Colour().Lit(1 - 0.25*sin*cos - 0.2*sin*sin)
	f.Sprite(sprites.Coin, 0, p.centre().Square(p.size), look)
}

func drawPebble(f *ui.Frame, p piece) {
	const stones = 15
	shadow := p
	shadow.size *= 0.9
	castShadow(f, shadow)
	look := canvas.Look{Fade: p.fade, Angle: math.Mod(p.spin, 1) * 2 * math.Pi}.Scaled(1-p.shrink, 1-p.shrink)
	f.Sprite(sprites.Pebble, p.index%stones, p.centre().Square(p.size), look)
}

func drawToken(f *ui.Frame, seat engine.Seat, at geom.Point, size, height float64) {
	token := piece{at: at, size: size, height: height}
	castShadow(f, token)
	f.Mark(canvas.Disc, token.centre().Move(0, size*0.06).Square(size), pixels.Seat(int(seat)).Colour().Lit(0.45), canvas.Look{})
	f.Sprite(sprites.Token, int(seat), token.centre().Square(size), canvas.Look{})
}

// curve is the point at the share t of a quadratic curve.
func curve(from, via, to geom.Point, t float64) geom.Point {
	return from.Towards(via, t).Towards(via.Towards(to, t), t)
}

// drawBomb shows a bomb with a share of its fuse left. Its sparks fly while flicker, a time, changes.
func drawBomb(f *ui.Frame, at geom.Point, size, fuse, flicker float64) {
	castShadow(f, piece{at: at, size: size * 0.9})
	root := at.Add(geom.Polar(size*0.48, -1))
	along := func(t float64) geom.Point {
		return curve(root, root.Move(size*0.12, -size*0.22), root.Move(size*0.42, -size*0.08), t)
	}
	const twists = 22
	for i := range int(twists*fuse) + 1 {
		rope := pixels.Hex(0xe8c48c).To(0xa97c45, float64(i%2))
		f.Mark(canvas.Disc, along(float64(i)/twists).Square(size*0.055), rope, canvas.Look{})
	}
	f.Sprite(sprites.Bomb, 0, at.Square(size), canvas.Look{})

	tip := along(fuse)
	glow(f, tip.Square(size*0.8), pixels.Hex(0xff7a1f).Alpha(0.5))
	pulse := 1 + 0.14*math.Sin(flicker*17)
	f.Sprite(sprites.Spark, 0, tip.Square(size*0.3), canvas.Look{Angle: flicker * 3}.Scaled(pulse, pulse))
	for i := range 10 {
		life := math.Mod(pixels.Hash(i, 1)+flicker*(1.4+pixels.Hash(i, 2)), 1)
		ember := tip.Add(geom.Polar(size*(0.1+0.2*life), float64(i)*2.4)).Move(0, size*0.06*life*life)
		f.Mark(canvas.Disc, ember.Square(max(size*0.022, 2)), pixels.Hex(0xffd98a).Alpha(1.3-life), canvas.Look{})
	}
}
