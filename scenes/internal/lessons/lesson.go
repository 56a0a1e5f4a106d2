package lessons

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
	"lastone/scenes/internal/sitting"
)

// Lesson shows a run on a real table. The run judges every answer at once, and the table, which has a copy of its
// match, catches up.
type Lesson struct {
	*sitting.Sitting
	Run *journey.Run
	showing

	shell    *screen.Shell
	services Services
	host     robots.Robot
}

// showing is how far one try at one task has been shown.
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
func New(shell *screen.Shell, services Services, number int) *Lesson {
	stop, island, _ := journey.Find(number)
	return Open(shell, services, journey.NewRun(stop, rand.Uint64()), journey.Islands()[island].Host)
}

// Open shows any run where it stands. Its stop need not be on the Journey.
func Open(shell *screen.Shell, services Services, run *journey.Run, host robots.Robot) *Lesson {
	l := &Lesson{Run: run, shell: shell, services: services, host: host}
	l.showTask()
	return l
}

// Reopen returns to the run that a bookmark was made in, slips and all.
func Reopen(shell *screen.Shell, services Services, b screen.Bookmark) *Lesson {
	stop, island, _ := journey.Find(b.Number("number", 0, journey.StopCount-1) + 1)
	seed, _ := strconv.ParseUint(b.Facts.Get("seed"), 10, 64) // any seed will do for a bookmark that has none
	run := journey.NewRun(stop, seed)
	for word := range strings.SplitSeq(b.Facts.Get("answers"), "_") {
		if answer, ok := journey.ParseAnswer(word); !ok || !run.Give(answer) {
			break
		}
	}
	return Open(shell, services, run, journey.Islands()[island].Host)
}

// Bookmark implements screen.Landmark.
func (l *Lesson) Bookmark() screen.Bookmark {
	if l.services.Bookmark != nil {
		return l.WithMarks(l.services.Bookmark())
	}
	words := make([]string, len(l.Run.Answers))
	for i, answer := range l.Run.Answers {
		words[i] = answer.String()
	}
	b := Kind.Mark().WithNumber("number", l.Run.Stop.Number-1).With("seed", strconv.FormatUint(l.Run.Seed, 10))
	return l.WithMarks(b.With("answers", strings.Join(words, "_")))
}

// Task is the one in hand.
func (l *Lesson) Task() journey.Task { return l.Run.Attempt.Task }

// HouseRules implements screen.Ruled.
func (l *Lesson) HouseRules() engine.Rules { return l.Task().Rules }

// give has the run judge an answer, and keeps any new star before anything is shown.
func (l *Lesson) give(answer journey.Answer) bool {
	before := l.Run.Stars
	fitted := l.Run.Give(answer)
	if l.Run.Stars > before {
		l.services.Award(l.Run.Stop.Slug, l.Run.Stars)
	}
	if fitted && l.services.Keep != nil {
		l.services.Keep()
	}
	return fitted
}

// moveOn gives an answer that leads to another table, with the focus on its first choice.
func (l *Lesson) moveOn(verb journey.Verb) {
	if l.give(journey.Answer{Verb: verb}) {
		l.shell.Renew()
		l.showTask()
	}
}

func (l *Lesson) showTask() {
	attempt := l.Run.Attempt
	l.showing = showing{unsaid: attempt.Outcome != journey.Open}
	if l.tell(l.Task().Ask); l.Task().Kind == journey.Mark {
		l.startMarking()
		return
	}
	match := l.matchToShow()
	switch plays := attempt.AwaitsMove() || l.Task().Kind == journey.Predict; {
	case plays && !match.CanUndo():
		l.sit(match, 0)
		l.Deal()
		l.unsaid = !attempt.AwaitsMove()
	case plays:
		l.sit(match, match.Len())
		l.Announce()
		l.unsaid = !attempt.AwaitsMove()
	default:
		l.sit(match, match.Len())
		l.putQuestion()
	}
}

