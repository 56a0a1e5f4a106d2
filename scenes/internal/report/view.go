package report

import (
	"lastone/fonts"
	"lastone/internal/classroom"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/scenes/internal/screen"
)

const (
	gap = 12
	// fourTilesWidth is the least in which every standing has a tile. Below it, the last has a line of its own.
	fourTilesWidth = 640
)

// View implements screen.Scene.
func (r *Screen) View(f *ui.Frame) {
	count := lang.T("report.count").N(r.report.Heads())
	if !r.current {
		count = r.markingText()
	} else if r.roll != nil { // the roll says how many handed in
		count = heading(f, lang.Raw(r.roll.class.Name))
	}
	c := screen.Layout{Title: heading(f, r.task.Heading()), Subtitle: count, Actions: r.actions()}
	if len(r.texts) == 0 {
		add := ui.Button{ID: "add-first", Label: lang.T("report.add"), Default: true, Do: r.addAction().Do}
		r.shell.Page(f, c, []ui.Button{add}, func(column *ui.Column) {
			r.drawRoll(f, column)
			f.TextPanel(column, lang.T("report.empty"), r.shell.WaysToHandIn()...)
			f.Note(column, lang.T("report.private"))
		})
		return
	}
	if !r.current && len(r.report.Pupils) == 0 {
		c.Subtitle = lang.Text{}
		r.shell.Page(f, c, nil, func(column *ui.Column) {
			f.TextPanel(column, r.markingText())
			drawBar(f, column.Next(bandHeight), r.done)
		})
		return
	}
	r.shell.DrawLayout(f, c, func(area geom.Rect) {
		const sideWidth, leastWidth = 358, 358 + 16 + fourTilesWidth
		slip, bands := r.slipHeight(f, sideWidth), r.bandsHeight(f, sideWidth)
		if area.W < leastWidth || area.H < slip+gap+bands {
			f.Scrolled(area.Within(760, area.H), func(column *ui.Column) { r.drawStacked(f, column) })
			return
		}
		side := area.CutRight(sideWidth, 16)
		r.drawCounts(f, area.CutTop(80, gap))
		f.Panel(area)
		r.drawHeadings(f, area.Inset(15, 0).Intersect(area.CutTop(42, 0)))
		area.CutBottom(8, 0)
		f.Scrolled(area.Inset(15, 0), func(column *ui.Column) {
			column.Gap = 5
			r.drawRoll(f, column)
			r.drawRemarksRow(f, column)
			r.drawIdeasRow(f, column)
			r.drawPupils(f, column)
		})
		r.drawSlip(f, side.CutTop(slip+(side.H-slip-gap-bands)/2, gap))
		r.drawBands(f, side)
	})
}

func (r *Screen) markingText() lang.Text {
	return lang.T("report.marking").With("share", lang.Percent(r.done))
}

// heading shortens a title or a name, so that it leaves room for the actions beside it.
func heading(f *ui.Frame, text lang.Text) lang.Text {
	style := ui.Type{Size: f.Pick(26, 20, 22), Weight: fonts.Bold}
	return f.Elide(text, style, f.Safe.W*f.Pick(0.7, 0.7, 0.42))
}

// drawStacked gives the slip a page of its own, so that it neither hides the pupils nor lies below hundreds.
func (r *Screen) drawStacked(f *ui.Frame, column *ui.Column) {
	r.drawCounts(f, column.Next(f.Pick(80, 88, 80)))
	if count := r.report.Count(classroom.TooLittle); count > 0 && column.View.W < fourTilesWidth {
		f.Note(column, lang.Labelled(classroom.TooLittle.Name(), lang.Number(count)))
	}
	r.drawRoll(f, column)
	r.drawRemarksRow(f, column)
	if len(r.report.Pupils) == 0 {
		return
	}
	findings := ui.Button{ID: "findings", Label: lang.T("report.slip"), Do: func() { r.shell.Push(&findings{report: r}) }}
	r.drawIdeasRow(f, column)
	f.Choice(column.Next(f.RowHeight()), findings, lang.Text{})
	r.drawPupils(f, column)
}

func (r *Screen) drawCounts(f *ui.Frame, row geom.Rect) {
	standings := classroom.Standings()
	if r.report.Count(classroom.TooLittle) == 0 || row.W < fourTilesWidth {
		standings = standings[:classroom.TooLittle]
	}
	for i, standing := range standings {
		tile, count := row.Cell(i, len(standings), 1, f.Pick(gap, 8, 6)), lang.Number(r.report.Count(standing))
		f.Panel(tile)
		f.Speak(ui.RoleText, tile, lang.Labelled(standing.Name(), count))
		number := ui.Type{Size: 48, Weight: fonts.Bold, Colour: screen.StandingColour(f, standing)}
		label := ui.Type{Size: 22, Weight: fonts.Bold}
		if tile.W >= 240 {
			tile = tile.Inset(20, 4)
			tile.CutLeft(f.Text(tile, count, number), 14)
		} else {
			tile = tile.Within(tile.W-6, 76)
			number.Size, number.Align, label.Size, label.Align = 30, ui.Centre, ui.SmallestText, ui.Centre
			f.Text(tile.CutTop(36, 0), count, number)
		}
		f.Label(tile, standing.Name(), label)
	}
}
