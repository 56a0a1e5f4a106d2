package term

import (
	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/scenes/internal/screen"
)

const (
	sideWidth = 358
	// The least area in which the ideas stand beside the grid.
	sideBySideWidth, sideBySideHeight = 900, 400
)

// View implements screen.Scene.
func (s *Screen) View(f *ui.Frame) {
	title := ui.Type{Size: f.Pick(32, 26, 22), Weight: fonts.Bold}
	c := screen.Layout{
		Title: f.Elide(lang.Raw(s.book.class.Name), title, f.Safe.W*f.Pick(0.35, 0.55, 0.3)), Actions: s.actions(),
	}
	if len(s.progress.Columns) == 0 {
		s.drawEmpty(f, c)
		return
	}
	// The summary stands beside the title only where it is whole there.
	summary := s.progress.Summary()
	if f.Roomy() && f.Width(c.Title, title)+f.Width(summary, ui.Type{Size: 18})+4*ui.Target < f.Margins().W {
		c.Subtitle = summary
	}
	s.Shell.DrawLayout(f, c, func(area geom.Rect) {
		var side geom.Rect
		if area.W >= sideBySideWidth && area.H >= sideBySideHeight {
			side = area.CutRight(min(sideWidth, area.W*0.32), 28) // the gap holds the sign of more rows
		}
		if side.Empty() || c.Subtitle.Empty() {
			s.drawOverviewRow(f, area.CutTop(f.Pick(56, 64, ui.Target), f.Pick(10, 8, 4)), side.Empty())
		}
		s.drawGrid(f, area)
		if !side.Empty() {
			s.drawSide(f, side)
		}
	})
}

func (s *Screen) drawEmpty(f *ui.Frame, c screen.Layout) {
	c.Subtitle = s.progress.Summary()
	set := ui.Button{ID: "set-first", Label: lang.T("teachers.set"), Default: true, Do: s.SetTask}
	s.Shell.Page(f, c, []ui.Button{set}, func(column *ui.Column) {
		f.TextPanel(column, lang.T("term.empty"), lang.T("term.empty-about"))
		var labels []lang.Text
		for _, row := range s.progress.Rows {
			labels = append(labels, row.Label)
		}
		if !s.display.NamesHidden {
			f.TextPanel(column, c.Subtitle, lang.Series(labels...))
		}
	})
}

// drawOverviewRow shows as much of the summary as fits, and leads to all of it and to the ideas.
func (s *Screen) drawOverviewRow(f *ui.Frame, row geom.Rect, offersIdeas bool) {
	open := func() { s.Shell.Push(&overview{s}) }
	var ideas geom.Rect
	if offersIdeas && len(s.ideas) > 0 {
		ideas = row.CutRight(geom.Clamp(row.W*0.26, 84, 220), 6)
	}
	f.Area(row, ui.Button{ID: "summary", Label: s.progress.Summary(), Do: open})
	inside := f.Row(row, "summary")
	f.Mark(canvas.Next, inside.CutRight(12, 2).Centre().Square(12), f.Theme.Quiet, canvas.Look{})
	f.Wrapped(inside.Inset(0, 3), s.progress.Summary(), ui.Type{Size: 17, Elides: true, Repeats: true})
	if !ideas.Empty() {
		f.Button(ideas, ui.Button{ID: "ideas", Label: lang.T("term.ideas"), Short: lang.T("term.ideas-short"), Do: open})
	}
}

// drawCard is the lighter ground of a row or an idea on a panel.
func drawCard(f *ui.Frame, r geom.Rect) {
	f.Fill(r, 12, f.Theme.Text.Alpha(0.055))
	if f.Theme.HighContrast {
		f.Outline(r, 12, 1, f.Theme.Edge)
	}
}

// drawFlatButton lists a button that has no look of its own until it is focused or pointed at.
func drawFlatButton(f *ui.Frame, r geom.Rect, b ui.Button) {
	focused := f.Area(r, b)
	switch {
	case focused:
		f.Outline(r, 12, 3, f.Theme.Accent)
	case f.State.Hover == b.ID:
		f.Outline(r, 12, 1.2, f.Theme.Edge)
	}
}
