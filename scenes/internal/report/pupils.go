package report

import (
	"lastone/fonts"
	"lastone/internal/evidence"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/scenes/internal/screen"
)

const pupilRows ui.IDSeries = "pupil-"

// oneLineFrom is the width from which a pupil's name, marks and evidence stand side by side.
const oneLineFrom = 560

// cells divides a row. A narrow one has the marks beside the name, and the evidence below.
func (r *Screen) cells(row geom.Rect) (name, marks, evidence geom.Rect) {
	count := float64(len(r.task.Stops) + 1)
	if row.W < oneLineFrom {
		row = row.Inset(12, 6)
		name = row.CutTop(28, 0)
		marks = name.CutRight(min(count*28, name.W*0.62), 6)
		return name, marks, row
	}
	row = row.Inset(16, 4)
	width := row.W
	name = row.CutLeft(width*0.2, 8)
	const evidenceWidth = 330 // for which the marks shrink a little
	marks = row.CutLeft(min(geom.Clamp(row.W-evidenceWidth, count*30, count*42), width*0.4), 20)
	return name, marks, row
}

func (r *Screen) drawHeadings(f *ui.Frame, row geom.Rect) {
	name, marks, evidence := r.cells(row)
	style := screen.CaptionType(f)
	f.Text(name, lang.T("report.name"), style)
	f.Text(evidence, lang.T("report.evidence"), style)
	style.Align = ui.Centre
	count := len(r.task.Stops) + 1
	for i := range r.task.Stops {
		f.Text(marks.Cell(i, count, 1, 0), lang.Number(i+1), style)
	}
	last, check := marks.Cell(count-1, count, 1, 0), lang.T("report.check-short")
	last = last.Inset(-6, 0)
	if f.Width(check, style) <= last.W {
		f.Text(last, check, style)
	} else {
		f.Text(last, lang.Number(count), style)
	}
}

func (r *Screen) drawPupils(f *ui.Frame, column *ui.Column) {
	height := 60.0
	if column.View.W < oneLineFrom {
		height = 84
	}
	for i, row := range screen.NearRows(column, len(r.report.Pupils), height) {
		r.drawPupil(f, row, i)
	}
}

func (r *Screen) drawPupil(f *ui.Frame, row geom.Rect, i int) {
	pupil, id := &r.report.Pupils[i], pupilRows.ID(i+1)
	f.Area(row, ui.Button{
		ID: id, Label: lang.Phrases(lang.Raw(pupil.Name), pupil.Standing.Name(), pupil.Evidence()), Default: i == 0,
		Do: func() { r.shell.Push(newPupilPage(r, pupil)) },
	})
	f.Row(row, id)
	name, marks, evidence := r.cells(row)
	f.Text(name, lang.Raw(pupil.Name), ui.Type{Size: f.Pick(21, 19, 18), Weight: fonts.Bold, Elides: true})
	all := gradesOf(pupil)
	for place, grade := range all {
		cell := marks.Cell(place, len(all), 1, 0)
		drawGrade(f, cell.Centre().Square(min(cell.W*0.87, cell.H, 37)), grade)
	}
	evidence = evidence.Within(evidence.W, 44)
	standing := ui.Type{Size: 16, Weight: fonts.Bold, Colour: screen.StandingColour(f, pupil.Standing)}
	f.Text(evidence.Cell(0, 1, 2, 0), pupil.Standing.Name(), standing)
	f.Text(evidence.Cell(1, 1, 2, 0), pupil.Evidence(), ui.Type{Size: 16, Colour: f.Theme.Quiet, Elides: true})
}

// drawGrade gives each grade a shape as well as a colour.
func drawGrade(f *ui.Frame, box geom.Rect, grade evidence.Grade) {
	symbol, ground := canvas.Minus, f.Theme.Text.Alpha(0.1)
	switch grade {
	case evidence.Clean:
		symbol, ground = canvas.Tick, f.Theme.Good.Lit(0.58)
	case evidence.WithSlips:
		symbol, ground = canvas.Ring, f.Theme.Accent.Lit(0.55)
	case evidence.Unsolved:
		symbol, ground = canvas.Cross, f.Theme.Warning.Lit(0.55)
	default:
	}
	f.Fill(box, box.W*0.24, ground)
	f.Mark(symbol, box.Centre().Square(box.W*0.54), f.Theme.Text, canvas.Look{})
}
