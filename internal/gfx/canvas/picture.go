package canvas

import (
	"image"

	"lastone/internal/gfx/geom"
)

// Painted draws the picture that sized gives for the size of r in pixels.
func (c *Canvas) Painted(sized func(size image.Point) Picture, r geom.Rect, look Look) {
	size := c.sizeOf(r)
	c.place(sized(size), size, r.Centre(), look)
}
