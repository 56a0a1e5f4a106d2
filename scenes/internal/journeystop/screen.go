package journeystop

import (
	"math/rand/v2"
	"strconv"
	"strings"

	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
	"lastone/scenes/internal/tablecontrol"
)

// Screen shows a run in its island's place. The run judges every answer at once, and the table, which has a copy of
// its match, catches up.
type Screen struct {
	*tablecontrol.Controller
	Run *journey.Run
	showing

	shell    *screen.Shell
	services Services
	setting  setting
	starred  []journey.Stop // those that had a star when this one was opened
}

// A phase is how far one try at an activity has come.
type phase uint8

const (
	asking      phase = iota // the child answers, and the table catches up
	playingBack              // the picture shows why it went as it did
	concluded                // the rule or the tip has been said
	rewarding                // the stars have taken the picture's place
)

// showing is how far one try at one activity has been shown.
type showing struct {
	phase    phase
	age      float64 // of the phase, or of the last number that was handled
	unsaid   bool    // the last answer is still to be spoken of, when the table has caught up
	sign     sign
	speech   speech
	picture  game.Picture
	traps    []int // the child's map of them
	playback playback
	hint     hint
	hand     hand
	hasCard  bool // the notebook has something in it, once the stars are shown
	typed    int  // the number whose digits are being typed
}

// New starts the stop with a number from 1 to journey.StopCount.
func New(shell *screen.Shell, services Services, number int) *Screen {
	stop, _, _ := journey.Find(number)
	return Open(shell, services, journey.NewRun(stop, rand.Uint64()))
}

// Open shows any run where it stands. A stop that is not on the Journey is played on the first island.
func Open(shell *screen.Shell, services Services, run *journey.Run) *Screen {
	s := &Screen{Run: run, shell: shell, services: services, setting: settingOf(run.Stop)}
	for _, stop := range s.setting.course {
		if services.Stars(stop.Slug) > 0 {
			s.starred = append(s.starred, stop)
		}
	}
	s.showActivity()
	return s
}

// Reopen returns to the run that a bookmark was made in, slips and all.
func Reopen(shell *screen.Shell, services Services, b screen.Bookmark) *Screen {
	stop, _, _ := journey.Find(b.Number("number", 0, journey.StopCount-1) + 1)
	seed, _ := strconv.ParseUint(b.Values.Get("seed"), 10, 64) // any seed will do for a bookmark that has none
	run := journey.NewRun(stop, seed)
	for word := range strings.SplitSeq(b.Values.Get("answers"), "_") {
		answer, ok := journey.ParseAnswer(word)
		fitted := ok && run.Give(answer)
		if !fitted {
			break
		}
	}
	return Open(shell, services, run)
}

// Bookmark implements screen.Bookmarker.
func (s *Screen) Bookmark() screen.Bookmark {
	if s.services.Bookmark != nil {
		return s.WithMarks(s.services.Bookmark())
	}
	words := make([]string, len(s.Run.Answers))
	for i, answer := range s.Run.Answers {
		words[i] = answer.String()
	}
	b := Kind.Bookmark().WithNumber("number", s.Run.Stop.Number-1).With("seed", strconv.FormatUint(s.Run.Seed, 10))
	return s.WithMarks(b.With("answers", strings.Join(words, "_")))
}

// Activity is the one that the run has reached.
func (s *Screen) Activity() journey.Activity { return s.Run.Attempt.Activity }

// HouseRules implements screen.RulesHolder.
func (s *Screen) HouseRules() engine.Rules { return s.Activity().Rules }

// isTest reports whether the child is to do without the picture: for the third star, or in a duel.
func (s *Screen) isTest() bool { return s.Run.OnFresh || s.Run.Stop.IsDuel() }

// give has the run judge an answer, and stores any new star before anything is shown. It reports whether the answer
// fitted the activity.
func (s *Screen) give(answer journey.Answer) bool {
	before := s.Run.Stars
	fitted := s.Run.Give(answer)
	if !fitted {
		return false
	}
	if s.Run.Stars > before {
		s.services.Award(s.Run.Stop.Slug, s.Run.Stars)
	}
	if s.services.Keep != nil {
		s.services.Keep()
	}
	if answer.Kind == journey.Play && s.services.KeepsSlips {
		if state, slipped := s.Run.Attempt.Slip(); slipped {
			s.shell.Slips.Missed(s.Run.Attempt.Match.Rules(), state)
		}
	}
	s.hand = hand{}
	return true
}

// moveOn gives an answer that leads to another table, with the focus on its first choice.
func (s *Screen) moveOn(verb journey.AnswerKind) {
	fitted := s.give(journey.Answer{Kind: verb})
	if fitted {
		s.shell.ResetState()
		s.showActivity()
	}
}

func (s *Screen) showActivity() {
	attempt := s.Run.Attempt
	shown := attempt.Match.Len()
	if attempt.AwaitsMove() && !attempt.Match.CanUndo() {
		shown = 0 // a robot's opening is still to be seen
	}
	s.showing = showing{}
	s.setTable(shown)
	s.picture, s.traps, s.hand = s.Game.Picture(s.Activity().Trick, s.Rules()), s.mapOfTraps(), s.firstHand()
	s.unsaid = attempt.Outcome != journey.Open || s.Activity().Kind == journey.Predict && !attempt.AwaitsMove()
	if s.isUnderWay() { // the task speaks of the opening, which has gone
		s.remark()
	} else {
		s.tell(s.task(), asks)
	}
	if !s.isHandsOn() {
		s.Announce()
	}
}

// isUnderWay reports whether the child is to move in a game that they have already moved in, or chosen the opener of.
func (s *Screen) isUnderWay() bool {
	attempt := s.Run.Attempt
	return attempt.AwaitsMove() && (attempt.Match.CanUndo() || attempt.Chosen != nil)
}

// respond comments on the last answer, once the table has shown it.
func (s *Screen) respond() {
	s.unsaid = false
	if s.Run.Attempt.Outcome == journey.Open {
		s.remark()
	} else {
		s.judgeOutcome()
	}
}

// task is what the host asks for. New numbers may come with rules of their own, which are then said too.
func (s *Screen) task() lang.Text {
	switch activity := s.Activity(); {
	case activity.Kind == journey.Teach && len(s.Run.Attempt.Chosen) > 0:
		return s.nextBlank()
	case activity.Kind == journey.Teach:
		return lang.Sentences(activity.Ask, s.nextBlank())
	case s.isTest():
		return lang.Sentences(s.Voice.Goal(), activity.Ask)
	default:
		return activity.Ask
	}
}

// Update implements screen.Scene.
func (s *Screen) Update(elapsed float64) bool {
	changed := s.speech.pass(elapsed)
	changed = s.hand.pass(elapsed) || changed
	switch s.phase {
	case rewarding:
		return s.updateReward(elapsed) || changed
	case playingBack:
		s.updatePlayback(elapsed)
		return true
	case concluded:
		return changed
	}
	if s.isHandsOn() {
		changed = s.runFor(elapsed, game.HandlingTime) || changed
	}
	if s.Busy(s.Match.Len()) {
		s.Advance(elapsed, s.Match.Len())
		changed = true
	}
	if s.unsaid && !s.Busy(s.Match.Len()) {
		s.respond()
		return true
	}
	return changed
}

// Intercept implements screen.Interceptor.
func (s *Screen) Intercept(event input.Event, command input.Command) bool {
	switch {
	case s.phase != asking:
		return false
	case s.Activity().Kind == journey.Mark:
		return s.typeNumber(event, command)
	default:
		return s.offersStrip() && s.PressStrip(event, command)
	}
}
