package term

import (
	"lastone/fonts"
	"lastone/internal/classbook"
	"lastone/internal/classroom"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/scenes/internal/screen"
)

// groundColour is dim enough for a white sign on it.
func groundColour(f *ui.Frame, standing classroom.Standing) pixels.Colour {
	colour := screen.StandingColour(f, standing)
	if standing == classroom.TooLittle {
		return colour.Lit(0.7)
	}
	return colour
}

// drawMark gives each mark a sign as well as a colour. A pair's has two heads beside it.
func drawMark(f *ui.Frame, box geom.Rect, mark classbook.Mark, pair bool) {
	radius, ink := box.H/4, f.Theme.Text
	switch mark {
	case classbook.NothingIn:
		f.Outline(box, radius, 1.5, ink.Alpha(0.3))
		f.Mark(canvas.Minus, box.Centre().Square(box.H*0.4), ink, canvas.Look{})
		return
	case classbook.NotSet:
		f.Mark(canvas.Disc, box.Centre().Square(6), f.Theme.Quiet, canvas.Look{})
		return
	case classbook.Unmarked:
		f.Fill(box, radius, ink.Alpha(0.05))
		return
	}
	standing := classroom.Standing(mark)
	colour := groundColour(f, standing)
	f.Gradient(box, radius, colour.Lit(0.56), colour.Lit(0.46))
	f.Outline(box, radius, 1, colour.Alpha(0.4))
	if pair {
		drawPair(f, box.CutRight(box.W*0.5, 0))
		box = box.Move(2, 0)
	}
	if standing == classroom.HasTheRule {
		f.Mark(canvas.Tick, box.Centre().Square(box.H*0.48), ink, canvas.Look{})
	} else {
		f.Text(box, lang.Raw(mark.Sign()), ui.Type{Size: max(box.H*0.62, 16), Weight: fonts.Bold, Align: ui.Centre, Repeats: true})
	}
}

func drawPair(f *ui.Frame, box geom.Rect) {
	for _, x := range []float64{-7, 4} {
		at := box.Centre().Move(x, 0)
		f.Mark(canvas.Disc, at.Move(0, -5).Square(7), f.Theme.Text, canvas.Look{})
		f.Fill(at.Move(0, 4).Box(9, 8), 3, f.Theme.Text)
	}
}

// drawBar shares a length among the standings, best first. What is left of it is those who are missing.
func drawBar(f *ui.Frame, bar geom.Rect, column *classbook.Column) {
	f.Fill(bar, 4, f.Theme.Text.Alpha(0.12))
	each := bar.W / float64(max(column.Register.Expected, 1))
	for _, standing := range classroom.Standings() {
		if count := column.Count(standing); count > 0 {
			part := bar.CutLeft(each*float64(count), 0)
			part.W = max(part.W-1, 1)
			f.Fill(part, min(3, part.W/2), groundColour(f, standing))
		}
	}
}
