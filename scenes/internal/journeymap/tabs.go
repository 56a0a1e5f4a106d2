package journeymap

import (
	"slices"

	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/props"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/ui"
)

const tabIDs ui.IDSeries = "island-"

// drawTabs takes the islands' tabs off the top of an area, in two rows where one would make them too narrow.
// On a roomy screen that is when any island's name would not fit.
func (s *Screen) drawTabs(f *ui.Frame, area *geom.Rect, below float64) {
	columns, gap, height := len(s.islands), f.Pick(8, 2, 2), f.Pick(62, 58, ui.Target)
	width := (area.W+gap)/float64(columns) - gap
	nameless := func(island journey.Island) bool {
		return f.FirstFitting(width-headWidth(width, height)-10, tabName(), island.Name).Empty()
	}
	if width < ui.Target || f.Roomy() && slices.ContainsFunc(s.islands, nameless) {
		columns, height = columns/2, f.Pick(52, ui.Target, ui.Target)
	}
	rows := geom.Rows(len(s.islands), columns)
	grid := area.CutTop(float64(rows)*(height+gap)-gap, below)
	for i := range s.islands {
		s.drawTab(f, grid.Cell(i, columns, rows, gap), i)
	}
}

func tabName() ui.Type { return ui.Type{Size: 16, Weight: fonts.Bold} }

func headWidth(tabWidth, tabHeight float64) float64 { return min(tabHeight-8, tabWidth*0.33+4) }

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
		head = inside.CutLeft(headWidth(r.W, r.H), 2).Inset(2, 2)
	}
	robots.Of(island.Host).DrawHead(f, head, robots.Pose{})
	if s.isFinished(i) {
		f.Badge(head.At(0, 0).Move(6, 6).Square(15), canvas.Tick, f.Theme.Good)
	}
	if f.Roomy() {
		inside = inside.Inset(0, 3)
		f.Text(inside.CutTop(inside.H/2, 0), island.Name, tabName())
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
