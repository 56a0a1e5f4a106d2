package game

import (
	"math"

	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/ui"
)

// A RulePart is one thing in the picture of a rule.
type RulePart struct {
	Width   float64 // as a share of a usual part's
	Picture func(r geom.Rect)
	Caption lang.Text     // under the picture, if any
	Verdict canvas.Symbol // a Tick or a Cross in place of a caption
}

// Arrow is a part that leads from one to the next.
func Arrow(f *ui.Frame, caption lang.Text) RulePart {
	return RulePart{Width: 0.55, Caption: caption, Picture: func(r geom.Rect) {
		f.Mark(canvas.Next, r.Centre().Square(min(r.W*0.7, r.H*0.5)), f.Theme.Quiet, canvas.Look{})
	}}
}

// Divider is a part that sets two halves of a rule apart.
func Divider(f *ui.Frame) RulePart {
	return RulePart{Width: 0.3, Picture: func(r geom.Rect) { f.Line(r.At(0.5, 0.1), r.At(0.5, 0.9), 1.5, f.Theme.Edge) }}
}

// DrawRule sets parts in a row, as large as they fit.
func DrawRule(f *ui.Frame, r geom.Rect, parts []RulePart) {
	total := 0.0
	for _, part := range parts {
		total += part.Width
	}
	unit := min(r.W/total, r.H*1.15)
	r = r.Within(unit*total, max(unit*1.4, 44))
	style := ui.Type{
		Size: math.Floor(geom.Clamp(r.H*0.25, ui.SmallestText, 26)), Weight: fonts.Bold, Align: ui.Centre, Repeats: true,
	}
	for _, part := range parts {
		cell := r.CutLeft(unit*part.Width, 0)
		switch foot := style.Size + 3; {
		case part.Verdict == canvas.Tick:
			f.Badge(cell.CutBottom(foot, 0).Centre().Square(foot-1), part.Verdict, f.Theme.Good)
		case part.Verdict == canvas.Cross:
			f.Badge(cell.CutBottom(foot, 0).Centre().Square(foot-1), part.Verdict, f.Theme.Warning)
		case !part.Caption.Empty():
			under := cell.CutBottom(foot, 0)
			f.Text(under.Centre().Box(max(under.W, f.Width(part.Caption, style)+1), foot), part.Caption, style)
		}
		part.Picture(cell)
	}
}
