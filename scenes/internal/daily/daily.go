// Package daily has the screens of a day's five: one try at each puzzle, the result, and the calendar of past days.
package daily

import (
	"slices"
	"strings"
	"time"

	"lastone/engine"
	"lastone/internal/gfx/geom"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/progress"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
	"lastone/scenes/internal/tablecontrol"
)

// Kind is the kind of its bookmark, whose values are the "day", the "place" in it, and "past" for a day that
// was chosen on the calendar.
const Kind screen.Kind = "daily"

// ProgressStore is the part of the library that keeps the answers.
type ProgressStore interface {
	Progress() *progress.Progress
	ChangeProgress(edit func(*progress.Progress))
}

// Device is the part of the host that the screen uses.
type Device interface {
	Today() time.Time
	CopyText(text string)
}

// Services are what the screens need from whoever opens them.
type Services struct {
	shell   *screen.Shell
	library ProgressStore
	device  Device
	openMap func(stop int)
}

// NewServices takes a way to open the Journey's map on the stop with a number.
func NewServices(shell *screen.Shell, library ProgressStore, device Device, openMap func(stop int)) Services {
	return Services{shell: shell, library: library, device: device, openMap: openMap}
}

// Screen implements screen.Scene. Today's keeps to its day through midnight, and turns to the new one an hour later.
type Screen struct {
	*tablecontrol.Question // the latest on show
	Services

	past    bool // the day was chosen, and so stays
	date    time.Time
	day     progress.Day
	puzzles []journey.Puzzle

	stored  string // the answers that score and the screen go by
	score   []bool
	place   int            // from 0; journey.DailyCount is the result
	island  journey.Island // of the puzzle on show
	looking bool           // back at a puzzle, from the result
	age     float64        // of the result
}

// New opens today's first puzzle that has no answer, or else the result.
func New(services Services) *Screen {
	return Reopen(services, Kind.Bookmark().WithNumber("place", journey.DailyCount))
}

// Reopen returns to a bookmark's day and place, but never skips a puzzle or shows a day to come.
func Reopen(services Services, b screen.Bookmark) *Screen {
	s := &Screen{Services: services, past: b.Values.Has("past")}
	date, err := time.Parse(time.DateOnly, b.Values.Get("day"))
	if today := dateOf(s.device.Today()); err != nil || date.After(today) {
		date = today
	}
	s.open(date, b.Number("place", 0, journey.DailyCount))
	return s
}

func (s *Screen) open(date time.Time, place int) {
	s.date, s.day = date, progress.DayOf(date)
	s.puzzles = journey.Daily(string(s.day))
	s.read()
	s.show(place)
}

func (s *Screen) read() {
	s.stored = s.library.Progress().Days[s.day]
	s.score = journey.DailyScore(string(s.day), s.stored)
}

// Bookmark implements screen.Bookmarker.
func (s *Screen) Bookmark() screen.Bookmark {
	b := Kind.Bookmark().With("day", string(s.day)).WithNumber("place", s.place)
	if s.past {
		b = b.WithNumber("past", 1)
	}
	return s.WithMarks(b)
}

// HouseRules implements screen.RulesHolder.
func (s *Screen) HouseRules() engine.Rules { return s.Rules() }

func (s *Screen) atResult() bool { return s.place == journey.DailyCount }

func (s *Screen) show(place int) {
	s.place, s.age = min(place, len(s.score)), 0
	s.Question = tablecontrol.NewQuestion(s.shell, s.puzzles[min(s.place, journey.DailyCount-1)], s.keep)
	if s.atResult() {
		s.shell.Speak(lang.Sentences(s.headline(), s.remark()))
		return
	}
	s.island = s.puzzles[s.place].Island()
	s.shell.Speak(lang.Sentences(s.title(), lang.Phrases(s.dayNote(), s.islandNote(), s.Voice.Goal())))
	if s.place < len(s.score) {
		s.Reveal(strings.Fields(s.stored)[s.place], false)
	} else {
		s.Ask()
	}
}

// turnTo shows a place with the focus on its first choice.
func (s *Screen) turnTo(place int) {
	s.shell.ResetState()
	s.show(place)
}

