package canvas

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
)

// Snapshot paints the list into memory, from the same patches as Show, and needs no display.
// It is for a canvas that is never shown, since showing gives the painted pictures away.
func (c *Canvas) Snapshot() *image.RGBA {
	picture := image.NewRGBA(image.Rectangle{Max: c.size})
	paint(c.shapes)
	var patches screen
	for i := range c.shapes {
		shape := &c.shapes[i]
		source := shape.texture.painted
		if source == nil {
			source = shape.texture.picture.Paint()
		}
		patches.cut(shape, source.Rect.Size(), shape.bounds)
		for first := 0; first < len(patches.vertices); first += 4 {
			blend(picture, shape.bounds, patches.vertices[first:first+4], source)
		}
	}
	return picture
}

// blend lays one patch over a picture. Its corners are a parallelogram's, row by row.
func blend(picture *image.RGBA, clip image.Rectangle, corners []ebiten.Vertex, source *image.RGBA) {
	var at, from [4]geom.Point
	var tints [4]pixels.Colour
	var reach image.Rectangle
	for i, v := range corners {
		at[i], from[i] = geom.Pt(float64(v.DstX), float64(v.DstY)), geom.Pt(float64(v.SrcX), float64(v.SrcY))
		tints[i] = pixels.Colour{R: v.ColorR, G: v.ColorG, B: v.ColorB, A: v.ColorA}
		reach = reach.Union(image.Rect(-1, -1, 1, 1).Add(image.Pt(int(v.DstX), int(v.DstY))))
	}
	right, down := at[1].Sub(at[0]), at[2].Sub(at[0])
	size := right.X*down.Y - right.Y*down.X
	reach = reach.Intersect(clip)
	for y := reach.Min.Y; y < reach.Max.Y; y++ {
		for x := reach.Min.X; x < reach.Max.X; x++ {
			p := geom.Pt(float64(x)+0.5, float64(y)+0.5).Sub(at[0])
			u, v := (p.X*down.Y-p.Y*down.X)/size, (p.Y*right.X-p.X*right.Y)/size
			if inside := u >= 0 && u < 1 && v >= 0 && v < 1; !inside { // which a flat patch never is
				continue
			}
			ink := sample(source, geom.Pt(from[0].X+(from[3].X-from[0].X)*u, from[0].Y+(from[3].Y-from[0].Y)*v))
			tint := tints[0].To(tints[1], u).To(tints[2].To(tints[3], u), v)
			pixel := picture.Pix[picture.PixOffset(x, y):][:4]
			for i, value := range [4]float32{ink.R * tint.R, ink.G * tint.G, ink.B * tint.B, ink.A * tint.A} {
				pixel[i] = uint8(min(255*value+float32(pixel[i])*(1-ink.A*tint.A)+0.5, 255))
			}
		}
	}
}

// sample mixes the four pixels round a point. Beyond a picture's edge, its last pixels go on.
func sample(source *image.RGBA, at geom.Point) pixels.Colour {
	left, top, size := math.Floor(at.X-0.5), math.Floor(at.Y-0.5), source.Rect.Size()
	pixel := func(right, down int) pixels.Colour {
		x, y := min(max(int(left)+right, 0), size.X-1), min(max(int(top)+down, 0), size.Y-1)
		p := source.Pix[y*source.Stride+4*x:][:4]
		return pixels.Colour{R: float32(p[0]) / 255, G: float32(p[1]) / 255, B: float32(p[2]) / 255, A: float32(p[3]) / 255}
	}
	u, v := at.X-0.5-left, at.Y-0.5-top
	return pixel(0, 0).To(pixel(1, 0), u).To(pixel(0, 1).To(pixel(1, 1), u), v)
}
