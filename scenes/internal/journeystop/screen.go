package journeystop

import (
	"math/rand/v2"
	"strconv"
	"strings"

	"lastone/engine"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/table"
	"lastone/internal/ui/input"
	"lastone/internal/ui/sound"
	"lastone/scenes/internal/screen"
	"lastone/scenes/internal/tablecontrol"
)

// Screen shows a run on a real table. The run judges every answer at once, and the table, which has a copy of its
// match, catches up.
type Screen struct {
	*tablecontrol.Controller
	Run *journey.Run
	showing

	shell    *screen.Shell
	services Services
	host     robots.Robot
}

// showing is how far one try at one activity has been shown.
type showing struct {
	note      lang.Text
	unsaid    bool    // the last answer is still to be spoken of, when the table has caught up
	concluded bool    // the outcome has been told
	age       float64 // of the outcome, or of the reward
	rewarding bool    // the stars have taken the table's place
	crowd     *journey.Tally
	marking
}

// New starts the stop with a number from 1 to journey.StopCount.
func New(shell *screen.Shell, services Services, number int) *Screen {
	stop, island, _ := journey.Find(number)
	return Open(shell, services, journey.NewRun(stop, rand.Uint64()), robots.Of(journey.Islands()[island].Host))
}

// Open shows any run where it stands. Its stop need not be on the Journey.
func Open(shell *screen.Shell, services Services, run *journey.Run, host robots.Robot) *Screen {
	s := &Screen{Run: run, shell: shell, services: services, host: host}
	s.showActivity()
	return s
}

