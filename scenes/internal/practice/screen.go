// Package practice is the screen of Practice and of My slips: one position after another, with one try at each.
package practice

import (
	"math"
	"time"

	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/practice"
	"lastone/internal/progress"
	"lastone/internal/robots"
	"lastone/internal/ui/sound"
	"lastone/scenes/internal/screen"
)

// The kinds of its bookmark. While a verdict is on show, their values are the "position" and the "answer".
const (
	Kind      screen.Kind = "practice"
	SlipsKind screen.Kind = "slips"
)

// Services are what the screen needs.
type Services struct {
	Shell   *screen.Shell
	Library interface {
		Progress() *progress.Progress
		ChangeProgress(edit func(*progress.Progress))
	}
	Today func() time.Time
}

// A phase is what is on show.
type phase uint8

const (
	asking     phase = iota
	announcing       // the rule has changed, and is shown by itself first
	judged
	resting // My slips has nothing to ask today
)

// Screen implements screen.Scene.
type Screen struct {
	Services
	scenery

	kind     screen.Kind
	phase    phase
	question practice.Question
	verdict  verdict
	speech   []lang.Text // what the host says, in shorter and shorter forms
	mood     robots.Mood
	age      float64 // of the host's gesture

	revision practice.Revision // of the record that the question came from
	day      int               // of the year, when it was asked
}

// Open shows the verdict in a bookmark of either kind, or else the question that is due.
func Open(services Services, b screen.Bookmark) *Screen {
	s := &Screen{Services: services, kind: b.Kind}
	if position, known := practice.ParsePosition(b.Values.Get("position")); known {
		if move, legal := position.Move(b.Values.Get("answer")); legal {
			s.setTable(practice.Question{Position: position})
			s.judge(move)
			s.verdict.played = 1
			return s
		}
	}
	s.advance()
	return s
}

// Bookmark implements screen.Bookmarker.
func (s *Screen) Bookmark() screen.Bookmark {
	if s.phase != judged {
		return s.kind.Bookmark()
	}
	return s.kind.Bookmark().With("position", s.question.Code()).With("answer", journey.AnswerWord(s.verdict.move))
}

// HouseRules implements screen.RulesHolder.
func (s *Screen) HouseRules() engine.Rules { return s.question.Rules }

// Position is the one on the table.
func (s *Screen) Position() practice.Position { return s.question.Position }

func (s *Screen) setTable(question practice.Question) {
	s.question, s.scenery = question, sceneryOf(question.Position)
}

// advance shows what the record asks now.
func (s *Screen) advance() {
	kept, now, before := s.Library.Progress(), s.Today(), s.question.Position
	s.revision, s.day = kept.Practice.Revision(), now.YearDay()
	question, due := practice.Question{}, false
	if s.kind == SlipsKind {
		question, due = kept.Practice.NextSlip(now)
	}
	if !due {
		question = kept.Practice.Next(kept.Stars) // with no slip due, it only lends its host and its place
	}
	isFirst := before.Code() == "" || s.phase == resting
	s.setTable(question)
	switch {
	case s.kind == SlipsKind && !due && kept.HasSlips():
		s.enter(resting, robots.Cheering, lang.T("practice.another-day"))
	case s.kind == SlipsKind && !due:
		s.enter(resting, robots.Waiting, lang.T("practice.no-slips"))
	case isFirst:
		s.enter(asking, robots.Waiting, lang.Sentences(s.voice.Goal(), s.wording()), s.wording())
	case question.SameRule(before):
		s.ask()
	default:
		s.enter(announcing, robots.Waiting, lang.Sentences(lang.T("task.stretch"), s.voice.Goal()), lang.T("task.stretch"))
	}
}

func (s *Screen) ask() { s.enter(asking, robots.Waiting, s.wording()) }

// enter has the host speak, to a screen reader too.
func (s *Screen) enter(phase phase, mood robots.Mood, speech ...lang.Text) {
	s.phase, s.mood, s.speech, s.age = phase, mood, speech, 0
	s.Shell.Say(speech[0])
	s.Shell.Narrate(speech[0])
	if phase == asking {
		s.Shell.Speak(lang.Sentences(s.voice.Position(s.match.State())...))
	}
}

// afresh makes a step into a stage of its own, which no earlier press can reach.
func (s *Screen) afresh(step func()) {
	s.Shell.ResetState()
	step()
}

// answer stores the try before it shows anything.
func (s *Screen) answer(move engine.Move) {
	if s.phase != asking {
		return
	}
	if !s.offers(move) {
		s.Shell.Reject(lang.T("stopview.not-offered"))
		return
	}
	question, right, now := s.question, s.question.IsRight(journey.AnswerWord(move)), s.Today()
	s.Library.ChangeProgress(func(p *progress.Progress) { p.Practice.Answer(question, right, now) })
	s.afresh(func() { s.judge(move) })
	if right {
		s.Shell.Play(sound.Win)
	} else {
		s.Shell.Play(sound.Knock)
	}
}

// isStale reports whether another window has answered, or a new day has brought slips.
func (s *Screen) isStale() bool {
	return s.phase != judged && s.revision != s.Library.Progress().Practice.Revision() ||
		s.phase == resting && s.day != s.Today().YearDay()
}

// Update implements screen.Scene.
func (s *Screen) Update(elapsed float64) bool {
	if s.isStale() {
		s.afresh(s.advance)
		return true
	}
	changed := s.age < robots.GestureTime
	s.age += elapsed
	if s.phase == judged && s.verdict.played < 1 {
		changed = true
		if pace := s.Shell.Pace(); s.Shell.ReducedMotion || math.IsInf(pace, 1) {
			s.verdict.played = 1
		} else {
			s.verdict.played = min(s.verdict.played+elapsed*pace/game.TurnTime, 1)
		}
	}
	return changed
}
