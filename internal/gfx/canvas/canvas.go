// Package canvas records a picture as a list of textured shapes, and repaints
// only the parts of the screen in which the list has changed. Without a graphics
// card each full-window layer is slow, so that is what keeps animation smooth.
//
// Recording needs no display: pictures are painted when they are first shown.
package canvas

import (
	"image"
	"math"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"lastone/fonts"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/sprites"
)

// A Picture paints itself. It must be comparable, since it keys the cache.
type Picture interface {
	Paint() *image.RGBA
}

type form uint8

const (
	quad   form = iota // the whole texture on a parallelogram
	sliced             // its corners as they are, and its middle stretched
	hollow             // the same without the middle
	felt               // tiled, under a pool of light
)

// A shape is one entry of the list, in the pixels of the screen.
type shape struct {
	texture             *texture
	origin, right, down geom.Point
	top, bottom         pixels.Colour // felt: the centre and the edge
	bounds              image.Rectangle
	form                form
	filter              ebiten.Filter
	cropped             bool // it reaches past its bounds
	legible             bool // a mirror moves it, but does not turn it
}

// A Canvas takes positions in layout units. Its zero value is ready.
type Canvas struct {
	Fonts fonts.Cache

	scale  float64
	size   image.Point
	clip   image.Rectangle
	mirror mirror
	shapes []shape
	cache  cache
	screen screen
	ahead  sync.WaitGroup
}

// Begin starts a new list for a screen of a size in pixels, with scale pixels to a unit.
func (c *Canvas) Begin(size image.Point, scale float64) {
	c.ahead.Wait()
	c.cache.begin(size != c.size || scale != c.scale)
	c.cache.reserve = reserveFor(size)
	c.size, c.scale, c.shapes, c.mirror = size, scale, c.shapes[:0], mirror{}
	c.Unclip()
}

// SetScale changes the pixels to a unit for what is drawn next.
func (c *Canvas) SetScale(scale float64) { c.scale = scale }

// PaintAhead has the list's pictures painted in the background. Until the next
// Begin, Show or AwaitPainting, the canvas must be left alone.
func (c *Canvas) PaintAhead() { c.ahead.Go(func() { paint(c.shapes) }) }

// AwaitPainting ends PaintAhead, for a caller that needs the fonts.
func (c *Canvas) AwaitPainting() { c.ahead.Wait() }

// Clip hides what is drawn outside r, until Unclip.
func (c *Canvas) Clip(r geom.Rect) {
	c.clip = c.snap(c.Placed(r)).Intersect(image.Rectangle{Max: c.size})
}

// Unclip ends Clip.
func (c *Canvas) Unclip() { c.clip = image.Rectangle{Max: c.size} }

// Cropped hides what draw puts outside r. Unlike Clip, it keeps any clip that is already in force.
func (c *Canvas) Cropped(r geom.Rect, draw func()) {
	outer := c.clip
	c.clip = c.snap(c.Placed(r)).Intersect(outer)
	draw()
	c.clip = outer
}

// Pixels is a length in the whole pixels of the screen.
func (c *Canvas) Pixels(length float64) int { return int(math.Round(length * c.scale)) }

func (c *Canvas) snap(r geom.Rect) image.Rectangle {
	return image.Rect(c.Pixels(r.X), c.Pixels(r.Y), c.Pixels(r.Right()), c.Pixels(r.Bottom()))
}

func (c *Canvas) add(picture Picture, s shape) {
	if s.top.A <= 0 && s.bottom.A <= 0 {
		return
	}
	c.mirror.reflect(&s)
	low, high := s.origin, s.origin
	topRight := s.origin.Add(s.right)
	for _, corner := range [...]geom.Point{topRight, s.origin.Add(s.down), topRight.Add(s.down)} {
		low = geom.Pt(min(low.X, corner.X), min(low.Y, corner.Y))
		high = geom.Pt(max(high.X, corner.X), max(high.Y, corner.Y))
	}
	whole := image.Rect(int(math.Floor(low.X)), int(math.Floor(low.Y)), int(math.Ceil(high.X)), int(math.Ceil(high.Y)))
	s.bounds = whole.Intersect(c.clip)
	s.cropped = s.bounds != whole.Intersect(image.Rectangle{Max: c.size})
	if !s.bounds.Empty() {
		s.texture = c.cache.get(picture)
		c.shapes = append(c.shapes, s)
	}
}

func upright(r image.Rectangle, form form, top, bottom pixels.Colour) shape {
	return shape{
		origin: geom.Pt(float64(r.Min.X), float64(r.Min.Y)), right: geom.Pt(float64(r.Dx()), 0),
		down: geom.Pt(0, float64(r.Dy())),
		form: form, top: top, bottom: bottom,
	}
}

// Table covers the screen with felt that is lit in the middle.
func (c *Canvas) Table(centre, edge pixels.Colour) {
	c.add(feltTile{}, upright(image.Rectangle{Max: c.size}, felt, centre, edge))
}

func (c *Canvas) rounded(r geom.Rect, mask roundMask, form form, top, bottom pixels.Colour) {
	box := c.snap(r)
	mask.radius = max(min(mask.radius, box.Dx()/2, box.Dy()/2), 0)
	c.add(mask, upright(box.Inset(-mask.blur), form, top, bottom))
}

// Fill draws a rounded rectangle.
func (c *Canvas) Fill(r geom.Rect, radius float64, colour pixels.Colour) {
	c.Gradient(r, radius, colour, colour)
}

