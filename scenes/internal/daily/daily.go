// Package daily is the screen of today's five: one try at each puzzle, and then the result.
package daily

import (
	"strings"
	"time"

	"lastone/engine"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/progress"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
	"lastone/scenes/internal/tablecontrol"
)

// Kind is the kind of its bookmark, whose values are the "day" and the "place" in it.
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

// Screen implements screen.Scene. It keeps to its day through midnight, and turns to the new one an hour later.
type Screen struct {
	*tablecontrol.Question // the latest on show

	shell   *screen.Shell
	library ProgressStore
	device  Device
	date    time.Time
	day     progress.Day
	puzzles []journey.Puzzle

	stored  string // the answers that score and the screen go by
	score   []bool
	place   int     // from 0; journey.DailyCount is the result
	looking bool    // back at a puzzle, from the result
	age     float64 // of the result
}

// New opens today's first puzzle that has no answer, or else the result.
func New(shell *screen.Shell, library ProgressStore, device Device) *Screen {
	return Reopen(shell, library, device, Kind.Bookmark().WithNumber("place", journey.DailyCount))
}

// Reopen returns to a bookmark's day and place, but never skips a puzzle.
func Reopen(shell *screen.Shell, library ProgressStore, device Device, b screen.Bookmark) *Screen {
	s := &Screen{shell: shell, library: library, device: device}
	date, err := time.Parse(time.DateOnly, b.Values.Get("day"))
	if err != nil {
		date = device.Today()
	}
	s.open(date, b.Number("place", 0, journey.DailyCount))
	return s
}

func (s *Screen) open(date time.Time, place int) {
	s.date, s.day = date, progress.Day(date.Format(time.DateOnly))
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
	return s.WithMarks(Kind.Bookmark().With("day", string(s.day)).WithNumber("place", s.place))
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
	s.shell.Speak(lang.Sentences(s.title(), s.Voice.Goal()))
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
	day, place := s.day, s.place
	s.library.ChangeProgress(func(p *progress.Progress) {
		if words := strings.Fields(p.Days[day]); len(words) == place {
			p.Answer(day, strings.Join(append(words, word), " "))
		}
	})
	s.follow()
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

// followDate turns to today's five once the day on show is over, and reports whether it did.
func (s *Screen) followDate() bool {
	const timeToFinish = time.Hour
	isOnShow := func(t time.Time) bool { return t.Year() == s.date.Year() && t.YearDay() == s.date.YearDay() }
	if now := s.device.Today(); isOnShow(now) || isOnShow(now.Add(-timeToFinish)) {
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
		Title: s.title(), Subtitle: lang.Details(lang.T("daily.title"), s.Game.Title),
		Actions: []ui.Button{s.shell.MenuAction(), s.shell.RulesAction()},
	}, next)
}