// keep adds an answer to those that are stored when it is written, unless another window was first.
func (s *Screen) keep(word string) {
	day, place, late := s.day, s.place, s.isOver()
	s.library.ChangeProgress(func(p *progress.Progress) {
		if words := strings.Fields(p.Days[day]); len(words) == place {
			p.Answer(day, strings.Join(append(words, word), " "))
			if late {
				p.MarkLate(day)
			}
		}
	})
	s.follow()
	if puzzle := s.puzzles[place]; place < len(s.score) && !s.score[place] && strings.Fields(s.stored)[place] == word {
		s.shell.Slips.Missed(puzzle.Rules, puzzle.Begin().State())
	}
}

// follow shows what is stored, whichever window stored it, and reports whether that was news.
func (s *Screen) follow() bool {
	if s.stored == s.library.Progress().Days[s.day] {
		return false
	}
	s.read()
	switch {
	case s.place < len(s.score):
		s.Reveal(strings.Fields(s.stored)[s.place], !s.Answered())
	case s.place > len(s.score) || s.Answered():
		s.turnTo(s.place)
	}
	return true
}

// isOver reports whether it is neither the day on show nor the first hour after it.
func (s *Screen) isOver() bool {
	const timeToFinish = time.Hour
	now, date := s.device.Today(), dateOf(s.date)
	return !dateOf(now).Equal(date) && !dateOf(now.Add(-timeToFinish)).Equal(date)
}

// isLate reports whether the day has a late answer, or is about to.
func (s *Screen) isLate() bool {
	return s.library.Progress().Late[s.day] || s.place == len(s.score) && !s.atResult() && s.isOver()
}

// followDate turns to today's five once the day on show is over, and reports whether it did.
func (s *Screen) followDate() bool {
	if s.past || !s.isOver() {
		return false
	}
	s.openToday()
	return true
}

func (s *Screen) openToday() {
	s.shell.ResetState()
	s.looking = false
	s.open(s.device.Today(), journey.DailyCount)
}

// Update implements screen.Scene.
func (s *Screen) Update(elapsed float64) bool {
	changed := s.followDate() || s.follow()
	if s.atResult() {
		return s.celebrate(elapsed) || changed
	}
	return s.Question.Update(elapsed) || changed
}

// Intercept implements screen.Interceptor.
func (s *Screen) Intercept(event input.Event, command input.Command) bool {
	return !s.atResult() && s.Question.Intercept(event, command)
}

func (s *Screen) title() lang.Text {
	return lang.T("daily.place").N(s.place+1).Int("all", journey.DailyCount)
}

// View implements screen.Scene.
func (s *Screen) View(f *ui.Frame) {
	if s.atResult() {
		s.viewResult(f)
		return
	}
	next := ui.Button{
		ID: "next", Label: lang.T("daily.next"), Command: input.Confirm, Default: true,
		Do: func() { s.turnTo(s.place + 1) },
	}
	if s.looking || s.place == journey.DailyCount-1 {
		next.Label, next.Do = lang.T("daily.see-result"), func() { s.turnTo(journey.DailyCount) }
	}
	s.Show(f, screen.Layout{
		Title: s.title(), Subtitle: lang.Details(s.heading(), s.Game.Title),
		Actions: slices.Concat(
			[]ui.Button{s.leaveAction()}, s.islandActions(f), []ui.Button{s.shell.RulesAction()}, s.morePuzzles(),
		),
		Foot: func(area *geom.Rect) { s.drawBanner(f, area) },
	}, next)
}

func (s *Screen) heading() lang.Text {
	if s.past {
		return lang.T("days.title")
	}
	return lang.T("daily.title")
}

func (s *Screen) leaveAction() ui.Button {
	if s.past {
		return s.shell.BackAction()
	}
	return s.shell.MenuAction()
}

// morePuzzles lead on from today's five. A past day has the calendar just behind it.
func (s *Screen) morePuzzles() []ui.Button {
	if s.past {
		return nil
	}
	return []ui.Button{
		{ID: "practice", Label: lang.T("practice.title"), Do: s.shell.Open.Practice},
		{ID: "slips", Label: lang.T("practice.slips"), Do: s.shell.Open.MySlips},
		{ID: "days", Label: lang.T("days.title"), Do: func() { s.OpenCalendar(CalendarKind.Bookmark()) }},
	}
}
