package menu

import (
	"math"

	"lastone/fonts"
	"lastone/internal/games"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

// View implements screen.Scene.
func (m *Screen) View(f *ui.Frame) {
	m.byLink.Follow() // a screen above may have closed since the last update
	area := f.DrawBackground(ui.Green).Within(1080, f.Pick(700, 860, 640))
	actions := m.actions(f, area.W)
	perRow := len(actions)
	if screen.CountFitting(f, actions, area.W) < perRow {
		perRow = 2
	}
	rows := geom.Rows(len(actions), perRow)
	bar := area.CutBottom(float64(rows)*(ui.Target+4)-4, f.Pick(22, 12, 4))
	if !f.Wide() {
		area = area.Within(560, area.H)
		if screen.CountFitting(f, actions, area.W) == len(actions) {
			bar = bar.Within(area.W, bar.H)
		}
	}
	drawCorners := m.heading(f, &area)

	all, gap := games.All(), f.Pick(24, 12, 5)
	if f.Wide() {
		below := area.CutBottom(geom.Clamp(min(area.H*f.Pick(0.35, 0.3, 0.24), area.H-f.Pick(230, 190, 0)), 52, 180),
			gap*0.85)
		for i, g := range all {
			m.card(f, area.Cell(i, len(all), 1, gap), g, i+1)
		}
		daily := below.CutRight(area.Cell(0, 3, 1, gap).W, gap)
		m.journeyCard(f, below)
		m.dailyCard(f, daily)
	} else {
		below := area.CutBottom(geom.Clamp(area.H*0.22, 52, 140), gap)
		for i, g := range all {
			m.card(f, area.Cell(i, 1, len(all), gap), g, i+1)
		}
		m.journeyCard(f, below.Cell(0, 2, 1, gap))
		m.dailyCard(f, below.Cell(1, 2, 1, gap))
	}
	f.Shortcut(ui.Button{ID: "new", Command: input.NewGame, Do: func() { m.setUp(m.focused()) }})
	if rows == 1 {
		screen.LinkRow(f, bar, actions, ui.Centre, ui.ByArrows)
	} else {
		for i, action := range actions {
			f.Link(bar.Within(560, bar.H).Cell(i, perRow, rows, 4), action)
		}
	}
	drawCorners()
}

// heading draws the title, and returns what draws the controls beside it, which come last in reading order.
func (m *Screen) heading(f *ui.Frame, area *geom.Rect) (drawCorners func()) {
	title, motto := lang.T("menu.title"), lang.T("menu.motto")
	row := area.CutTop(f.Pick(76, 60, ui.Target), 0)
	corner := row.Within(row.W, f.Pick(48, ui.Target, ui.Target))
	corner.W = ui.Target
	if f.Wide() {
		corner.W = min(row.W*0.24, 220)
	}
	other := corner
	other.X = row.Right() - other.W
	row = row.Inset(corner.W+6, 0)

	name := f.Words.Say(title)
	style := fonts.Style{Weight: fonts.Bold, Size: 1}
	style.Size = math.Floor(min(row.H*0.92, row.W*0.95/f.Fonts.Width(name, style)))
	at := row.Centre().Move(-f.Fonts.Width(name, style)/2, 0)
	f.Speak(ui.RoleHeading, row, title)
	shadow := pixels.Black.Alpha(0.5)
	f.Letters(name, style, at.Move(style.Size*0.02, style.Size*0.06), shadow, shadow)
	f.Letters(name, style, at, pixels.White.Colour().To(f.Theme.Lit, 0.2), f.Theme.LitLow.Lit(0.94))
	f.Spare = row

	if f.Tight() {
		area.CutTop(0, 5)
	} else {
		line := area.CutTop(f.LabelHeight(motto, ui.Type{}, area.W, f.Pick(32, 26, 0)), f.Pick(26, 14, 0))
		f.Paragraph(line, motto, ui.Type{Size: f.Pick(22, 17, 0), Align: ui.Centre})
	}
	return func() {
		m.playerChip(f, corner)
		m.languageChip(f, other)
	}
}

// languageChip shows a globe, and where there is room the language's name.
func (m *Screen) languageChip(f *ui.Frame, r geom.Rect) {
	b, name := m.shell.LanguageAction(), lang.Raw(f.Words.Name)
	style := ui.Type{Size: f.Pick(19, 16, 15), Weight: fonts.Bold}
	width := f.Width(name, style) + r.H + 14
	if width > r.W {
		width = r.H
	}
	r = r.CutRight(width, 0)
	f.Area(r, b)
	f.Row(r, b.ID)
	f.Mark(b.Symbol, r.CutLeft(r.H, 0).Centre().Square(24), f.Theme.Text, canvas.Look{})
	if !r.Empty() {
		f.Text(r, name, style)
	}
}

// playerChip names who is playing, and leads to the others. Where it is narrow, it shows only their token.
func (m *Screen) playerChip(f *ui.Frame, r geom.Rect) {
	player := m.library.Player()
	name := player.Name
	b := ui.Button{
		ID: "players", Label: lang.Raw(name).Or(input.Players.Meaning()), Command: input.Players, Do: m.shell.Open.Players,
	}
	if name != "" {
		b.Spoken = lang.Labelled(input.Players.Meaning(), b.Label)
	}
	style := ui.Type{Size: f.Pick(19, 16, 15), Weight: fonts.Bold, Elides: true}
	r.W = min(r.W, f.Width(b.Label, style)+r.H+18)
	f.Area(r, b)
	f.Row(r, b.ID)
	token := r.CutLeft(r.H, 0)
	hasRoom := r.W > 20
	if hasRoom {
		f.Text(r.Inset(4, 0).Move(-4, 0), b.Label, style)
	}
	switch {
	case name != "":
		screen.DrawPlayerToken(f, token.Centre().Square(token.H*0.7), player)
	case hasRoom:
		table.DrawToken(f, 0, token.Centre(), token.H*0.66, 0)
	default:
		f.Mark(canvas.Disc, token.At(0.5, 0.36).Square(token.H*0.3), f.Theme.Text, canvas.Look{})
		f.Fill(token.At(0.5, 0.67).Box(token.H*0.52, token.H*0.24), token.H*0.12, f.Theme.Text)
	}
}
