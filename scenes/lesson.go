package scenes

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"lastone/engine"
	"lastone/internal/gfx/geom"
	"lastone/internal/journey"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/internal/ui/sound"
)

// lesson runs the tasks of one lesson on a real table. Its games are not saved, only that it was done.
type lesson struct {
	*table
	number int // from 0
	plan   journey.Lesson
	index  int // of the task in hand

	outcome outcome
	age     float64 // of the outcome
	note    string

	marks    []int // Mark: the traps found
	misses   []int // Mark: the counts tried that are no traps
	pointed  int   // Mark: the count on the table
	followed int   // Mark: the focused number that the table last followed
	typed    int   // Mark: the number whose digits are being typed
	refuted  bool  // Mark: a counter-example is being played out
}

type outcome uint8

const (
	open outcome = iota
	failed
	solved
)

func newLesson(a *app, number int) *lesson {
	l := &lesson{table: &table{app: a}, number: number, plan: journey.All()[number]}
	l.start(0)
	return l
}

func (l *lesson) bookmark() bookmark {
	reached := l.index
	if l.isWon() && reached+1 < len(l.plan.Tasks) {
		reached++
	}
	b := mark(lessonMark).withNumber("number", l.number).withNumber("task", reached)
	if l.outcome == open {
		for _, trap := range l.marks {
			b = b.withNumber("mark", trap)
		}
	}
	return b
}

func reopenLesson(a *app, b bookmark) *lesson {
	l := &lesson{table: &table{app: a}, number: b.number("number", 0, len(journey.All())-1)}
	l.plan = journey.All()[l.number]
	l.start(b.number("task", 0, len(l.plan.Tasks)-1))
	for _, trap := range l.task().Traps() {
		if slices.Contains(b.facts["mark"], strconv.Itoa(trap)) {
			l.marks = append(l.marks, trap)
		}
	}
	return l
}

// isWon reports whether the task is done, which it is before the winning move has been shown.
func (l *lesson) isWon() bool {
	state, kind := l.match.State(), l.task().Kind
	return l.outcome == solved || state.Over() && (kind == journey.Watch || kind == journey.Win && state.Winners[0] == engine.You)
}

func (l *lesson) keepTick() {
	if l.isWon() && l.index == len(l.plan.Tasks)-1 {
		l.app.learn(l.plan.Slug)
	}
}

func (l *lesson) task() journey.Task { return l.plan.Tasks[l.index] }

func (l *lesson) houseRules() engine.Rules { return l.task().Rules }

func (l *lesson) start(index int) {
	*l = lesson{table: l.table, number: l.number, plan: l.plan, index: index}
	task := l.task()
	l.tell(task.Ask)
	if task.Kind == journey.Mark {
		l.point(task.Rules.Pile)
		l.talk, l.followed = []string{"Pick a number that you think is a trap."}, 1
		return
	}
	match := task.Begin()
	if l.table = newTable(l.app, match, match.Len(), task.Rules.Pile); task.Kind != journey.Guess {
		l.deal()
	}
}

// restart starts a task, with the focus on its first choice and not on the button that led there.
func (l *lesson) restart(index int) {
	l.app.renew()
	l.start(index)
}

func (l *lesson) undo() {
	l.match.Undo()
	l.jump(l.match.Len())
	l.announce()
}

func (l *lesson) tell(note string) {
	l.note = note
	l.app.say(note)
}

func (l *lesson) conclude(result outcome, note string) {
	l.outcome, l.age = result, 0
	l.tell(note)
	l.app.play(map[outcome]sound.Effect{solved: sound.Win, failed: sound.Lose}[result])
	l.keepTick()
}

func (l *lesson) update(elapsed float64) bool {
	task := l.task()
	if task.Kind == journey.Mark {
		return l.updateMarking(elapsed)
	}
	changed := l.advance(elapsed, l.match.Len())
	switch {
	case l.outcome != open:
		return l.celebrate(elapsed) || changed
	case !l.state.Over():
		return changed
	case l.isWon():
		l.conclude(solved, task.Moral)
	default:
		l.conclude(failed, "Not this time. "+task.Tip)
	}
	return true
}

