package pile

import (
	"math"

	"lastone/internal/games/game"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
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

	jewelled bool // it is the last coin
}

func (p piece) centre() geom.Point { return p.at.Move(0, -p.height) }

func (p piece) width() float64 { return p.size * (1 - p.shrink) }

// pieceIndex tells a pile's i-th piece from all others.
func pieceIndex(pile, i int) int { return pile*perPile + i }

// moved is the piece at a share of its slide to another place and size.
func (p piece) moved(to geom.Point, size, share float64) piece {
	p.at = p.at.Towards(to, share)
	p.shrink = (1 - size/p.size) * share
	if share == 1 {
		p.size, p.shrink = size, 0
	}
	return p
}

// flown is the piece at a share of its flight to a purse. With reduced motion it fades where it lies.
func (p piece) flown(f *ui.Frame, share float64, to geom.Point, size float64) piece {
	if f.ReducedMotion {
		p.fade = share
		return p
	}
	p.fade = math.Floor(share) // the purse has it now
	along := anim.InOut(share)
	p.height = p.height*(1-share) + anim.Arc(share)*min(40+to.Sub(p.at).Len()*0.12, 110)
	p.at, p.spin = p.at.Towards(to, along), share
	p.shrink = 1 - anim.Mix(p.width(), size, along*along)/p.size
	return p
}

// dropped is the piece at a share of its fall on to the table.
func (p piece) dropped(f *ui.Frame, share float64) piece {
	p.fade = 1 - min(4*share, 1)
	if !f.ReducedMotion {
		p.height = anim.Drop(share) * p.size * 1.1
	}
	return p
}

func drawCoin(f *ui.Frame, p piece) {
	const thickness = 0.075
	table.CastShadow(f, p.at, p.width(), p.height, p.fade)
	scale := 1 - p.shrink
	sin, cos := math.Sincos(p.spin * 2 * math.Pi)
	look := canvas.Look{Fade: p.fade}.Scaled(scale, scale*max(math.Abs(cos), 0.06))
	edge := p.centre().Move(0, p.width()*thickness*(1+0.4*math.Abs(sin)))
	f.Mark(canvas.Disc, edge.Square(p.size), pixels.Hex(0x96600f).Colour(), look)
	f.Mark(canvas.Disc, edge.Towards(p.centre(), 0.45).Square(p.size), pixels.Hex(0xc4861c).Colour(), look)
	look.Tint = pixels.White.Colour().Lit(1 - 0.25*sin*cos - 0.2*sin*sin)
	f.Sprite(sprites.Coin, 0, p.centre().Square(p.size), look)
	if p.jewelled {
		drawJewel(f, p.centre().Square(p.size), look)
	}
}

func drawPebble(f *ui.Frame, p piece) {
	const stones = 15
	table.CastShadow(f, p.at, p.width()*0.9, p.height, p.fade)
	look := canvas.Look{Fade: p.fade, Angle: math.Mod(p.spin, 1) * 2 * math.Pi}.Scaled(1-p.shrink, 1-p.shrink)
	f.Sprite(sprites.Pebble, p.index%stones, p.centre().Square(p.size), look)
}

// drawBomb shows a bomb with a share of its fuse left. Its sparks fly while flicker, a time, changes.
func drawBomb(f *ui.Frame, at geom.Point, size, fuse, flicker float64) {
	drawSwollenBomb(f, at, size, fuse, 0, flicker)
}

// drawSwollenBomb shows a bomb a share of the way to its bang: the fuse races, and it swells and glows.
func drawSwollenBomb(f *ui.Frame, at geom.Point, size, fuse, doom, flicker float64) {
	swell := geom.Pt(1, 1)
	fuse *= 1 - doom*doom
	if !f.ReducedMotion {
		gulp := 0.06 * doom * math.Sin(doom*doom*16)
		swell = geom.Pt(1+0.42*doom*doom+gulp, 1+0.42*doom*doom-gulp)
	}
	table.CastShadow(f, at, size*0.9*swell.X, 0, 0)
	table.Glow(f, at.Square(size*1.7*swell.X), pixels.Hex(0xffc23a).Alpha(doom*1.4))
	root := at.Add(geom.Polar(size*0.48*swell.Y, -1))
	along := func(t float64) geom.Point {
		return geom.Curve(root, root.Move(size*0.12, -size*0.22), root.Move(size*0.42, -size*0.08), t)
	}
	const twists = 22
	for i := range int(twists*fuse) + 1 {
		rope := pixels.Hex(0xe8c48c).To(0xa97c45, float64(i%2))
		f.Mark(canvas.Disc, along(float64(i)/twists).Square(size*0.055), rope, canvas.Look{})
	}
	swollen := canvas.Look{}.Scaled(swell.X, swell.Y)
	f.Sprite(sprites.Bomb, 0, at.Square(size), swollen)
	f.Mark(canvas.Disc, at.Square(size*0.84), pixels.Hex(0xf01808).Alpha(0.8*doom*doom), swollen)
	table.Glow(f, at.Square(size*0.8*swell.X), pixels.Hex(0xffd21f).Alpha(anim.Span(doom, 0.75, 0.2)))

	tip := along(fuse)
	table.Glow(f, tip.Square(size*0.8), pixels.Hex(0xff7a1f).Alpha(0.5))
	pulse := 1 + 0.7*doom + 0.14*math.Sin(flicker*17)
	f.Sprite(sprites.Spark, 0, tip.Square(size*0.3), canvas.Look{Angle: flicker * 3}.Scaled(pulse, pulse))
	for i := range 10 {
		life := math.Mod(pixels.Hash(i, 1)+flicker*(1.4+pixels.Hash(i, 2)), 1)
		ember := tip.Add(geom.Polar(size*(0.1+0.2*life), float64(i)*2.4)).Move(0, size*0.06*life*life)
		f.Mark(canvas.Disc, ember.Square(max(size*0.022, 2)), pixels.Hex(0xffd98a).Alpha(1.3-life), canvas.Look{})
	}
}

// centredRows places some pieces in rows in the middle of an area. A short last row is centred too.
func centredRows(area geom.Rect, count, columns int, cell float64) (places []geom.Point) {
	for i, square := range game.Squares(area, count, columns, cell) {
		missing := max((i/columns+1)*columns-count, 0)
		places = append(places, square.Centre().Move(float64(missing)*cell/2, 0))
	}
	return places
}
