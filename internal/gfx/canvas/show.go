package canvas

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
)

// screen remembers what an image holds, and keeps the buffers for drawing on it.
type screen struct {
	image    *ebiten.Image
	shapes   []shape
	damage   damage
	vertices []ebiten.Vertex
	indices  []uint32
}

// Show brings dst up to date with the list. dst must keep its pixels between
// calls, and the list must cover the screen, as a Table does.
func (c *Canvas) Show(dst *ebiten.Image) {
	c.ahead.Wait()
	s := &c.screen
	if dst == s.image {
		s.damage = s.damage[:0].between(s.shapes, c.shapes)
	} else {
		s.damage = append(s.damage[:0], dst.Bounds())
	}
	s.image, s.shapes = dst, append(s.shapes[:0], c.shapes...)
	c.cache.trim(c.size)
	c.cache.load(c.shapes) // before any drawing, which then goes in a few long batches
	for _, region := range s.damage {
		view := dst.SubImage(region).(*ebiten.Image)
		for i := range c.shapes {
			if shape := &c.shapes[i]; shape.bounds.Overlaps(region) {
				s.draw(view, shape)
			}
		}
	}
}

// Shows reports whether dst is the image that Show last brought up to date.
func (c *Canvas) Shows(dst *ebiten.Image) bool { return dst == c.screen.image }

// Nudge paints one pixel again, which has Ebitengine present the picture once more.
func (c *Canvas) Nudge() {
	if len(c.screen.shapes) > 0 {
		c.screen.shapes = append(c.screen.shapes, shape{bounds: image.Rect(0, 0, 1, 1)})
	}
}

func (s *screen) draw(view *ebiten.Image, shape *shape) {
	s.cut(shape, shape.texture.image.Bounds().Size(), view.Bounds())
	options := ebiten.DrawTrianglesOptions{
		Filter: shape.filter, DisableMipmaps: true, ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha,
	}
	if shape.cropped {
		view = view.SubImage(shape.bounds).(*ebiten.Image)
	}
	view.DrawTriangles32(s.vertices, s.indices, shape.texture.image, &options)
}

// cut fills the buffers with the patches that a region needs of a shape, whose texture has a size.
func (s *screen) cut(shape *shape, size image.Point, region image.Rectangle) {
	s.vertices, s.indices = s.vertices[:0], s.indices[:0]
	switch shape.form {
	case quad:
		s.patch(shape, geom.Rect{W: 1, H: 1}, geom.Rect{W: float64(size.X), H: float64(size.Y)})
	case felt:
		s.tiles(shape, region)
	default:
		s.slices(shape, float64(size.X/2))
	}
}

func (s *screen) corner(at, source geom.Point, c pixels.Colour) {
	s.vertices = append(s.vertices, ebiten.Vertex{
		DstX: float32(at.X), DstY: float32(at.Y), SrcX: float32(source.X), SrcY: float32(source.Y),
		ColorR: c.R, ColorG: c.G, ColorB: c.B, ColorA: c.A,
	})
	if n := uint32(len(s.vertices)); n%4 == 0 {
		s.indices = append(s.indices, n-4, n-3, n-2, n-3, n-1, n-2)
	}
}

// patch maps a part of the texture to a part of the shape, given in shares of its sides.
func (s *screen) patch(shape *shape, part, source geom.Rect) {
	for i := range 4 {
		u, v := float64(i%2), float64(i/2)
		share := part.At(u, v)
		colour := shape.top.To(shape.bottom, share.Y)
		s.corner(shape.origin.Add(shape.right.Mul(share.X)).Add(shape.down.Mul(share.Y)), source.At(u, v), colour)
	}
}

func (s *screen) slices(shape *shape, corner float64) {
	w, h := shape.right.X, shape.down.Y
	xs, ys := [4]float64{0, corner / w, 1 - corner/w, 1}, [4]float64{0, corner / h, 1 - corner/h, 1}
	starts, sizes := [3]float64{0, corner + 0.5, corner + 1}, [3]float64{corner, 0, corner}
	for i := range 9 {
		if x, y := i%3, i/3; i != 4 || shape.form == sliced {
			s.patch(shape, geom.Rect{X: xs[x], Y: ys[y], W: xs[x+1] - xs[x], H: ys[y+1] - ys[y]},
				geom.Rect{X: starts[x], Y: starts[y], W: sizes[x], H: sizes[y]})
		}
	}
}

// tiles lights the felt at the corners of small squares, which costs no more than one plain layer.
func (s *screen) tiles(shape *shape, region image.Rectangle) {
	w, h := shape.right.X, shape.down.Y
	tile := 32
	if w*h > 4e6 {
		tile = 96
	}
	for y := region.Min.Y / tile * tile; y < region.Max.Y; y += tile {
		for x := region.Min.X / tile * tile; x < region.Max.X; x += tile {
			for i := range 4 {
				offset := geom.Pt(float64(i%2*tile), float64(i/2*tile))
				at := offset.Move(float64(x), float64(y))
				far := geom.Pt((at.X/w-0.44)*1.55, (at.Y/h-0.44)*1.3).Len()
				colour := shape.top.To(shape.bottom, pixels.Smooth(-0.1, 0.8, far))
				colour = colour.Lit(1 - 0.42*pixels.Smooth(0.6, 1.15, far))
				s.corner(at, offset.Move(float64(x%feltSize), float64(y%feltSize)), colour)
			}
		}
	}
}
