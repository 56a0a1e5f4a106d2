package screen

import (
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/ui"
	"lastone/sprites"
)

// DrawDailyMark shows how one of a day's five went: a coin if it was found, a dash if not, and a ring until it is tried.
func DrawDailyMark(f *ui.Frame, spot geom.Rect, score []bool, place int) {
	switch small := spot.Inset(spot.W*0.12, spot.W*0.12); {
	case place >= len(score):
		f.Mark(canvas.Ring, small, f.Theme.Quiet.Alpha(0.45), canvas.Look{})
	case score[place]:
		f.Sprite(sprites.Coin, 0, spot, canvas.Look{})
	default:
		f.Badge(small, canvas.Minus, f.Theme.Quiet)
	}
}
