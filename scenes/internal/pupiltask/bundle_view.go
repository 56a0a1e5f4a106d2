package pupiltask

import (
	"lastone/fonts"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/ui"
	"lastone/scenes/internal/screen"
)

// View implements screen.Scene. The QR code never scrolls, and its room does not depend on what it holds.
func (b *Bundle) View(f *ui.Frame) {
	s := b.list
	f.Stage = ui.Stage{Step: b.due, Caution: ui.Briefly}
	layout := screen.Layout{Background: ui.Blue, Title: lang.T("task.everyone"), Actions: b.actions()}
	s.shell.DrawLayout(f, layout, func(area geom.Rect) {
		square := cutSquare(f, &area)
		p := b.paging(f, square.W)
		part, use := p.parts[p.place], lang.T("task.bundle-scan")
		if len(p.parts) > 1 {
			use = lang.T("task.bundle-scan-each")
		}
		if link := b.link(part.Code); f.QRFits(square.W, link) {
			f.QR(square, link)
		} else {
			f.Panel(square)
			f.Paragraph(square.Inset(12, 12), lang.T("task.bundle-no-qr"), ui.Type{Size: f.Pick(24, 18, 15), Align: ui.Centre})
		}
		drawButtons := f.ButtonRow(&area, b.buttons(p))
		f.Scrolled(area, func(column *ui.Column) {
			drawNames(f, column, p.heading(), b.names(part))
			s.drawBanner(f, column, use, robots.Waiting)
		})
		drawButtons()
	})
}

// cutSquare takes the QR code's place from an area, and leaves room for some names and a row of buttons.
func cutSquare(f *ui.Frame, area *geom.Rect) geom.Rect {
	gap := f.Pick(24, 12, 4)
	if area.W > area.H*1.2 {
		*area = area.Within(area.H+640, area.H)
		side := min(area.H, area.W*0.55)
		return area.CutLeft(side, 2*gap).Within(side, side)
	}
	*area = area.Within(760, area.H)
	side := max(min(area.W, area.H-f.Pick(240, 220, 132), area.H*0.7, max(area.H-3*nameRoom, largeEnough)), 0)
	return area.CutTop(side, gap).Within(side, side)
}

// drawNames adds a panel with a heading, and a tag for each name.
func drawNames(f *ui.Frame, column *ui.Column, heading lang.Text, names []lang.Text) {
	pad, gap := f.Pick(20, 14, 8), f.Pick(10, 8, 4)
	head := ui.Type{Size: f.Pick(32, 24, 18), Weight: fonts.Bold, Colour: f.Theme.Accent}
	name := ui.Type{Size: f.Pick(24, 18, 15), Weight: fonts.Bold, Align: ui.Centre}
	width, inset := column.View.W-2*pad, geom.Point{X: f.Pick(18, 14, 10), Y: f.Pick(9, 6, 3)}
	headHeight := f.Height(heading, head, width)
	tags := make([]geom.Rect, len(names))
	at, bottom := geom.Point{Y: headHeight + gap}, 0.0
	for i, text := range names {
		w := min(f.Width(text, name)+2*inset.X+2, width)
		if at.X+w > width {
			at = geom.Point{Y: bottom + gap}
		}
		tags[i] = geom.Rect{X: at.X, Y: at.Y, W: w, H: f.Height(text, name, w-2*inset.X) + 2*inset.Y}
		at.X, bottom = at.X+w+gap, max(bottom, tags[i].Bottom())
	}
	panel := column.Next(bottom + 2*pad)
	f.Panel(panel)
	room := panel.Inset(pad, pad)
	f.Paragraph(geom.Rect{X: room.X, Y: room.Y, W: width, H: headHeight}, heading, head)
	for i, tag := range tags {
		tag = tag.Move(room.X, room.Y)
		f.Fill(tag, f.Radius(), f.Theme.Text.Alpha(0.14))
		f.Paragraph(tag.Inset(inset.X, inset.Y), names[i], name)
	}
}
