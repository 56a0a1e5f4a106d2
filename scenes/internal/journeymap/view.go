package journeymap

import (
	"lastone/fonts"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/props"
	"lastone/internal/gfx/scenery"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

// View implements screen.Scene.
func (s *Screen) View(f *ui.Frame) {
	f.Stage = ui.Stage{Step: s.stage}
	area := drawSea(f, s.islands[s.chosen.island].Word)
	gap := f.Pick(10, 8, 4)
	header := area.CutTop(f.Pick(54, 48, ui.Target), gap)
	daily := ui.Button{ID: "daily", Label: lang.T("daily.title"), Command: input.Daily, Do: s.shell.Open.Daily}
	actions, bar := []ui.Button{s.leaveAction()}, geom.Rect{}
	if f.Roomy() {
		f.Spare, bar, actions = header.Inset(0, -4), area.CutBottom(ui.Target, 6), []ui.Button{daily, actions[0]}
	} else {
		f.Shortcut(daily)
		bar = header.CutRight(f.LinkWidth(actions[0]), 6).Within(area.W, ui.Target)
	}
	drawAloud := s.shell.CutAloud(f, &header, s.aloud())
	drawNotebook := s.cutNotebook(f, &header)
	s.drawHeader(f, header)
	s.drawTabs(f, &area, gap)
	card := s.cutCard(f, &area)
	island := geom.Rect{X: f.Safe.X, Y: area.Y, W: f.Safe.W, H: area.H}.Within(max(5*area.H, 640), area.H)
	f.FromLeft(island, func() { s.drawIsland(f, island) })
	s.drawCard(f, card)
	if f.Roomy() && !f.Touch {
		drawKeys(f, &bar, input.Left, input.Right, lang.T("map.keys-stop"))
		drawKeys(f, &bar, input.Up, input.Down, lang.T("map.keys-island"))
	}
	drawNotebook()
	screen.LinkRow(f, bar, actions, ui.Left, ui.ByTab)
	drawAloud()
	s.drawCelebration(f, area)
}

func (s *Screen) aloud() lang.Text {
	stop := s.stop(s.chosen)
	return lang.Sentences(s.hostLine(), lang.Phrases(stop.Title, stop.About))
}

// drawSea draws an island's water as the background, and returns the area inside the margins.
func drawSea(f *ui.Frame, word string) geom.Rect {
	if f.Theme == ui.NewTheme(true) {
		f.Table(f.Theme.Background(ui.Blue))
	} else {
		f.Table(scenery.Sea(word))
	}
	return f.Safe.Inset(f.Pick(40, 12, 8), f.Pick(16, 12, 6))
}

func drawKeys(f *ui.Frame, bar *geom.Rect, back, on input.Command, label lang.Text) {
	if f.Mirrored() {
		back, on = on, back
	}
	for _, command := range []input.Command{back, on} {
		key := f.KeyCap(command)
		f.DrawCap(bar.CutLeft(f.CapWidth(key), 4), key, false)
	}
	bar.CutLeft(4, 0)
	bar.CutLeft(f.Text(*bar, label, ui.Type{Size: 17, Weight: fonts.Medium}), 22)
}

// drawHeader names the Journey, or the island where its tab has no room for a name.
func (s *Screen) drawHeader(f *ui.Frame, r geom.Rect) {
	island, total, title := s.islands[s.chosen.island], s.total(), lang.T("map.title")
	f.Speak(ui.RoleHeading, r, title)
	f.Speak(ui.RoleText, r, total.words())
	f.Speak(ui.RoleText, r, lang.Labelled(island.Name, island.About))
	if r.W >= 200 { // else the name needs the room, and the tabs show the stars
		s.drawTotal(f, &r, total)
	}
	if !f.Roomy() {
		title = island.Name
	}
	style := ui.Type{Size: f.Pick(34, 26, 22), Weight: fonts.Bold}
	f.Label(r, title, style)
	r.CutLeft(f.Width(title, style), 18)
	if about := (ui.Type{Size: f.Pick(18, 16, 15)}); !f.FirstFitting(r.W, about, island.About).Empty() {
		f.Text(r.Move(0, f.Pick(4, 3, 2)), island.About, about)
	}
}

// drawTotal takes room at the end of the header for the stars that have landed.
func (s *Screen) drawTotal(f *ui.Frame, r *geom.Rect, total tally) {
	if !f.ReducedMotion {
		for which := range s.starAnimation.falls {
			if s.starAnimation.fallen(which) < 1 {
				total.won--
			}
		}
	}
	figures, style := total.figures(), ui.Type{Size: f.Pick(21, 16, 15), Weight: fonts.Bold, Align: ui.Centre}
	widest := tally{total.all, total.all}.figures()
	if r.W < 300 {
		figures, widest = lang.Number(total.won), lang.Number(total.all)
	}
	height := f.Pick(44, 36, 32)
	pill := r.CutRight(f.Width(widest, style)+height+16, 8).Within(r.W, height)
	f.Fill(pill, height/2, f.Theme.Panel)
	f.Outline(pill, height/2, 1.2, f.Theme.Edge)
	pill = pill.Inset(8, 0)
	props.DrawStar(f, pill.CutLeft(height*0.7, 2), true)
	f.Text(pill, figures, style)
}

// leaveAction names the menu only if that is what lies beneath.
func (s *Screen) leaveAction() ui.Button {
	if len(s.shell.Layers()) > 2 {
		return s.shell.BackAction()
	}
	return s.shell.MenuAction()
}
