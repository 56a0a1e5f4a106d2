package canvas

import (
	"image"

	"lastone/fonts"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
)

// capHeight is the height of a capital in the Go fonts, in ems.
const capHeight = 0.73

type textPicture struct {
	cache *fonts.Cache
	text  string
	style fonts.Style
	ink   pixels.Colour
}

func (t textPicture) Paint() *image.RGBA { return t.cache.Paint(t.text, t.style, t.ink) }

// lettering returns text as white to be tinted, unless it may hold colour emoji, which a tint would spoil.
func (c *Canvas) lettering(
	text string, style fonts.Style, top, bottom pixels.Colour,
) (picture textPicture, tintTop, tintBottom pixels.Colour) {
	style.Size *= c.scale
	white := pixels.White.Colour()
	if c.Fonts.Covers(text) || top.A <= 0 {
		return textPicture{&c.Fonts, text, style, white}, top, bottom
	}
	ink := top.Lit(1 / float64(top.A))
	ink.A = 1
	return textPicture{&c.Fonts, text, style, ink}, white.Alpha(float64(top.A)), white.Alpha(float64(top.A))
}

// Letters draws one line that starts at a point halfway up its capitals, in a
// colour that may change from top to bottom.
func (c *Canvas) Letters(text string, style fonts.Style, at geom.Point, top, bottom pixels.Colour) {
	if text == "" {
		return
	}
	picture, top, bottom := c.lettering(text, style, top, bottom)
	baseline := image.Pt(c.Pixels(at.X), c.Pixels(at.Y+style.Size*capHeight/2))
	box := c.Fonts.Bounds(text, picture.style).Add(baseline.Sub(picture.style.Origin()))
	line := upright(box, quad, top, bottom)
	line.legible = true
	c.add(picture, line)
}

// SlantLetters draws one line in the middle of a plane.
func (c *Canvas) SlantLetters(text string, style fonts.Style, plane Plane, colour pixels.Colour) {
	picture, colour, _ := c.lettering(text, style, colour, colour)
	size := c.Fonts.Bounds(text, picture.style).Size()
	middle := geom.Pt(float64(size.X)/2, float64(picture.style.Origin().Y)-picture.style.Size*capHeight/2)
	c.Slant(picture, size, middle, plane, colour)
}