// Gradient draws a rounded rectangle that changes colour from top to bottom.
func (c *Canvas) Gradient(r geom.Rect, radius float64, top, bottom pixels.Colour) {
	c.rounded(r, roundMask{radius: c.Pixels(radius)}, sliced, top, bottom)
}

// Outline draws a line just inside a rounded rectangle.
func (c *Canvas) Outline(r geom.Rect, radius, width float64, colour pixels.Colour) {
	c.rounded(r, roundMask{radius: c.Pixels(max(radius, width)), line: max(c.Pixels(width), 1)}, hollow, colour, colour)
}

// Shadow draws the soft edge of a rounded rectangle, whose middle something else will cover.
func (c *Canvas) Shadow(r geom.Rect, radius, blur float64, colour pixels.Colour) {
	c.rounded(r, roundMask{radius: c.Pixels(max(radius, blur)), blur: max(c.Pixels(blur), 1)}, hollow, colour, colour)
}

// A Look changes how a picture is shown without painting it again. The zero value changes nothing.
type Look struct {
	Tint    pixels.Colour // multiplies its colours
	Fade    float64       // 1 makes it invisible
	Grow    geom.Point    // added to its scale each way; -1 flattens it
	Angle   float64
	Legible bool // a mirror does not turn it
	Coarse  bool // it is soft or fast enough to be stretched without smoothing, which is cheaper
}

// Scaled returns the look with a scale each way.
func (l Look) Scaled(x, y float64) Look {
	l.Grow = geom.Pt(x-1, y-1)
	return l
}

// place draws a picture of a size in pixels, sharp unless the look turns or stretches it.
func (c *Canvas) place(picture Picture, size image.Point, centre geom.Point, look Look) {
	if look.Tint == (pixels.Colour{}) {
		look.Tint = pixels.White.Colour()
	}
	tint := look.Tint.Alpha(1 - look.Fade)
	centre = centre.Mul(c.scale)
	corner := image.Pt(int(math.Round(centre.X-float64(size.X)/2)), int(math.Round(centre.Y-float64(size.Y)/2)))
	s := upright(image.Rectangle{corner, corner.Add(size)}, quad, tint, tint)
	s.legible = look.Legible
	if look.Angle != 0 || look.Grow != (geom.Point{}) {
		s.right = geom.Polar(float64(size.X)*(1+look.Grow.X), look.Angle)
		s.down = geom.Polar(float64(size.Y)*(1+look.Grow.Y), look.Angle+math.Pi/2)
		s.origin = centre.Sub(s.right.Add(s.down).Mul(0.5))
		if !look.Coarse {
			s.filter = ebiten.FilterLinear
		}
	}
	c.add(picture, s)
}

func (c *Canvas) sizeOf(r geom.Rect) image.Point {
	return image.Pt(max(c.Pixels(r.W), 1), max(c.Pixels(r.H), 1))
}

// Sprite draws a piece, painted at the size of r.
func (c *Canvas) Sprite(kind sprites.Kind, variant int, r geom.Rect, look Look) {
	size := c.sizeOf(r)
	c.place(sprites.Sprite{Kind: kind, Variant: variant, W: size.X, H: size.Y}, size, r.Centre(), look)
}

// Painted draws the picture that sized gives for the size of r in pixels.
func (c *Canvas) Painted(sized func(size image.Point) Picture, r geom.Rect, look Look) {
	size := c.sizeOf(r)
	c.place(sized(size), size, r.Centre(), look)
}

// Mark draws a flat symbol in a colour, painted at the size of r.
func (c *Canvas) Mark(symbol Symbol, r geom.Rect, colour pixels.Colour, look Look) {
	if size := c.sizeOf(r); colour.A > 0 {
		look.Tint, look.Legible = colour, symbol == Tick || symbol == Play
		c.place(symbolMask{symbol, size}, size, r.Centre(), look)
	}
}

// Line draws a straight line with soft sides.
func (c *Canvas) Line(from, to geom.Point, width float64, colour pixels.Colour) {
	mask := lineMask{max(c.Pixels(width), 1)}
	along := to.Sub(from).Mul(c.scale)
	across := geom.Polar(float64(mask.width+2), along.Angle()+math.Pi/2)
	c.add(mask, shape{
		origin: from.Mul(c.scale).Sub(across.Mul(0.5)), right: along, down: across,
		top: colour, bottom: colour, filter: ebiten.FilterLinear,
	})
}

// A Plane lays a picture on a slanted surface: its centre, and where one unit
// along each of its axes leads.
type Plane struct {
	Centre, Right, Down geom.Point
}

// At is where a point of the plane is seen.
func (p Plane) At(point geom.Point) geom.Point {
	return p.Centre.Add(p.Right.Mul(point.X)).Add(p.Down.Mul(point.Y))
}

// Slant draws a picture of a size in pixels on a plane, with its anchor at the plane's centre.
func (c *Canvas) Slant(picture Picture, size image.Point, anchor geom.Point, plane Plane, tint pixels.Colour) {
	c.add(picture, shape{
		origin: plane.Centre.Mul(c.scale).Sub(plane.Right.Mul(anchor.X)).Sub(plane.Down.Mul(anchor.Y)),
		right:  plane.Right.Mul(float64(size.X)), down: plane.Down.Mul(float64(size.Y)),
		top: tint, bottom: tint, filter: ebiten.FilterLinear,
	})
}

// SlantDisc draws a disc on a plane.
func (c *Canvas) SlantDisc(diameter float64, plane Plane, colour pixels.Colour) {
	size := c.sizeOf(geom.Rect{W: diameter, H: diameter})
	c.Slant(symbolMask{Disc, size}, size, geom.Pt(float64(size.X)/2, float64(size.Y)/2), plane, colour)
}
