package canvas

import (
	"image"
	"math"

	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
)

// roundMask is the four corners of a rounded rectangle, with one pixel between them to stretch.
type roundMask struct {
	radius, line, blur int
}

func (m roundMask) Paint() *image.RGBA {
	size := 2*(m.radius+m.blur) + 1
	middle, half := float64(size)/2, float64(m.radius)+0.5
	return pixels.Paint(size, size, func(p geom.Point) pixels.Colour {
		d := pixels.Box(p.Move(-middle, -middle), half, half, float64(m.radius))
		switch {
		case m.blur > 0:
			return pixels.White.Alpha(pixels.Smooth(float64(m.blur), -float64(m.blur), d))
		case m.line > 0:
			return pixels.White.Alpha(pixels.Cover(d) - pixels.Cover(d+float64(m.line)))
		default:
			return pixels.White.Alpha(pixels.Cover(d))
		}
	})
}

// lineMask is a long stretch of line with a clear pixel on each side. Smoothing
// fades a picture's ends by half a pixel of its own, so a short one would leave gaps.
type lineMask struct{ width int }

func (m lineMask) Paint() *image.RGBA {
	return pixels.Paint(128, m.width+2, func(p geom.Point) pixels.Colour {
		return pixels.White.Alpha(pixels.Cover(math.Abs(p.Y-float64(m.width+2)/2) - float64(m.width)/2))
	})
}

// feltTile is a fine grain that also hides the steps in a dark gradient.
type feltTile struct{}

const feltSize = 192

func (feltTile) Paint() *image.RGBA {
	return pixels.Paint(feltSize, feltSize, func(p geom.Point) pixels.Colour {
		x, y := int(p.X), int(p.Y)
		return pixels.White.Colour().Lit(0.945 + 0.035*pixels.Hash(x, y) + 0.02*pixels.Hash(x/2+999, y/2))
	})
}

// Symbol is a flat shape of one colour.
type Symbol uint8

// The symbols.
const (
	NoSymbol Symbol = iota
	Disc
	Ring
	Glow
	Glint
	Tick
	Cross
	Minus
	Bars
	Previous
	Next
	First
	Last
	Play
	Pause
	Speaker
	Globe
)

type symbolMask struct {
	symbol Symbol
	size   image.Point
}

// strokes gives a symbol's lines, each as the X and Y of its two ends.
func (s Symbol) strokes() [][4]float64 {
	return map[Symbol][][4]float64{
		Tick:     {{-0.7, 0.05, -0.2, 0.55}, {-0.2, 0.55, 0.72, -0.55}},
		Cross:    {{-0.55, -0.55, 0.55, 0.55}, {-0.55, 0.55, 0.55, -0.55}},
		Minus:    {{-0.65, 0, 0.65, 0}},
		Bars:     {{-0.8, -0.6, 0.8, -0.6}, {-0.8, 0, 0.8, 0}, {-0.8, 0.6, 0.8, 0.6}},
		Previous: {{0.3, -0.65, -0.35, 0}, {-0.35, 0, 0.3, 0.65}},
		Next:     {{-0.3, -0.65, 0.35, 0}, {0.35, 0, -0.3, 0.65}},
		First:    {{0.55, -0.65, -0.1, 0}, {-0.1, 0, 0.55, 0.65}, {-0.6, -0.65, -0.6, 0.65}},
		Last:     {{-0.55, -0.65, 0.1, 0}, {0.1, 0, -0.55, 0.65}, {0.6, -0.65, 0.6, 0.65}},
		Pause:    {{-0.35, -0.65, -0.35, 0.65}, {0.35, -0.65, 0.35, 0.65}},
	}[s]
}

func (m symbolMask) Paint() *image.RGBA {
	strokes, outline := m.symbol.strokes(), pixels.Star(4, 1, 0.16)
	switch m.symbol {
	case Play:
		outline = pixels.Through(-0.5, -0.75, 0.8, 0, -0.5, 0.75)
	case Speaker:
		outline = pixels.Through(-0.98, -0.3, -0.58, -0.3, -0.05, -0.8, -0.05, 0.8, -0.58, 0.3, -0.98, 0.3)
	}
	line := max(0.026, 2/float64(m.size.X))
	return pixels.PaintRound(m.size.X, m.size.Y, func(p geom.Point, cover func(float64) float64) pixels.Colour {
		d := math.Inf(1)
		switch m.symbol {
		case Disc:
			d = p.Len() - 1
		case Ring:
			d = math.Abs(p.Len()-1+line) - line
		case Glow:
			return pixels.White.Alpha(pixels.Smooth(1, 0, p.Len()))
		case Glint, Play:
			d = pixels.Polygon(p, outline)
		case Speaker:
			d = speaker(p, outline)
		case Globe:
			d = globe(p)
		default:
			for _, s := range strokes {
				d = min(d, pixels.Segment(p, geom.Pt(s[0], s[1]), geom.Pt(s[2], s[3]))-0.15)
			}
		}
		return pixels.White.Alpha(cover(d))
	})
}

// speaker is the distance to a horn and the two waves before it.
func speaker(p geom.Point, horn []geom.Point) float64 {
	from := p.Move(0.15, 0)
	waves := min(math.Abs(from.Len()-0.55), math.Abs(from.Len()-1.02)) - 0.1
	return min(pixels.Polygon(p, horn), max(waves, (math.Abs(from.Y)-from.X)*0.7))
}

// globe is the distance to a ring with its equator and two meridians.
func globe(p geom.Point) float64 {
	meridians := math.Abs(geom.Pt(math.Abs(p.X)+0.8, p.Y).Len() - 1.2)
	return min(math.Abs(p.Len()-0.9), max(min(meridians, math.Abs(p.Y)), p.Len()-0.85)) - 0.085
}