func (l *lesson) celebrate(elapsed float64) (changed bool) {
	changed = l.outcome != open && l.age < confettiTime
	l.age += elapsed
	return changed
}

func (l *lesson) intercept(event input.Event, command input.Command) bool {
	switch kind := l.task().Kind; {
	case l.outcome != open:
		return false
	case kind == journey.Win || kind == journey.Watch:
		return l.state.Over() || l.chooseTake(event, command, l.move)
	case kind == journey.Mark:
		return l.chooseNumber(event, command)
	}
	return false
}

func (l *lesson) move(n int) {
	if l.take(n) {
		l.keepTick()
	}
}

func (l *lesson) guess(seat engine.Seat) {
	leader := l.task().Leader()
	verdict := ui.Either(seat == leader, "Yes, ", "Not quite: ")
	l.conclude(solved, verdict+l.voice.Name(leader)+" has the best chance. "+l.task().Moral)
}

func (l *lesson) next() {
	switch a := l.app; {
	case l.index+1 < len(l.plan.Tasks):
		l.restart(l.index + 1)
	case l.number+1 < len(journey.All()):
		a.stack[len(a.stack)-2].state.FocusOn(lessonID(l.number + 1))
		a.replace(newLesson(a, l.number+1))
	default:
		a.back()
	}
}

func (l *lesson) view(f *ui.Frame) {
	a, task := l.app, l.task()
	again := ui.Button{ID: "again", Label: "Try again", Command: input.NewGame, Default: l.outcome == failed, Do: func() { l.restart(l.index) }}
	s := tableScene{
		title: fmt.Sprint("Lesson ", l.number+1), subtitle: l.plan.Title, note: l.note, noteLeads: true,
		actions: []ui.Button{a.backAction("Lessons"), a.helpAction("Rules")},
	}
	if tasks := len(l.plan.Tasks); tasks > 1 {
		s.subtitle += fmt.Sprintf(" (%d of %d)", l.index+1, tasks)
	}
	l.lifted = 0
	if l.outcome != open {
		f.Stage = ui.Stage{Step: -1, Caution: ui.Fully}
	}
	switch {
	case l.outcome == solved:
		s.buttons = []ui.Button{{ID: "next", Label: l.nextLabel(), Short: "Next", Command: input.Confirm, Default: true, Do: l.next}, again}
		if s.odds = task.Kind == journey.Guess; task.Kind == journey.Win || task.Kind == journey.Mark {
			s.above = func(board geom.Rect) { drawConfetti(f, board, l.age) }
		}
	case l.outcome == failed:
		s.buttons = []ui.Button{again}
	case task.Kind == journey.Mark:
		s.buttons = l.numberStrip()
	case task.Kind == journey.Guess:
		for i, name := range task.Rules.Names {
			s.buttons = append(s.buttons, ui.Button{ID: input.ID("guess-" + name), Label: name, Command: input.Take(i + 1), Do: func() { l.guess(engine.Seat(i)) }})
		}
	default:
		s.buttons, s.take = l.takeButtons(f, l.move), l.move
		undo := ui.Button{ID: "undo", Label: "Undo", Command: input.Undo, Eager: true, Disabled: !l.match.CanUndo(), Do: l.undo}
		s.actions = slices.Insert(s.actions, 1, undo, again)
		if task.Kind == journey.Win && l.hintsOffered() {
			s.actions = slices.Insert(s.actions, 1, l.hintAction(func() {}))
			s.note = cmp.Or(l.hintText(), s.note)
		}
	}
	l.table.view(f, s)
}

func (l *lesson) nextLabel() string {
	switch {
	case l.index+1 < len(l.plan.Tasks):
		return "Next"
	case l.number+1 < len(journey.All()):
		return "Next lesson"
	default:
		return "All done"
	}
}
