package places

import (
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/ui"
)

// Floor is the lightest colour inside the place's board.
func (p Place) Floor(theme *ui.Theme) pixels.Colour {
	if theme.HighContrast {
		return theme.Panel
	}
	return p.style().floor.Colour()
}

// Rim is the most that a Board takes from each side of its rectangle.
func Rim(f *ui.Frame) float64 { return 2 + widestRim(f)*4/3 }

func widestRim(f *ui.Frame) float64 { return f.Pick(12, 9, 4) }

// Board draws what a picture lies on, which is dark enough for the theme's text, and returns the room inside it.
func (p Place) Board(f *ui.Frame, r geom.Rect) geom.Rect {
	width := geom.Clamp(min(r.W, r.H)/30, 4, widestRim(f))
	radius, rim, floor := 10+1.5*width, p.style().rim, p.Floor(&f.Theme)
	f.Shadow(r.Move(2, width*0.7), radius, 4+width, pixels.Black.Alpha(0.4))
	f.Gradient(r, radius, rim.To(pixels.White, 0.16), rim.To(0x281428, 0.3))
	f.Outline(r, radius, 1.5, rim.To(pixels.White, 0.55).Alpha(0.8))
	inside := r.Inset(width, width)
	f.Gradient(inside, radius-width, floor, floor.Lit(0.8))
	f.Outline(inside, radius-width, width/2, pixels.Black.Alpha(0.2))
	f.Outline(inside, radius-width, 2, rim.Colour().Lit(0.3))
	return inside.Inset(2+width/3, 2+width/3)
}
