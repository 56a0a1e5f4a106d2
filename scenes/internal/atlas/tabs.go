package atlas

import (
	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/props"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/ui"
)

const tabIDs ui.Series = "island-"

// drawTabs takes the islands' tabs off the top of an area, in two rows where one would make them too narrow.
func (s *Screen) drawTabs(f *ui.Frame, area *geom.Rect, below float64) {
	columns, gap, height := len(s.islands), f.Pick(8, 2, 2), f.Pick(62, 58, ui.Target)
	if area.W < float64(columns)*(ui.Target+gap)-gap {
		columns, height = columns/2, ui.Target
	}
	rows := geom.Rows(len(s.islands), columns)
	grid := area.CutTop(float64(rows)*(height+gap)-gap, below)
	for i := range s.islands {
		s.drawTab(f, grid.Cell(i, columns, rows, gap), i)
	}
}

func (s *Screen) drawTab(f *ui.Frame, r geom.Rect, i int) {
	island, stars, id := s.islands[i], s.tallyOf(i), tabIDs.ID(i+1)
	focused := f.Area(r, ui.Button{
		ID: id, Label: s.describeIsland(i), Reach: ui.ByTab, Toggles: true, On: i == s.chosen.island,
		Do: func() { s.visit(i) },
	})
	radius := f.Pick(14, 10, 10)
	f.Fill(r, radius, f.Theme.Panel)
	switch {
	case focused:
		f.Outline(r, radius, 4, f.Theme.Text)
	case i == s.chosen.island:
		f.Outline(r, radius, 3, f.Theme.Accent)
	case f.State.Hover == id:
		f.Outline(r, radius, 1.5, f.Theme.Quiet)
	default:
		f.Outline(r, radius, 1.2, f.Theme.Edge)
	}
	inside, figures := r.Inset(4, 4), lang.Number(stars.won)
	var head geom.Rect
	if r.W < 66 {
		head = inside.CutTop(inside.H-17, 0)
	} else {
		head = inside.CutLeft(min(inside.H, r.W*0.33+4), 2).Inset(2, 2)
	}
	island.Host.DrawHead(f, head, robots.Pose{})
	if stars.won > 0 && s.isFinished(i) {
		f.Badge(head.At(0, 0).Move(6, 6).Square(15), canvas.Tick, f.Theme.Good)
	}
	name := ui.Type{Size: 16, Weight: fonts.Bold}
	if f.Roomy() && !f.FirstFitting(inside.W, name, island.Name).Empty() {
		inside = inside.Inset(0, 3)
		f.Text(inside.CutTop(inside.H/2, 0), island.Name, name)
	}
	style := ui.Type{Size: ui.SmallestText, Weight: fonts.Medium, Colour: f.Theme.Quiet}
	if f.Width(tally{stars.all, stars.all}.figures(), style)+20 <= inside.W {
		figures = stars.figures()
	} else {
		inside = inside.Within(f.Width(figures, style)+20, inside.H)
	}
	props.DrawStar(f, inside.CutLeft(16, 3), stars.won > 0)
	f.Text(inside, figures, style)
}
