// Package fonts turns text into pictures with the Go fonts. A word that they
// cannot spell is set in a font of the system.
package fonts

import (
	"cmp"
	"image"
	"image/color"
	"math"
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

func (s *Cache) face(weight Weight) *face {
	if s.faces[weight] == nil {
		// The fonts are compiled in and the tests parse each one.
		parsed, _ := sfnt.Parse([...][]byte{goregular.TTF, gomedium.TTF, gobold.TTF}[weight])
		s.faces[weight] = &face{font: parsed, glyphs: map[rune]glyph{}}
	}
	return s.faces[weight]
}

func (s *Cache) glyph(weight Weight, r rune) glyph {
	const em = 2048
	f := s.face(weight)
	g, known := f.glyphs[r]
	if !known {
		g.index, _ = f.font.GlyphIndex(&s.buffer, r)
		if r == '0' { // children read the slashed zero as 8
			g.index = cmp.Or(s.named(f, "zero.empty"), g.index)
		}
		advance, _ := f.font.GlyphAdvance(&s.buffer, g.index, fixed.I(em), font.HintingNone)
		g.advance = float64(advance) / 64 / em
		f.glyphs[r] = g
	}
	return g
}

// named finds a glyph that no character stands for, or returns 0. Such glyphs come last in a font.
func (s *Cache) named(f *face, name string) sfnt.GlyphIndex {
	for index := sfnt.GlyphIndex(f.font.NumGlyphs() - 1); index > 0; index-- {
		if found, _ := f.font.GlyphName(&s.buffer, index); found == name {
			return index
		}
	}
	return 0
}

// Covers reports whether the Go fonts spell all of the text. If so, its picture
// has only the colour that was asked for; otherwise it may hold colour emoji.
func (s *Cache) Covers(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r > '~' && s.glyph(Regular, r).index == 0 })
}

// Has reports whether some font has all the letters of a text. A browser is trusted to.
func (s *Cache) Has(text string) bool { return s.Covers(text) || s.system.has(text, s.Language) }

// span cuts the first run of words that one source of glyphs can set. Keeping
// foreign words together keeps the order of an Arabic name, and stops it from
// reordering the sentence around it. A line that reads from the right is one run.
func (s *Cache) span(text string) (run, rest string, native bool) {
	if s.Covers(text) {
		return text, "", true
	}
	if strings.HasPrefix(text, rightToLeftMark) {
		return text, "", false
	}
	end := 0
	for word := range strings.SplitAfterSeq(text, " ") {
		if end == 0 {
			native = s.Covers(word)
		} else if s.Covers(word) != native {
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
func (s *Cache) Width(text string, style Style) float64 {
	return s.set(text, style, nil, nil)
}

// Bounds is the size of the picture that Paint returns.
func (s *Cache) Bounds(text string, style Style) image.Rectangle {
	origin := style.Origin()
	return image.Rect(0, 0, int(math.Ceil(s.Width(text, style)))+2*origin.X, origin.Y+int(style.Size*0.45)+1)
}

// Paint draws one line of text on a transparent picture. A line that begins with U+200F reads from the right.
func (s *Cache) Paint(text string, style Style, ink color.Color) *image.RGBA {
	picture := image.NewRGBA(s.Bounds(text, style))
	s.pen.Reset(picture.Rect.Dx(), picture.Rect.Dy())
	s.set(text, style, picture, ink)
	s.pen.Draw(picture, picture.Rect, image.NewUniform(ink), image.Point{})
	return picture
}

// set measures the text, and traces it too when there is a picture.
func (s *Cache) set(text string, style Style, picture *image.RGBA, ink color.Color) float64 {
	origin, width := style.Origin(), 0.0
	for text != "" {
		run, rest, native := s.span(text)
		text = rest
		if !native {
			onto := target{picture, &s.pen, ink, float64(origin.X) + width, float64(origin.Y)}
			if advance, ok := s.system.set(run, s.Language, style, onto); ok {
				width += advance
				continue
			}
		}
		for _, r := range run {
			g := s.glyph(style.Weight, r)
			if picture != nil {
				s.trace(g, style, float32(float64(origin.X)+width), float32(origin.Y))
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

func (s *Cache) trace(g glyph, style Style, x, y float32) {
	segments, err := s.face(style.Weight).font.LoadGlyph(&s.buffer, g.index, fixed.Int26_6(style.Size*64), nil)
	if err != nil {
		return
	}
	for _, segment := range segments {
		var points [3][2]float32
		for i, p := range segment.Args {
			points[i] = [2]float32{x + float32(p.X)/64, y + float32(p.Y)/64}
		}
		stroke(&s.pen, segment.Op, points)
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
