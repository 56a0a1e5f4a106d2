package boardart

import (
	"image"
	"math"

	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
)

// StoneShare is how much of its picture's width a stone takes. The rest is for its shadow.
const StoneShare = 0.84

// A Stone is a round stepping stone, in a square picture.
type Stone struct {
	Size   int
	Face   pixels.Hex
	Ring   pixels.Hex // none if zero
	Dashed bool
}

// Paint implements canvas.Picture.
func (s Stone) Paint() *image.RGBA {
	const dashes = 10
	return pixels.PaintRound(s.Size, s.Size, func(p geom.Point, cover func(float64) float64) pixels.Colour {
		r, lean := p.Len(), -(p.X*0.6+p.Y*0.8)/StoneShare
		shadow := pixels.Hex(0x3a2208).Alpha(0.6 * (1 - pixels.Smooth(0.74, 0.9, p.Move(-0.03, -0.09).Len())))
		bevel := pixels.Smooth(0.66, StoneShare, r)
		face := s.Face.To(pixels.White, lean*(0.25+0.6*bevel)).Lit(1 - pixels.Unit(-lean)*(0.05+0.16*bevel))
		if s.Ring != 0 {
			ink := cover(StoneShare - 0.13 - r)
			if s.Dashed {
				ink *= cover((math.Sin(p.Angle()*dashes) - 0.25) * r / dashes)
			}
			face = face.To(s.Ring.Colour(), ink)
		}
		return shadow.Under(face.Alpha(cover(r - StoneShare)))
	})
}

// A Skirt is the body of a pawn, whose head is its seat's token.
type Skirt struct {
	Size   image.Point
	Colour pixels.Hex
}

// Paint implements canvas.Picture.
func (s Skirt) Paint() *image.RGBA {
	return pixels.PaintRound(s.Size.X, s.Size.Y, func(p geom.Point, cover func(float64) float64) pixels.Colour {
		const foot = 0.62
		down := pixels.Unit((p.Y + 1) / (1 + foot))
		half := 0.3 + 0.68*down*down
		d := (math.Abs(p.X) - half) * 0.8
		if p.Y > foot {
			d = (geom.Pt(p.X/half, (p.Y-foot)/(1-foot)).Len() - 1) * 0.5
		}
		across := p.X / half
		body := s.Colour.To(pixels.White, 0.55*(1-math.Abs(across+0.4)*2)).Lit(1 - 0.35*pixels.Unit(across))
		return body.To(s.Colour.Colour().Lit(0.3), cover(-d-0.09)).Alpha(cover(d))
	})
}

// A Tray is a wooden frame round a bed of felt, in pixels.
type Tray struct {
	Size image.Point
	Rim  int
}

// Paint implements canvas.Picture.
func (t Tray) Paint() *image.RGBA {
	const dark, light, felt pixels.Hex = 0x8a5220, 0xd99a52, 0x16224d
	w, h, rim := float64(t.Size.X), float64(t.Size.Y), float64(t.Rim)
	return pixels.Paint(t.Size.X, t.Size.Y, func(p geom.Point) pixels.Colour {
		p = p.Move(-w/2, -h/2)
		d := pixels.Box(p, w/2, h/2, rim*2.6)
		shade := pixels.Smooth(-rim*2.4, -rim*0.6, pixels.Box(p.Move(-rim*0.3, -rim*0.5), w/2, h/2, rim*2.6))
		bed := felt.Colour().Lit(1 - 0.6*shade)
		if d < -rim-1 {
			return bed
		}
		grain := pixels.Noise(p.X/rim/7, p.Y/rim*4)
		wood := dark.To(light, 0.4-0.5*p.Y/h+0.3*grain).Lit(0.75 + 0.35*math.Sin(math.Pi*pixels.Unit(-d/rim)))
		return wood.To(bed, pixels.Cover(d+rim)).Alpha(pixels.Cover(d))
	})
}
