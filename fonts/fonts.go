// Package fonts turns text into pictures with the Go fonts. A word that they
// cannot spell is set in a font of the system.
package fonts

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// Weight is the thickness of the letters.
type Weight uint8

// The weights.
const (
	Regular Weight = iota
	Medium
	Bold
)

// A Style says how text is set.
type Style struct {
	Weight Weight
	Size   float64 // of the em, in pixels
}

// Origin is where the baseline begins in a picture from [Cache.Paint]. The
// margins leave room for stacked accents and overhanging letters.
func (s Style) Origin() image.Point {
	return image.Pt(int(s.Size*0.12)+1, int(s.Size*1.15)+1)
}

// A Cache holds the fonts. Its zero value is ready, and loads each font when
// first needed. It is not safe for concurrent use.
type Cache struct {
	// Language is a BCP 47 tag. It chooses among the shapes that Chinese and Japanese give the same character.
	Language string

	faces  [Bold + 1]*face
	buffer sfnt.Buffer
	pen    vector.Rasterizer
	mask   []uint8
	system systemFonts
}

// rightToLeftMark at the start of a line has it read from the right.
const rightToLeftMark = "\u200f"

// face is unhinted, so that one set of advances serves every size.
type face struct {
	font   *sfnt.Font
	glyphs map[rune]glyph
}

type glyph struct {
	index   sfnt.GlyphIndex // 0 when the font has none
	advance float64         // in ems
}

func (c *Cache) face(weight Weight) *face {
	if c.faces[weight] == nil {
		// The fonts are compiled in and the tests parse each one.
		parsed, _ := sfnt.Parse([...][]byte{goregular.TTF, gomedium.TTF, gobold.TTF}[weight])
		c.faces[weight] = &face{font: parsed, glyphs: map[rune]glyph{}}
	}
	return c.faces[weight]
}

func (c *Cache) glyph(weight Weight, r rune) glyph {
	const em = 2048
	f := c.face(weight)
	g, known := f.glyphs[r]
	if !known {
		g.index, _ = f.font.GlyphIndex(&c.buffer, r)
		if r == '0' { // children read the slashed zero as 8
			g.index = cmp.Or(c.named(f, "zero.empty"), g.index)
		}
		advance, _ := f.font.GlyphAdvance(&c.buffer, g.index, fixed.I(em), font.HintingNone)
		g.advance = float64(advance) / 64 / em
		f.glyphs[r] = g
	}
	return g
}

// named finds a glyph that no character stands for, or returns 0. Such glyphs come last in a font.
func (c *Cache) named(f *face, name string) sfnt.GlyphIndex {
	for index := sfnt.GlyphIndex(f.font.NumGlyphs() - 1); index > 0; index-- {
		if found, _ := f.font.GlyphName(&c.buffer, index); found == name {
			return index
		}
	}
	return 0
}

// Covers reports whether the Go fonts spell all of the text. If so, its picture
// has only the colour that was asked for; otherwise it may hold colour emoji.
func (c *Cache) Covers(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r > '~' && c.glyph(Regular, r).index == 0 })
}

// Has reports whether some font has all the letters of a text. In a browser it is always true.
func (c *Cache) Has(text string) bool { return c.Covers(text) || c.system.has(text, c.Language) }

// span cuts the first run of words that one source of glyphs can set. Keeping
// foreign words together keeps the order of an Arabic name, and stops it from
// reordering the sentence around it. A line that reads from the right is one run.
func (c *Cache) span(text string) (run, rest string, native bool) {
	if c.Covers(text) {
		return text, "", true
	}
	if strings.HasPrefix(text, rightToLeftMark) {
		return text, "", false
	}
	end := 0
	for word := range strings.SplitAfterSeq(text, " ") {
		if end == 0 {
			native = c.Covers(word)
		} else if c.Covers(word) != native {
			break
		}
		end += len(word)
	}
	if !native {
		end = len(strings.TrimRight(text[:end], " "))
	}
	return text[:end], text[end:], native
}

// Width is how far the text advances, in pixels.
func (c *Cache) Width(text string, style Style) float64 {
	return c.set(text, style, nil, nil)
}

// Bounds is the size of the picture that Paint returns.
func (c *Cache) Bounds(text string, style Style) image.Rectangle {
	origin := style.Origin()
	return image.Rect(0, 0, int(math.Ceil(c.Width(text, style)))+2*origin.X, origin.Y+int(style.Size*0.45)+1)
}

// Paint draws one line of text on a transparent picture. A line that begins with U+200F reads from the right.
func (c *Cache) Paint(text string, style Style, ink color.Color) *image.RGBA {
	picture := image.NewRGBA(c.Bounds(text, style))
	c.pen.Reset(picture.Rect.Dx(), picture.Rect.Dy())
	c.set(text, style, picture, ink)
	c.fill(picture, ink)
	return picture
}

// fill inks what the pen has traced. Most of a line is blank, and going through a mask lets those pixels be skipped.
func (c *Cache) fill(picture *image.RGBA, ink color.Color) {
	size := len(picture.Pix) / 4
	c.mask = slices.Grow(c.mask[:0], size)[:size]
	mask := &image.Alpha{Pix: c.mask, Stride: picture.Rect.Dx(), Rect: picture.Rect}
	c.pen.DrawOp = draw.Src
	c.pen.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	draw.DrawMask(picture, picture.Rect, image.NewUniform(ink), image.Point{}, mask, image.Point{}, draw.Over)
}

// set measures the text, and traces it too when there is a picture.
func (c *Cache) set(text string, style Style, picture *image.RGBA, ink color.Color) float64 {
	origin, width := style.Origin(), 0.0
	for text != "" {
		run, rest, native := c.span(text)
		text = rest
		if !native {
			onto := target{picture, &c.pen, ink, float64(origin.X) + width, float64(origin.Y)}
			if advance, ok := c.system.set(run, c.Language, style, onto); ok {
				width += advance
				continue
			}
		}
		for _, r := range run {
			g := c.glyph(style.Weight, r)
			if picture != nil {
				c.trace(g, style, float32(float64(origin.X)+width), float32(origin.Y))
			}
			width += g.advance * style.Size
		}
	}
	return width
}

// target is where a system font sets its run. With no picture it only measures.
type target struct {
	picture *image.RGBA
	pen     *vector.Rasterizer
	ink     color.Color
	x, y    float64
}

func (c *Cache) trace(g glyph, style Style, x, y float32) {
	segments, err := c.face(style.Weight).font.LoadGlyph(&c.buffer, g.index, fixed.Int26_6(style.Size*64), nil)
	if err != nil {
		return
	}
	for _, segment := range segments {
		var points [3][2]float32
		for i, p := range segment.Args {
			points[i] = [2]float32{x + float32(p.X)/64, y + float32(p.Y)/64}
		}
		stroke(&c.pen, segment.Op, points)
	}
}

func stroke(pen *vector.Rasterizer, op sfnt.SegmentOp, p [3][2]float32) {
	switch op {
	case sfnt.SegmentOpMoveTo:
		pen.MoveTo(p[0][0], p[0][1])
	case sfnt.SegmentOpLineTo:
		pen.LineTo(p[0][0], p[0][1])
	case sfnt.SegmentOpQuadTo:
		pen.QuadTo(p[0][0], p[0][1], p[1][0], p[1][1])
	case sfnt.SegmentOpCubeTo:
		pen.CubeTo(p[0][0], p[0][1], p[1][0], p[1][1], p[2][0], p[2][1])
	}
}
