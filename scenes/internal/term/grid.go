package term

import (
	"fmt"
	"math"

	"lastone/scenes/internal/screen"

	"lastone/fonts"
	"lastone/internal/classbook"
	"lastone/internal/classroom"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

// Pupils are numbered as they are shown, and tasks from the oldest.
const (
	pupilIDs ui.IDSeries = "pupil-"
	taskIDs  ui.IDSeries = "task-"
	sortIDs  ui.IDSeries = "sort-"
)

// A grid says where the columns stand, and which tasks are in view.
type grid struct {
	nameWidth, taskWidth float64
	first, count         int
	stacked              bool // the latest moves are under the marks, and not beside them
}

func (s *Screen) layOut(width float64) grid {
	const oneLineFrom, widest = 590, 116
	g := grid{nameWidth: geom.Clamp(width*0.18, 96, 170), stacked: width < oneLineFrom}
	room, narrowest, all := width-g.nameWidth, 80.0, len(s.progress.Columns)
	if !g.stacked {
		room, narrowest = room-max(width*0.3, 210), 94
	}
	g.count = min(max(int(room/narrowest), 1), all)
	g.taskWidth = min(room/float64(g.count), widest)
	g.first = max(all-s.later-g.count, 0)
	if g.stacked {
		g.nameWidth = width - g.taskWidth*float64(g.count)
	}
	return g
}

func (s *Screen) drawGrid(f *ui.Frame, panel geom.Rect) {
	f.Panel(panel)
	inside := panel.Inset(f.Pick(10, 6, 6), f.Pick(8, 4, 2))
	g := s.layOut(inside.W)
	s.drawHeadings(f, inside.CutTop(2*ui.Target, 0), g)
	keyHeight := s.key.height(inside.W)
	keyStays := keyHeight <= inside.H/5 // in view, where that costs few rows
	if keyStays {
		s.key.draw(f, inside.CutBottom(keyHeight, 4))
	}
	f.Scrolled(inside, func(column *ui.Column) {
		column.Gap = f.Pick(6, 5, 4)
		if s.book.halfOpened {
			screen.LeadRow(f, column, s.Shell.HalfOpenedAction())
		}
		if s.progress.HasUnplaced() {
			place := func() { s.Shell.Open.PlaceNames(s.book.class.ID) }
			f.Choice(column.Next(f.RowHeight()), ui.Button{ID: "place", Label: lang.T("term.place"), Do: place}, lang.Text{})
		}
		s.drawRows(f, column, g)
		if !keyStays {
			s.key.draw(f, column.Next(keyHeight))
		}
	})
}

func (s *Screen) drawHeadings(f *ui.Frame, row geom.Rect, g grid) {
	corner := row.CutLeft(g.nameWidth, 0)
	s.drawPager(f, corner.CutTop(ui.Target, 0), g)
	s.drawSorter(f, corner, ui.Button{ID: "sort-name", Label: lang.T("term.sort-name")}, classbook.Order{})
	name := screen.CaptionType(f)
	name.Repeats = true
	corner.CutLeft(f.Pick(16, 10, 10), 0)
	corner.CutRight(20, 0)
	f.Text(corner, lang.T("report.name"), name)
	for i := g.first; i < g.first+g.count; i++ {
		s.drawHeading(f, row.CutLeft(g.taskWidth, 0), i)
	}
	if !g.stacked {
		row.CutTop(ui.Target, 0)
		f.Label(row.Inset(12, 0), lang.T("term.latest"), screen.CaptionType(f))
	}
}

func (s *Screen) drawPager(f *ui.Frame, row geom.Rect, g grid) {
	all := len(s.progress.Columns)
	if g.count == all {
		return
	}
	turn := func(id input.ID, label lang.Text, symbol canvas.Symbol, by int) {
		first := min(max(g.first+by, 0), all-g.count)
		box, ink := row.CutLeft(ui.Target, 2), f.Theme.Text
		if first == g.first {
			ink = ink.Alpha(0.3)
		}
		drawCard(f, box.Inset(2, 2))
		drawFlatButton(f, box, ui.Button{ID: id, Label: label, Disabled: first == g.first, Eager: true, Do: func() {
			s.later = all - g.count - first
			s.Shell.Speak(s.progress.Columns[first].Heading())
		}})
		f.Mark(symbol, box.Centre().Square(18), ink, canvas.Look{})
	}
	turn("earlier", lang.T("term.earlier"), canvas.Previous, -g.count)
	turn("later", lang.T("term.later"), canvas.Next, g.count)
}

func (s *Screen) drawHeading(f *ui.Frame, box geom.Rect, place int) {
	column := &s.progress.Columns[place]
	top := box.CutTop(ui.Target, 0)
	drawFlatButton(f, top, ui.Button{
		ID: taskIDs.ID(place + 1), Label: lang.T("teachers.report-of").With("title", column.Heading()),
		Do: func() { s.Shell.Open.Report(column.Task) },
	})
	top = top.Inset(4, 2)
	style := ui.Type{Size: 17, Weight: fonts.Bold, Align: ui.Centre, Elides: true, Repeats: true}
	f.Text(top.CutTop(22, 0), column.Task.Heading(), style)
	style.Size, style.Weight, style.Colour = 15, fonts.Regular, f.Theme.Quiet
	f.Text(top, lang.ShortDay(column.Assignment.Date), style)

	said := []lang.Text{lang.T("term.sort-task").With("title", column.Task.Heading())}
	for _, standing := range classroom.Standings() {
		if count := column.Count(standing); count > 0 {
			said = append(said, lang.Labelled(standing.Name(), lang.Number(count)))
		}
	}
	sorter := ui.Button{ID: sortIDs.ID(place + 1), Label: lang.Phrases(said...)}
	s.drawSorter(f, box, sorter, classbook.Order{ByTask: true, Task: column.Task.ID})
	box.CutRight(20, 0)
	box.CutLeft(8, 0)
	drawBar(f, box.Within(box.W, 14), column)
}

// drawSorter ends a heading with an arrow, which is lit if the rows follow that heading.
func (s *Screen) drawSorter(f *ui.Frame, box geom.Rect, b ui.Button, order classbook.Order) {
	b.Toggles, b.On, b.Do = true, s.isSortedBy(order), func() { s.sortBy(order) }
	drawFlatButton(f, box, b)
	ink, size, look := f.Theme.Quiet.Alpha(0.6), 9.0, canvas.Look{Angle: math.Pi / 2}
	if b.On {
		ink, size = f.Theme.Accent, 14
		if s.display.Order.Reversed {
			look.Angle = -look.Angle
		}
	}
	f.Mark(canvas.Next, box.At(1, 0.5).Move(-11, 0).Square(size), ink, look)
}

func (s *Screen) drawRows(f *ui.Frame, column *ui.Column, g grid) {
	height := f.Pick(56, 54, 46)
	if g.stacked {
		height = ui.Target + 22
	}
	for i, row := range screen.NearRows(column, len(s.progress.Rows), height) {
		s.drawRow(f, row, i, g)
	}
}

func (s *Screen) drawRow(f *ui.Frame, box geom.Rect, place int, g grid) {
	row, id := &s.progress.Rows[place], pupilIDs.ID(place+1)
	open := func() { s.openWork(row, classbook.LatestWork(row.Cells)) }
	drawCard(f, box)
	f.Add(ui.Node{Description: ui.Description{ID: id + "-row", Rect: box, Reach: ui.ByPointer}, Proxy: id, Do: open})
	if f.State.Focus == id {
		f.Outline(box, 12, 3, f.Theme.Accent)
	}
	pad := f.Pick(16, 10, 10)
	latest, style := geom.Rect{}, ui.Type{Size: f.Pick(17, 16, 15), Elides: true, Repeats: true}
	if g.stacked {
		latest, style.Size, style.Colour = box.CutBottom(22, 0).Inset(pad, 0).Move(0, -4), 15, f.Theme.Quiet
	}
	name := box.CutLeft(g.nameWidth, 0)
	f.Area(name, ui.Button{ID: id, Label: lang.Phrases(row.Label, row.Latest), Default: place == 0, Do: open})
	name.CutLeft(pad, 0)
	f.Text(name, row.Label, ui.Type{Size: f.Pick(21, 19, 18), Weight: fonts.Bold, Elides: true})
	for i := g.first; i < g.first+g.count; i++ {
		cell := box.CutLeft(g.taskWidth, 0)
		drawFlatButton(f, cell, ui.Button{
			ID:    input.ID(fmt.Sprintf("cell-%d-%d", place+1, i+1)),
			Label: lang.Phrases(row.Label, s.progress.Columns[i].Heading(), row.Cells[i].Text()),
			Do:    func() { s.openWork(row, i) },
		})
		drawMark(f, cell.Within(60, min(cell.H-12, 40)), row.Cells[i].Mark, row.Cells[i].IsPair())
	}
	if !g.stacked {
		latest = box.Inset(12, 3)
	}
	f.Wrapped(latest, row.Latest, style)
}
