package daily

import (
	"slices"
	"strings"

	"lastone/fonts"
	"lastone/internal/games"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/progress"
	"lastone/internal/robots"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

const tiles ui.IDSeries = "puzzle-"

func (s *Screen) found() int { return countFound(s.score) }

func countFound(score []bool) (count int) {
	for _, right := range score {
		if right {
			count++
		}
	}
	return count
}

func (s *Screen) headline() lang.Text {
	return lang.T("daily.score").N(s.found()).Int("all", journey.DailyCount)
}

func (s *Screen) remark() lang.Text {
	if s.found() == journey.DailyCount {
		return lang.T("daily.all-found")
	}
	return lang.T("daily.look-again")
}

func (s *Screen) dateText() lang.Text { return lang.Day(s.date) }

// copyResult names no position and no move.
func (s *Screen) copyResult() {
	var row strings.Builder
	for _, right := range s.score {
		row.WriteString(map[bool]string{true: "✅", false: "⬜"}[right])
	}
	result := lang.T("daily.copied").
		With("date", s.dateText()).N(s.found()).Int("all", journey.DailyCount).Raw("row", row.String())
	if s.isLate() {
		result = lang.T("daily.copied-late").With("result", result)
	}
	s.device.CopyText(s.shell.Words.Written(result))
}

func (s *Screen) celebrate(elapsed float64) (changed bool) {
	changed = s.age < max(table.ConfettiTime, robots.GestureTime)
	s.age += elapsed
	return changed
}

func (s *Screen) resultButtons() []ui.Button {
	buttons := []ui.Button{{
		ID: "copy", Label: lang.T("daily.copy"), Short: lang.T("daily.copy-short"), Command: input.Share,
		Copies: true, Default: true, Do: s.copyResult,
	}}
	if !s.past && progress.DayOf(s.device.Today()) != s.day {
		buttons = append(buttons, ui.Button{
			ID: "today", Label: lang.T("daily.new-day"), Command: input.Daily, Do: s.openToday,
		})
	}
	return append(buttons, s.leaveAction())
}

// cutButtons gives the ways to more puzzles a row of their own, on a screen that is upright.
func (s *Screen) cutButtons(f *ui.Frame, area *geom.Rect) (draw func()) {
	buttons, more := s.resultButtons(), s.morePuzzles()
	if f.Wide() {
		return f.ButtonRow(area, slices.Insert(buttons, len(buttons)-1, more...))
	}
	drawLower := f.ButtonRow(area, buttons)
	drawUpper := f.ButtonRow(area, more)
	return func() {
		drawUpper()
		drawLower()
	}
}

func (s *Screen) viewResult(f *ui.Frame) {
	f.Stage = ui.Stage{Caution: ui.Fully}
	c := screen.Layout{Background: ui.Blue, Title: s.heading(), Subtitle: s.dateText()}
	if !s.dayNote().Empty() {
		c.Subtitle, c.Foot = lang.Text{}, func(area *geom.Rect) { s.drawDayNote(f, area) }
	}
	s.shell.DrawLayout(f, c, func(area geom.Rect) {
		drawButtons := s.cutButtons(f, &area)
		stage, gap := area, f.Pick(14, 6, 4)
		area = area.Within(760, 470)
		row := area.CutBottom(min(area.H*0.36, area.W/journey.DailyCount*1.5), 2*gap)
		s.drawHost(f, area)
		for place := range s.puzzles {
			s.drawTile(f, row.Cell(place, journey.DailyCount, 1, gap), place)
		}
		drawButtons()
		if s.found() == journey.DailyCount {
			table.DrawConfetti(f, stage, s.age)
		}
	})
}

// drawHost puts the robot beside its words, or over them on an upright screen.
func (s *Screen) drawHost(f *ui.Frame, area geom.Rect) {
	pad := f.Pick(22, 14, 8)
	head := ui.Type{Size: f.Pick(40, 28, 22), Weight: fonts.Bold, Colour: f.Theme.Accent, Align: ui.Centre}
	body := ui.Type{Size: f.Pick(20, 17, 14), Align: ui.Centre}
	var figure geom.Rect
	if f.Wide() {
		figure = area.CutLeft(min(area.H, area.W*0.36), pad)
	}
	headHeight := f.Height(s.headline(), head, area.W-2*pad)
	height := headHeight + f.Height(s.remark(), body, area.W-2*pad) + 2*pad + 4
	panel := area.Within(area.W, height)
	if !f.Wide() {
		panel = area.CutBottom(height, 0)
		figure = area
	}
	robots.Pip.Draw(f, figure, robots.Pose{Mood: robots.Cheering, Age: min(s.age, robots.GestureTime)})
	f.Panel(panel)
	panel = panel.Inset(pad, pad)
	f.Paragraph(panel.CutTop(headHeight, 2), s.headline(), head)
	f.Paragraph(panel, s.remark(), body)
}

// drawTile shows how a puzzle went, and leads back to its reason.
func (s *Screen) drawTile(f *ui.Frame, r geom.Rect, place int) {
	label, symbol, colour := lang.T("daily.tile-missed"), canvas.Cross, f.Theme.Quiet
	if s.score[place] {
		label, symbol, colour = lang.T("daily.tile-found"), canvas.Tick, f.Theme.Good
	}
	focused := f.Area(r, ui.Button{
		ID: tiles.ID(place + 1), Label: label.N(place + 1), Command: input.Take(place + 1), Do: func() {
			s.looking = true
			s.turnTo(place)
		},
	})
	f.Panel(r)
	if focused {
		f.Highlight(r, f.Theme.Accent)
	}
	inside := r.Inset(4, r.H*0.06)
	foot := inside.CutBottom(geom.Clamp(r.H*0.24, 20, 32), 2).Within(2.1*geom.Clamp(r.H*0.24, 20, 32), 32)
	games.Of(s.puzzles[place].Rules.Game).Emblem(f, inside.Centre(), min(inside.W, inside.H)*0.68)
	f.Text(foot.Cell(0, 2, 1, 0), lang.Number(place+1), ui.Type{
		Size: f.Pick(22, 17, 15), Weight: fonts.Bold, Align: ui.Centre,
	})
	f.Badge(foot.Cell(1, 2, 1, 0).Centre().Square(min(foot.H, foot.W/2)*0.92), symbol, colour)
}
