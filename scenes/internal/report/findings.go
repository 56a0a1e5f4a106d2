package report

import (
	"lastone/fonts"
	"lastone/internal/games"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/scenes/internal/screen"
)

const (
	padding                  = 16
	pictureHeight            = 76
	bandHeight               = 22
	barColour     pixels.Hex = 0x56b4e9
)

// findings shows the slip and the winning takes, on a screen that has no room for them beside the pupils.
type findings struct {
	screen.Static
	report *Screen
}

func (p *findings) View(f *ui.Frame) {
	r := p.report
	c := screen.Layout{Title: lang.T("report.class"), Actions: []ui.Button{r.shell.BackAction()}}
	r.shell.Page(f, c, nil, func(column *ui.Column) {
		r.drawSlip(f, column.Next(r.slipHeight(f, column.View.W)+f.Pick(40, 40, 0)))
		r.drawBands(f, column.Next(r.bandsHeight(f, column.View.W)+8*float64(len(r.bands))))
	})
}

func captionHeight(f *ui.Frame, caption lang.Text, width float64) float64 {
	return f.Height(caption, screen.CaptionType(f), width-2*padding) + 6 + 2*padding
}

// card draws a panel with a caption, and returns the room that is left.
func card(f *ui.Frame, panel geom.Rect, caption lang.Text) geom.Rect {
	f.Panel(panel)
	inside := panel.Inset(padding, padding)
	top := inside.CutTop(f.Height(caption, screen.CaptionType(f), inside.W), 6)
	f.Speak(ui.RoleText, top, caption)
	f.Wrapped(top, caption, screen.CaptionType(f))
	return inside
}

func slipType() ui.Type { return ui.Type{Size: 19, Weight: fonts.Bold} }

func (r *Screen) slipText() lang.Text {
	return r.slip.Text.Or(lang.T("report.no-slip"))
}

func (r *Screen) slipHeight(f *ui.Frame, width float64) float64 {
	height := captionHeight(f, lang.T("report.slip"), width) + f.Height(r.slipText(), slipType(), width-2*padding)
	if r.slip.Match != nil {
		height += pictureHeight + 4 + 10 + ui.Target + 2
	}
	return height
}

func (r *Screen) drawSlip(f *ui.Frame, panel geom.Rect) {
	inside, slip := card(f, panel, lang.T("report.slip")), r.slip
	if slip.Match == nil {
		f.Paragraph(inside, r.slipText(), slipType())
		return
	}
	button := inside.CutBottom(ui.Target+2, 10)
	f.Paragraph(inside.CutBottom(f.Height(slip.Text, slipType(), inside.W), 4), slip.Text, slipType())
	games.Of(slip.Match.Rules().Game).DrawChoice(f, inside, slip.Match.State(), slip.Move)
	f.Button(button, ui.Button{
		ID: "slip", Label: lang.T("report.play"), Short: lang.T("report.play-short"),
		Do: func() { r.shell.Open.Front(screen.Showing{Rules: slip.Match.Rules(), Position: slip.Match}) },
	})
}

func (r *Screen) bandsHeight(f *ui.Frame, width float64) float64 {
	return captionHeight(f, lang.T("report.bands"), width) + bandHeight*float64(max(len(r.bands), 2))
}

func (r *Screen) drawBands(f *ui.Frame, panel geom.Rect) {
	inside, bands := card(f, panel, lang.T("report.bands")), r.bands
	if len(bands) == 0 {
		f.Paragraph(inside, lang.T("report.no-bands"), ui.Type{Size: 16})
	}
	style := ui.Type{Size: 16, Weight: fonts.Bold, Align: ui.Right}
	for i, band := range bands {
		row := inside.CutTop(min(inside.H/float64(len(bands)-i), 42), 0)
		counts, share := lang.T("report.band").Int("low", band.Low).Int("high", band.High), band.Share()
		if band.Low == band.High {
			counts = lang.Number(band.Low)
		}
		f.Speak(ui.RoleText, row, lang.T("report.band-spoken").With("counts", counts).With("share", lang.Percent(share)))
		f.Text(row.CutLeft(62, 10), counts, style)
		f.Text(row.CutRight(58, 4), lang.Percent(share), style)
		drawBar(f, row.Within(row.W, min(row.H-6, 24)), share)
	}
}

func drawBar(f *ui.Frame, bar geom.Rect, share float64) {
	f.Fill(bar, 6, f.Theme.Text.Alpha(0.1))
	if bar.W *= share; share > 0 {
		f.Fill(bar, min(6, bar.W/2), barColour.Colour())
	}
}
