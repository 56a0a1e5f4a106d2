package daily

import (
	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/ui"
)

// isFromNewIsland reports whether the puzzle on show needs an idea from an island that has not been visited.
func (s *Screen) isFromNewIsland() bool { return !s.island.Visited(s.library.Progress().Stars) }

// islandNote is empty for a puzzle from an island that has been visited.
func (s *Screen) islandNote() lang.Text {
	if !s.isFromNewIsland() {
		return lang.Text{}
	}
	return lang.T("daily.new-island").With("island", s.island.Name)
}

// dayNote names a past day, and is empty for today.
func (s *Screen) dayNote() lang.Text {
	switch {
	case s.isLate():
		return lang.Details(s.dateText(), lang.T("daily.late"))
	case s.past:
		return s.dateText()
	default:
		return lang.Text{}
	}
}

func dayNoteType(f *ui.Frame) ui.Type {
	return ui.Type{Size: f.Pick(20, 16, 14), Weight: fonts.Medium, Align: ui.Centre}
}

func (s *Screen) drawDayNote(f *ui.Frame, area *geom.Rect) {
	if day, style := s.dayNote(), dayNoteType(f); !day.Empty() {
		f.Label(area.CutTop(f.LabelHeight(day, style, area.W, style.Size+4), f.Pick(10, 6, 2)), day, style)
	}
}

// drawBanner takes the top of an area, to say which day this is and where the puzzle comes from. It gives way to the
// idea's picture, which needs more room than the question.
func (s *Screen) drawBanner(f *ui.Frame, area *geom.Rect) {
	const leastBesidePicture = 520
	switch {
	case s.Answered() && area.H < leastBesidePicture:
	case f.Tight():
		s.drawSlimBanner(f, area)
	default:
		s.drawFullBanner(f, area)
	}
}

// drawSlimBanner is one line, and leaves the way to the island among the actions.
func (s *Screen) drawSlimBanner(f *ui.Frame, area *geom.Rect) {
	var late, island lang.Text
	if s.isLate() {
		late = lang.T("days.late")
	}
	if s.isFromNewIsland() {
		island = s.shortIslandNote()
	}
	style := dayNoteType(f)
	style.Colour = f.Theme.Accent
	line := f.FirstFitting(area.W, style, lang.Details(s.dayNote(), island)).Or(lang.Details(late, island))
	if !line.Empty() {
		f.Label(area.CutTop(f.LabelHeight(line, style, area.W, style.Size+2), 0), line, style)
	}
}

// islandActions holds the way to the island, where the banner has no room for it.
func (s *Screen) islandActions(f *ui.Frame) []ui.Button {
	if !f.Tight() || !s.pointsToIsland() {
		return nil
	}
	return []ui.Button{s.islandButton(lang.Labelled(lang.T("daily.visit"), s.island.Name))}
}

// pointsToIsland reports whether the puzzle is from a new island, and has not been found all the same.
func (s *Screen) pointsToIsland() bool {
	return s.isFromNewIsland() && (s.place == len(s.score) || !s.score[s.place])
}

func (s *Screen) islandButton(label lang.Text) ui.Button {
	return ui.Button{ID: "island", Label: label, Reach: ui.ByTab, Do: func() { s.openMap(s.island.Stops[0].Number) }}
}

func (s *Screen) shortIslandNote() lang.Text {
	return lang.T("daily.new-island-short").With("island", s.island.Name)
}

func (s *Screen) drawFullBanner(f *ui.Frame, area *geom.Rect) {
	points := s.pointsToIsland()
	if !points || !f.Wide() {
		s.drawDayNote(f, area)
	}
	if !points {
		return
	}
	row := area.CutTop(f.Pick(50, 48, ui.Target), f.Pick(10, 6, 2))
	if day := s.dayNote(); !day.Empty() && f.Wide() {
		f.Label(row.CutRight(row.W*0.34, 8), day, dayNoteType(f))
	}
	s.drawPointer(f, row.Within(720, row.H))
}

// drawPointer is a control that opens the map on the puzzle's island, whose host looks out from it.
func (s *Screen) drawPointer(f *ui.Frame, r geom.Rect) {
	note, visit := s.islandNote(), lang.T("daily.visit")
	focused := f.Area(r, s.islandButton(lang.Phrases(note, visit)))
	f.Panel(r)
	if focused {
		f.Highlight(r, f.Theme.Accent)
	}
	inside, style := r.Inset(6, 2), ui.Type{Size: f.Pick(18, 15, 14), Repeats: true}
	robots.Of(s.island.Host).DrawHead(f, inside.CutLeft(inside.H, 6).Inset(3, 3), robots.Pose{})
	f.Mark(canvas.Next, inside.CutRight(22, 2).Centre().Square(16), f.Theme.Accent, canvas.Look{})
	link := ui.Type{Size: style.Size, Weight: fonts.Bold, Colour: f.Theme.Accent, Repeats: true}
	if width := f.Width(visit, link) + 1; f.Width(note, style)+width+12 <= inside.W {
		f.Text(inside.CutRight(width, 8), visit, link)
	}
	if f.Height(note, style, inside.W) > inside.H {
		note = s.shortIslandNote()
	}
	f.Label(inside, note, style)
}