// sit sets a table. The host plays the perfect computer's part, and watches a robot that has ways of its own.
func (l *Lesson) sit(match *engine.Match, shown int) {
	l.Sitting = sitting.New(l.shell, match, shown)
	rules, teaches := match.Rules(), l.Task().Kind == journey.Teach
	if rules.Level == engine.Perfect && rules.Computers == 0 {
		l.Game.Robot = func(engine.Rules, engine.Seat) robots.Robot { return l.host }
		l.Table = l.Game.Table(match, shown, l.shell)
	}
	if teaches {
		l.SeatRobot(engine.You, l.host)
		l.SeatRobot(journey.PupilSeat, l.pupil())
	} else if rules.HasComputer() && rules.Computers == 0 {
		l.Voice = kindVoice{l.Voice}
	}
	l.Host(l.host, lang.Text{})
	l.Changed = l.boardChanged
}

// boardChanged passes on the move or the hint that the table's own controls have taken.
func (l *Lesson) boardChanged() {
	known := l.Run.Attempt.Match.Len()
	if l.Match.Len() == known {
		l.give(journey.Answer{Verb: journey.Hint})
		return
	}
	l.give(journey.Answer{Verb: journey.Play, Move: l.Match.Step(known).Move()})
	l.follow()
}

// follow brings the table's match into step with the run's, which may hold back a robot's reply.
func (l *Lesson) follow() {
	*l.Match, l.unsaid = *l.matchToShow(), true
}

func (l *Lesson) matchToShow() *engine.Match {
	match := l.Run.Attempt.Match
	if l.Task().Kind == journey.Teach {
		return l.betweenRobots(match)
	}
	return match.Fork(match.Len())
}

func (l *Lesson) undo() {
	if !l.give(journey.Answer{Verb: journey.Undo}) {
		return
	}
	if l.Task().Kind == journey.Teach {
		l.putQuestion()
		return
	}
	l.follow()
	l.Rewind()
}

func (l *Lesson) tell(note lang.Text) {
	l.note = note
	l.shell.Say(note)
}

// respond speaks of the last answer, now that it has been played out.
func (l *Lesson) respond() {
	attempt := l.Run.Attempt
	if l.unsaid = false; attempt.Outcome == journey.Open {
		if remark := l.remark(); !remark.Empty() {
			l.tell(remark)
		}
		return
	}
	if l.Task().Kind == journey.Crowd && l.crowd == nil {
		l.crowd = journey.NewTally(attempt.Match, l.Run.Seed)
		l.tell(lang.T("task.crowd-watch").N(journey.CrowdSize))
		return
	}
	l.concluded, l.age = true, 0
	l.tell(l.conclusion())
	l.shell.Play(map[journey.Outcome]sound.Effect{journey.Solved: sound.Win, journey.Failed: sound.Lose}[attempt.Outcome])
}

// Update implements screen.Scene.
func (l *Lesson) Update(elapsed float64) bool {
	var changed bool
	switch {
	case l.rewarding:
		return l.updateReward(elapsed)
	case l.Task().Kind == journey.Mark:
		changed = l.updateMarking(elapsed)
	case l.crowd != nil && !l.concluded:
		l.updateCrowd(elapsed)
		return true
	default:
		changed = l.CatchUp(elapsed)
	}
	if l.concluded {
		changed = changed || l.age < table.ConfettiTime
		l.age += elapsed
	} else if l.unsaid && (l.Task().Kind == journey.Mark || !l.Busy(l.Match.Len())) {
		l.respond()
		return true
	}
	return changed
}

// Intercept implements screen.Interceptor.
func (l *Lesson) Intercept(event input.Event, command input.Command) bool {
	switch {
	case l.concluded:
		return false
	case l.Task().Kind == journey.Mark:
		return l.chooseNumber(event, command)
	case l.playsOnBoard():
		return l.Press(event, command)
	default: // the child's own marks help to choose who starts
		return l.Task().Kind == journey.Start && (command == input.Left || command == input.Right) &&
			l.Press(event, command)
	}
}

// playsOnBoard reports whether the board's own controls are shown. They stay until the last move has been seen.
func (l *Lesson) playsOnBoard() bool {
	switch attempt := l.Run.Attempt; l.Task().Kind {
	case journey.Mark, journey.Guess, journey.Crowd, journey.Teach:
		return false
	default:
		return attempt.Numbers() == nil
	}
}
