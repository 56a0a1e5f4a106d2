package report

import (
	"lastone/internal/classroom"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/internal/ui"
	"lastone/scenes/internal/screen"
)

// drawRemarksRow stands above the pupils, where a hand-in that did not count cannot be missed.
func (r *Screen) drawRemarksRow(f *ui.Frame, column *ui.Column) {
	if _, unsaved := r.library.Unsaved(library.Reports); unsaved {
		screen.LeadRow(f, column, ui.Button{ID: "unsaved", Label: lang.T("report.unsaved-row"), Do: r.backUp})
	}
	if count := len(r.report.Remarks); count > 0 {
		screen.LeadRow(f, column, ui.Button{
			ID: "remarks", Label: lang.T("report.remarks-count").N(count), Do: func() { r.shell.Push(&remarks{report: r}) },
		})
	}
}

// remarks names each hand-in that holds later tries, shares a name, or could not be used.
type remarks struct {
	report *Screen
}

// Update goes on with the marking that a removal began, and leaves once there is no remark.
func (p *remarks) Update(float64) bool {
	changed, listed := p.report.follow()
	if !listed || p.report.current && len(p.report.report.Remarks) == 0 {
		p.report.shell.Back()
		return true
	}
	return changed
}

// A remarksLayout is all that the heights of the remarks depend on.
type remarksLayout struct {
	report       *classroom.Report
	words        *lang.Language
	width, scale float64
}

func (p *remarks) View(f *ui.Frame) {
	const inset = 12
	shell, style := p.report.shell, ui.Type{Size: 17}
	c := screen.Layout{Title: lang.T("report.remarks"), Actions: []ui.Button{shell.BackAction()}}
	shell.Page(f, c, nil, func(column *ui.Column) {
		layout := remarksLayout{p.report.report, f.Words, column.View.W - 2*inset, f.Scale}
		heights := ui.Memo(f, layout, func(l remarksLayout) []float64 {
			heights := make([]float64, len(l.report.Remarks))
			for i, remark := range l.report.Remarks {
				heights[i] = f.Height(remark.Text, style, l.width)
				if len(remark.Texts) > 0 {
					heights[i] += ui.Target
				}
			}
			return heights
		})
		near := column.View.Inset(0, -2*column.View.H)
		for i, height := range heights {
			if row := column.Next(height + 2*inset); !row.Intersect(near).Empty() {
				f.Fill(row, f.Radius(), f.Theme.Panel)
				remark, room := layout.report.Remarks[i], row.Inset(inset, inset)
				text := room.CutTop(f.Height(remark.Text, style, layout.width), inset/2)
				f.Paragraph(text, remark.Text, style)
				p.drawRemove(f, room, i, remark)
			}
		}
	})
}

// drawRemove offers to remove a remark, unless it is about a pupil's row.
func (p *remarks) drawRemove(f *ui.Frame, room geom.Rect, place int, remark classroom.Remark) {
	if len(remark.Texts) == 0 {
		return
	}
	label := lang.T("players.remove")
	remove := ui.Button{
		ID: ui.IDSeries("remove-").ID(place + 1), Label: label, Spoken: lang.Phrases(label, remark.Text),
		Do: func() { p.report.askToRemoveRemark(remark) },
	}
	room.H = ui.Target
	f.Link(room.CutRight(f.LinkWidth(remove), 0), remove)
}
