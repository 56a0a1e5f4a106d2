package table

import (
	"math"

	"lastone/engine"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
	"lastone/sprites"
)

// The times of a piece that is dropped on the table, and of confetti, in seconds.
const (
	DropTime     = 0.4
	ConfettiTime = 1.9
)

// Glow draws a soft patch of colour. It is painted small and stretched.
func Glow(f *ui.Frame, r geom.Rect, colour pixels.Colour) {
	const painted = 128
	f.Mark(canvas.Glow, r.Centre().Square(painted), colour, canvas.Look{Coarse: true}.Scaled(r.W/painted, r.H/painted))
}

// CastShadow falls to the lower right, and spreads and pales as its piece rises or fades.
func CastShadow(f *ui.Frame, at geom.Point, size, height, fade float64) {
	rise := min(height/size, 2)
	patch := at.Move(size*(0.07+0.1*rise), size*0.15).Square(size * (1.42 + 0.2*rise))
	Glow(f, patch, pixels.Black.Alpha((1-fade)*0.95/(1+rise)))
}

// DrawToken draws a seat's token at a height above the table.
func DrawToken(f *ui.Frame, seat engine.Seat, at geom.Point, size, height float64) {
	CastShadow(f, at, size, height, 0)
	at = at.Move(0, -height)
	f.Mark(canvas.Disc, at.Move(0, size*0.06).Square(size), pixels.Seat(int(seat)).Colour().Lit(0.45), canvas.Look{})
	f.Sprite(sprites.Token, int(seat), at.Square(size), canvas.Look{})
}

// DrawConfetti throws paper up from the middle of an area. Each scrap is a function of its number and the time.
func DrawConfetti(f *ui.Frame, area geom.Rect, time float64) {
	if f.ReducedMotion || time >= ConfettiTime {
		return
	}
	reach := max(area.W, 420) * 0.72
	for i := range 90 {
		life := anim.Span(time, 0, ConfettiTime*(0.7+0.3*pixels.Hash(i, 1)))
		way := -math.Pi/2 + (pixels.Hash(i, 2)-0.5)*3.4
		thrown := geom.Polar(reach*(0.3+0.7*pixels.Hash(i, 3))*anim.Out(min(life*2.2, 1)), way)
		centre := area.Centre().Move(thrown.X+10*math.Sin(life*9+float64(i)), thrown.Y*0.62+reach*0.75*life*life)
		half := geom.Polar(2+7*math.Abs(math.Sin(life*13+float64(i))), float64(i)+life*7)
		f.Line(centre.Sub(half), centre.Add(half), 8, pixels.Seat(i).Alpha(5*(1-life)))
	}
}