// Reopen returns to the run that a bookmark was made in, slips and all.
func Reopen(shell *screen.Shell, services Services, b screen.Bookmark) *Screen {
	stop, island, _ := journey.Find(b.Number("number", 0, journey.StopCount-1) + 1)
	seed, _ := strconv.ParseUint(b.Values.Get("seed"), 10, 64) // any seed will do for a bookmark that has none
	run := journey.NewRun(stop, seed)
	for word := range strings.SplitSeq(b.Values.Get("answers"), "_") {
		answer, ok := journey.ParseAnswer(word)
		fitted := ok && run.Give(answer)
		if !fitted {
			break
		}
	}
	return Open(shell, services, run, robots.Of(journey.Islands()[island].Host))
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

// give has the run judge an answer, and stores any new star before anything is shown. It reports whether the answer
// fitted the activity.
func (s *Screen) give(answer journey.Answer) bool {
	before := s.Run.Stars
	fitted := s.Run.Give(answer)
	if s.Run.Stars > before {
		s.services.Award(s.Run.Stop.Slug, s.Run.Stars)
	}
	if fitted && s.services.Keep != nil {
		s.services.Keep()
	}
	return fitted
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
	s.showing = showing{unsaid: attempt.Outcome != journey.Open}
	s.tell(s.Activity().Ask)
	if s.Activity().Kind == journey.Mark {
		s.startMarking()
		return
	}
	match := s.matchToShow()
	switch plays := attempt.AwaitsMove() || s.Activity().Kind == journey.Predict; {
	case plays && !match.CanUndo():
		s.setTable(match, 0)
		s.Deal()
		s.unsaid = !attempt.AwaitsMove()
	case plays:
		s.setTable(match, match.Len())
		s.Announce()
		s.unsaid = !attempt.AwaitsMove()
	default:
		s.setTable(match, match.Len())
		s.putQuestion()
	}
}

// setTable shows a match after some of its moves. The host plays the perfect computer's part, and watches a robot that has ways of its own.
func (s *Screen) setTable(match *engine.Match, shown int) {
	s.Controller = tablecontrol.New(s.shell, match, shown)
	rules, teaches := match.Rules(), s.Activity().Kind == journey.Teach
	if rules.Level == engine.Perfect && rules.Computers == 0 {
		s.Game.Robot = func(engine.Rules, engine.Seat) robots.Robot { return s.host }
		s.Table = s.Game.Table(match, shown, s.shell)
	}
	if teaches {
		s.SeatRobot(engine.You, s.host)
		s.SeatRobot(journey.PupilSeat, s.pupil())
	} else if rules.HasComputer() && rules.Computers == 0 {
		s.Voice = kindVoice{s.Voice}
	}
	s.Narrate(s.host, lang.Text{})
	s.Changed = s.boardChanged
}

// boardChanged passes on the move or the hint that the table's own controls have taken.
func (s *Screen) boardChanged() {
	known := s.Run.Attempt.Match.Len()
	if s.Match.Len() == known {
		s.give(journey.Answer{Kind: journey.Hint})
		return
	}
	s.give(journey.Answer{Kind: journey.Play, Move: s.Match.Step(known).Move()})
	s.follow()
}

// follow brings the table's match into step with the run's, which may hold back a robot's reply.
func (s *Screen) follow() {
	*s.Match, s.unsaid = *s.matchToShow(), true
}

func (s *Screen) matchToShow() *engine.Match {
	match := s.Run.Attempt.Match
	if s.Activity().Kind == journey.Teach {
		return s.betweenRobots(match)
	}
	return match.Fork(match.Len())
}

func (s *Screen) undo() {
	fitted := s.give(journey.Answer{Kind: journey.Undo})
	if !fitted {
		return
	}
	if s.Activity().Kind == journey.Teach {
		s.putQuestion()
		return
	}
	s.follow()
	s.Rewind()
}

func (s *Screen) tell(note lang.Text) {
	s.note = note
	s.shell.Say(note)
}

// respond comments on the last answer, once the table has shown it.
func (s *Screen) respond() {
	attempt := s.Run.Attempt
	s.unsaid = false
	if attempt.Outcome == journey.Open {
		if remark := s.remark(); !remark.Empty() {
			s.tell(remark)
		}
		return
	}
	if s.Activity().Kind == journey.Crowd && s.crowd == nil {
		s.crowd = journey.NewTally(attempt.Match, s.Run.Seed)
		s.tell(lang.T("activity.crowd-watch").N(journey.CrowdSize))
		return
	}
	s.concluded, s.age = true, 0
	s.tell(s.conclusion())
	s.shell.Play(map[journey.Outcome]sound.Effect{journey.Solved: sound.Win, journey.Failed: sound.Lose}[attempt.Outcome])
}

// Update implements screen.Scene.
func (s *Screen) Update(elapsed float64) bool {
	var changed bool
	switch {
	case s.rewarding:
		return s.updateReward(elapsed)
	case s.Activity().Kind == journey.Mark:
		changed = s.updateMarking(elapsed)
	case s.crowd != nil && !s.concluded:
		s.updateCrowd(elapsed)
		return true
	default:
		changed = s.CatchUp(elapsed)
	}
	if s.concluded {
		changed = changed || s.age < table.ConfettiTime
		s.age += elapsed
	} else if s.unsaid && (s.Activity().Kind == journey.Mark || !s.Busy(s.Match.Len())) {
		s.respond()
		return true
	}
	return changed
}

// Intercept implements screen.Interceptor.
func (s *Screen) Intercept(event input.Event, command input.Command) bool {
	switch {
	case s.concluded:
		return false
	case s.Activity().Kind == journey.Mark:
		return s.chooseNumber(event, command)
	case s.playsOnBoard():
		return s.Press(event, command)
	default: // the child's own marks help to choose who starts
		return s.Activity().Kind == journey.Start && (command == input.Left || command == input.Right) &&
			s.Press(event, command)
	}
}

// playsOnBoard reports whether the board's own controls are shown. They stay until the last move has been seen.
func (s *Screen) playsOnBoard() bool {
	switch attempt := s.Run.Attempt; s.Activity().Kind {
	case journey.Mark, journey.Guess, journey.Crowd, journey.Teach:
		return false
	default:
		return attempt.Numbers() == nil
	}
}
