// Package sprites paints the game's pieces, by code, at the size needed. The
// light comes from the upper left.
package sprites

import (
	"image"
	"math"

	"lastone/internal/gfx/geom"
)

// Kind is a thing that can be painted.
type Kind uint8

// The kinds. Those that name a Variant come in several.
const (
	Coin   Kind = iota
	Pebble      // Variant picks the stone
	Bomb
	Box
	Lid
	Token // Variant is the seat, from 0 to 4
	Crown
	Spark
	Cloud // white, to be tinted as fire or smoke; Variant picks the shape
	Soot
	Icon // the game's own
)

// A Sprite describes one picture. Equal sprites paint equal pictures, so it can key a cache.
type Sprite struct {
	Kind    Kind
	Variant int
	W, H    int // in pixels
}

// Paint returns the picture, which is at least one pixel each way.
func (s Sprite) Paint() *image.RGBA {
	w, h, variant := max(s.W, 1), max(s.H, 1), max(s.Variant, 0)
	switch s.Kind {
	case Coin:
		return paintCoin(w, h)
	case Pebble:
		return paintPebble(w, h, variant)
	case Bomb:
		return paintBomb(w, h)
	case Box, Lid:
		return paintBox(w, h, s.Kind == Lid)
	case Token:
		return paintToken(w, h, variant)
	case Crown:
		return paintCrown(w, h)
	case Spark:
		return paintSpark(w, h)
	case Cloud:
		return paintCloud(w, h, variant)
	case Soot:
		return paintSoot(w, h)
	default:
		return paintIcon(w, h)
	}
}

// towardsLight is how far an offset leans to the upper left.
func towardsLight(p geom.Point) float64 { return -(p.X + p.Y) / math.Sqrt2 }

// dome lights a ball at p, within the unit circle: its diffuse light and its closeness to a highlight.
func dome(p geom.Point) (diffuse, shine float64) {
	z := math.Sqrt(math.Abs(1 - p.Dot(p)))
	return -0.46*p.X - 0.56*p.Y + 0.69*z, -0.36*p.X - 0.44*p.Y + 0.823*z
}
