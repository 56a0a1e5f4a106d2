package daily

import (
	"strconv"
	"time"

	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/progress"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

// CalendarKind is the kind of the calendar's bookmark, whose value "page" counts back from today's, which is 0.
const CalendarKind screen.Kind = "days"

const (
	daysOnPage = 12
	lastPage   = 300 // about ten years back

	leaves ui.IDSeries = "ago-"
)

// A Calendar shows the days up to today, each with its result, and opens any of them.
type Calendar struct {
	daily *Screen // the one beneath
	page  int
	today time.Time // as midnight UTC, in which every day is as long
}

// OpenCalendar shows the calendar at a bookmark's page. It always can.
func (s *Screen) OpenCalendar(b screen.Bookmark) bool {
	s.shell.Push(&Calendar{daily: s, page: b.Number("page", 0, lastPage), today: dateOf(s.device.Today())})
	return true
}

func dateOf(t time.Time) time.Time {
	return time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, time.UTC)
}

// Bookmark implements screen.Bookmarker.
func (c *Calendar) Bookmark() screen.Bookmark {
	return CalendarKind.Bookmark().WithNumber("page", c.page)
}

// Update implements screen.Scene.
func (c *Calendar) Update(float64) bool {
	before := c.today
	c.today = dateOf(c.daily.device.Today())
	return !before.Equal(c.today)
}

func (c *Calendar) date(daysAgo int) time.Time { return c.today.AddDate(0, 0, -daysAgo) }

func (c *Calendar) open(daysAgo int) {
	s := c.daily
	if daysAgo > 0 {
		s.shell.Push(Reopen(s.Services, Kind.Bookmark().With("day", string(progress.DayOf(c.date(daysAgo)))).
			WithNumber("place", journey.DailyCount).WithNumber("past", 1)))
		return
	}
	s.shell.Back()
	if s.day != progress.DayOf(c.today) {
		s.openToday()
	}
}

func (c *Calendar) span() lang.Text {
	latest := c.page * daysOnPage
	return lang.T("days.span").With("from", lang.Day(c.date(latest+daysOnPage-1))).With("to", lang.Day(c.date(latest)))
}

func (c *Calendar) turnButton(id input.ID, label lang.Text, symbol canvas.Symbol, page int) ui.Button {
	return ui.Button{
		ID: id, Label: label, Symbol: symbol, Eager: true, Disabled: page < 0 || page > lastPage, Do: func() {
			c.page = page
			c.daily.shell.Speak(c.span())
		},
	}
}

// View implements screen.Scene.
func (c *Calendar) View(f *ui.Frame) {
	shell := c.daily.shell
	layout := screen.Layout{Background: ui.Blue, Title: lang.T("days.title"), Actions: []ui.Button{shell.BackAction()}}
	shell.DrawLayout(f, layout, func(area geom.Rect) {
		gap, columns := f.Pick(16, 10, 4), 4
		switch {
		case area.W > area.H*1.3:
			columns = 6
		case area.H > area.W*1.4:
			columns = 3
		}
		rows := daysOnPage / columns
		area = area.Within(float64(columns)*180, float64(rows)*200+ui.Target+gap)
		bar := area.CutTop(ui.Target, gap).Within(520, ui.Target)
		f.Button(bar.CutLeft(ui.Target, 4), c.turnButton("earlier", lang.T("days.earlier"), canvas.Previous, c.page+1))
		f.Button(bar.CutRight(ui.Target, 4), c.turnButton("later", lang.T("days.later"), canvas.Next, c.page-1))
		f.Label(bar, c.span(), ui.Type{Size: f.Pick(22, 17, 15), Weight: fonts.Medium, Align: ui.Centre})
		for i := range daysOnPage {
			c.drawLeaf(f, area.Cell(i, columns, rows, gap), (c.page+1)*daysOnPage-1-i)
		}
	})
}

// answeredDay is all that a day's score depends on.
type answeredDay struct {
	day     progress.Day
	answers string
}

func (d answeredDay) score() []bool { return journey.DailyScore(string(d.day), d.answers) }

// describeScore says how a day went, and of one that was not played only that it can be.
func describeScore(score []bool) lang.Text {
	switch len(score) {
	case 0:
		return lang.T("days.open")
	case journey.DailyCount:
		return lang.T("daily.score").N(countFound(score)).Int("all", journey.DailyCount)
	default:
		return lang.T("menu.daily-answered").N(len(score)).Int("all", journey.DailyCount)
	}
}

// drawLeaf draws a day as the leaf of a tear-off calendar.
func (c *Calendar) drawLeaf(f *ui.Frame, r geom.Rect, daysAgo int) {
	date, kept := c.date(daysAgo), c.daily.library.Progress()
	day := progress.DayOf(date)
	score := ui.Memo(f, answeredDay{day, kept.Days[day]}, answeredDay.score)
	var tag lang.Text
	if daysAgo == 0 {
		tag = lang.T("days.today")
	} else if kept.Late[day] {
		tag = lang.T("days.late")
	}
	focused := f.Area(r, ui.Button{
		ID: leaves.ID(daysAgo), Label: lang.Phrases(lang.Day(date), describeScore(score), tag),
		Default: daysAgo == max(c.page*daysOnPage, 1), Do: func() { c.open(daysAgo) },
	})
	f.Panel(r)
	inside, small := r.Inset(3, 3), geom.Clamp(r.H*0.11, ui.SmallestText, 19)
	band, colour := inside.CutTop(max(r.H*0.19, 20), 0), pixels.Hex(0x35569b)
	if daysAgo == 0 {
		colour = 0xa8392c
	}
	f.Fill(band, max(f.Radius()-3, 4), colour.Colour())
	f.Text(band, lang.T("month."+lang.Key(strconv.Itoa(int(date.Month())))),
		ui.Type{Size: small, Weight: fonts.Bold, Align: ui.Centre, Repeats: true})
	foot := inside.CutBottom(small*1.35, 0).Move(0, -1.5) // clear of the focus ring
	if !tag.Empty() {
		f.Text(foot, tag, ui.Type{Size: small, Weight: fonts.Medium, Colour: f.Theme.Quiet, Align: ui.Centre, Repeats: true})
	}
	row := inside.CutBottom((inside.W-r.W*0.08)/journey.DailyCount, 0).Inset(r.W*0.04, 0)
	for place := range journey.DailyCount {
		screen.DrawDailyMark(f, row.Cell(place, journey.DailyCount, 1, 0).Centre().Square(row.H*0.94), score, place)
	}
	f.Text(inside, lang.Number(date.Day()),
		ui.Type{Size: geom.Clamp(inside.H*0.62, 16, 54), Weight: fonts.Bold, Align: ui.Centre, Repeats: true})
	if focused {
		f.Highlight(r, f.Theme.Accent)
	}
}
