package menu

import (
	"time"

	"lastone/fonts"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/gfx/props"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/progress"
	"lastone/internal/robots"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

// smallCard draws the panel and the words of a card under the games, and returns the room that is left below them.
func smallCard(f *ui.Frame, r, words geom.Rect, b ui.Button, line lang.Text) (rest geom.Rect) {
	focused := f.Area(r, b)
	if focused {
		f.Highlight(r, f.Theme.Accent)
	}
	words = words.Inset(f.Pick(24, 12, 8), f.Pick(14, 8, 3))
	heading, style := words.CutTop(f.Pick(46, 32, 24), 0), ui.Type{Size: f.Pick(30, 22, 17), Weight: fonts.Bold}
	if key := f.KeyCap(b.Command); !f.Touch && key != "" && !f.Tight() && f.Width(b.Label, style)*0.8+40 < heading.W {
		f.DrawCap(heading.CutRight(f.CapWidth(key), 4), key, false)
	}
	style.Elides = true
	f.Text(heading, b.Label, style)
	if lineType := (ui.Type{Size: f.Pick(18, 15, 14), Elides: true}); words.H >= 52 {
		f.Label(words.CutTop(min(f.LabelHeight(line, lineType, words.W, f.Pick(28, 22, 20)), words.H-26), 2), line,
			lineType)
	}
	return words
}

// journeyCard shows the stars so far, and the next stop.
func (m *Screen) journeyCard(f *ui.Frame, r geom.Rect) {
	stars, line := 0, lang.Text{}
	for _, island := range m.islands {
		for place, stop := range island.Stops {
			earned := m.library.Progress().Stars[stop.Slug]
			stars += earned
			if earned == 0 {
				line = line.Or(lang.T("menu.next-stop").With("stop", island.StopName(place)))
			}
		}
	}
	line = line.Or(lang.T("menu.journey-done"))
	const all = journey.StopCount * journey.MostStars
	b := ui.Button{ID: "lessons", Label: input.Journey.Meaning(), Command: input.Journey, Do: m.shell.Open.JourneyMap}
	b.Spoken = lang.Phrases(b.Label, lang.T("menu.stars").N(stars).Int("all", all), line)

	f.Panel(r)
	lit, _ := f.Theme.Background(ui.Blue)
	f.Fill(r, f.Radius(), lit.Alpha(0.45))
	words := r
	if r.W > 380 {
		drawHosts(f, words.CutRight(min(r.W*0.5, r.H*2.3), 0))
	}
	gauge := smallCard(f, r, words, b, line)
	gauge = gauge.Within(gauge.W, 26)
	props.DrawStar(f, gauge.CutLeft(gauge.H, 6), true)
	count := ui.Type{Size: f.Pick(20, 16, 14), Weight: fonts.Bold}
	f.Text(gauge.CutRight(f.Width(lang.Number(stars), count)+1, 8), lang.Number(stars), count)
	gauge = gauge.Within(gauge.W, gauge.H*0.6)
	f.Fill(gauge, gauge.H/2, pixels.Black.Alpha(0.45))
	if stars > 0 {
		gauge.W = anim.Mix(gauge.H, gauge.W, float64(stars)/all)
		f.Gradient(gauge, gauge.H/2, f.Theme.Lit, f.Theme.LitLow)
	}
}

// drawHosts stands three of the hosts on a hill.
func drawHosts(f *ui.Frame, r geom.Rect) {
	r = r.Inset(0, 3).Move(-3, 0)
	hill := r
	hill = hill.CutBottom(r.H*0.42, 0)
	f.Gradient(hill, hill.H/2, pixels.Hex(0x43a878).Colour(), pixels.Hex(0x24745a).Colour())
	f.Outline(hill, hill.H/2, 3, pixels.Hex(0xe3c58f).Colour())
	for i, robot := range []robots.Robot{robots.Gobble, robots.Mimi, robots.Overlord} {
		stand := r.Inset(r.W*0.04, 0).Cell(i, 3, 1, 2)
		stand.CutBottom(r.H*0.1, 0)
		robot.Draw(f, stand.CutBottom(r.H*(0.62+0.11*float64(i)), 0), robots.Pose{Age: robots.GestureTime})
	}
}

// dailyCard shows a coin for each of today's five that was right.
func (m *Screen) dailyCard(f *ui.Frame, r geom.Rect) {
	const five = 5
	day := m.today().Format(time.DateOnly)
	score := journey.DailyScore(day, m.library.Progress().Days[progress.Day(day)])
	line := lang.T("menu.daily-line")
	if len(score) > 0 {
		line = lang.T("menu.daily-answered").N(len(score)).Int("all", five)
	}
	b := ui.Button{ID: "daily", Label: input.Daily.Meaning(), Command: input.Daily, Do: m.shell.Open.Daily}
	b.Spoken = lang.Phrases(b.Label, line)
	f.Panel(r)
	row := smallCard(f, r, r, b, line)
	for i := range five {
		cell := row.Cell(i, five, 1, 4)
		screen.DrawDailyMark(f, cell.Centre().Square(min(cell.W, cell.H, 48)), score, i)
	}
}
