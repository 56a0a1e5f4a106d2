package lessons

import (
	"slices"
	"strconv"

	"lastone/engine"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/talk"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/internal/ui/sound"
	"lastone/scenes/internal/screen"
	"lastone/scenes/internal/sitting"
)

// Lesson runs the tasks of one lesson on a real table. Its games are not saved, only that it was done.
type Lesson struct {
	*sitting.Sitting
	attempt

	shell    *screen.Shell
	services Services
	number   int // from 0
	plan     journey.Stop
	index    int // of the task in hand
}

// An attempt is one try at one task.
type attempt struct {
	outcome outcome
	age     float64 // of the outcome
	note    lang.Text
	marking
}

type outcome uint8

const (
	open outcome = iota
	failed
	solved
)

// New starts a lesson, by its stop's number.
func New(shell *screen.Shell, services Services, number int) *Lesson {
	return Reopen(shell, services, Kind.Mark().WithNumber("number", number-1))
}

// Reopen returns to the task that a bookmark was made at.
func Reopen(shell *screen.Shell, services Services, b screen.Bookmark) *Lesson {
	l := &Lesson{shell: shell, services: services, number: b.Number("number", 0, journey.StopCount-1)}
	l.plan, _, _ = journey.Find(l.number + 1)
	l.start(b.Number("task", 0, len(l.plan.Tasks)-1))
	for _, trap := range l.Task().Traps() {
		if slices.Contains(b.Facts["mark"], strconv.Itoa(trap)) {
			l.marks = append(l.marks, trap)
		}
	}
	return l
}

// Bookmark implements screen.Landmark.
func (l *Lesson) Bookmark() screen.Bookmark {
	reached := l.index
	if l.isWon() && reached+1 < len(l.plan.Tasks) {
		reached++
	}
	b := Kind.Mark().WithNumber("number", l.number).WithNumber("task", reached)
	if l.outcome == open {
		for _, trap := range l.marks {
			b = b.WithNumber("mark", trap)
		}
	}
	return b
}

// Task is the one in hand.
func (l *Lesson) Task() journey.Task { return l.plan.Tasks[l.index] }

// HouseRules implements screen.Ruled.
func (l *Lesson) HouseRules() engine.Rules { return l.Task().Rules }

// isWon reports whether the task is done, which it is before the winning move has been shown.
func (l *Lesson) isWon() bool {
	state, kind := l.Match.State(), l.Task().Kind
	return l.outcome == solved ||
		state.Over() && (kind == journey.Watch || kind == journey.Win && state.Winners[0] == engine.You)
}

func (l *Lesson) keepTick() {
	if l.isWon() && l.index == len(l.plan.Tasks)-1 {
		l.services.Award(l.plan.Slug, 1)
	}
}

func (l *Lesson) start(index int) {
	l.index, l.attempt = index, attempt{}
	task := l.Task()
	l.tell(task.Ask)
	if task.Kind == journey.Mark {
		l.startMarking()
		return
	}
	match := task.Begin(l.shell.Words)
	l.Sitting = sitting.New(l.shell, match, match.Len())
	l.Voice = kindVoice{l.Voice}
	if l.Changed = l.keepTick; task.Kind != journey.Guess {
		l.Deal()
	}
}

// restart starts a task, with the focus on its first choice and not on the button that led there.
func (l *Lesson) restart(index int) {
	l.shell.Renew()
	l.start(index)
}

func (l *Lesson) tell(note lang.Text) {
	l.note = note
	l.shell.Say(note)
}

func (l *Lesson) conclude(result outcome, note lang.Text) {
	l.outcome, l.age = result, 0
	l.tell(note)
	l.shell.Play(map[outcome]sound.Effect{solved: sound.Win, failed: sound.Lose}[result])
	l.keepTick()
}

// Update implements screen.Scene.
func (l *Lesson) Update(elapsed float64) bool {
	task := l.Task()
	if task.Kind == journey.Mark {
		return l.updateMarking(elapsed)
	}
	changed := l.CatchUp(elapsed)
	switch {
	case l.outcome != open:
		return l.celebrate(elapsed) || changed
	case !l.State().Over():
		return changed
	case l.isWon():
		l.conclude(solved, task.Moral)
	default:
		l.conclude(failed, lang.Sentences(lang.T("lessons.not-this-time"), task.Tip))
	}
	return true
}

func (l *Lesson) celebrate(elapsed float64) (changed bool) {
	changed = l.age < table.ConfettiTime
	l.age += elapsed
	return changed
}

// Intercept implements screen.Interceptor.
func (l *Lesson) Intercept(event input.Event, command input.Command) bool {
	switch kind := l.Task().Kind; {
	case l.outcome != open || kind == journey.Guess:
		return false
	case kind == journey.Mark:
		return l.chooseNumber(event, command)
	default:
		return l.Press(event, command)
	}
}

func (l *Lesson) guess(seat engine.Seat) {
	leader, verdict := journey.Leader(l.Match), lang.T("lessons.not-quite")
	if seat == leader {
		verdict = lang.T("lessons.right-guess")
	}
	l.conclude(solved, lang.Sentences(verdict.With("name", talk.Name(l.Rules(), leader)), l.Task().Moral))
}

// nextAction leads to the next task, the next lesson or the list.
func (l *Lesson) nextAction() ui.Button {
	b := ui.Button{ID: "next", Short: lang.T("lessons.next"), Command: input.Confirm, Default: true}
	if l.index+1 < len(l.plan.Tasks) {
		b.Label, b.Do = b.Short, func() { l.restart(l.index + 1) }
	} else {
		b.Label, b.Do = l.services.Next(l.plan)
	}
	return b
}

// View implements screen.Scene.
func (l *Lesson) View(f *ui.Frame) {
	task := l.Task()
	again := ui.Button{
		ID: "again", Label: lang.T("lessons.again"), Command: input.NewGame, Default: l.outcome == failed,
		Do: func() { l.restart(l.index) },
	}
	c := screen.Chrome{Title: lang.T("lessons.number").N(l.number + 1), Subtitle: l.plan.Title}
	c.Actions = []ui.Button{l.shell.LeaveAction(l.services.Home), l.shell.RulesAction()}
	if tasks := len(l.plan.Tasks); tasks > 1 {
		c.Subtitle = lang.T("lessons.task").With("title", l.plan.Title).N(l.index+1).Int("all", tasks)
	}
	around := table.Surroundings{Note: l.note, NoteLeads: true}
	if l.outcome != open {
		f.Stage = ui.Stage{Step: -1, Caution: ui.Fully}
	}
	switch {
	case l.outcome == solved:
		around.Buttons = []ui.Button{l.nextAction(), again}
		if around.Odds = task.Kind == journey.Guess; task.Kind == journey.Win || task.Kind == journey.Mark {
			around.Above = func(at *table.Places) { table.DrawConfetti(f, at.Stage, l.age) }
		}
	case l.outcome == failed:
		around.Buttons = []ui.Button{again}
	case task.Kind == journey.Mark:
		around.Buttons = l.numberStrip()
	case task.Kind == journey.Guess:
		for i, name := range task.Names {
			around.Buttons = append(around.Buttons, ui.Button{
				ID: ui.Series("guess-").ID(i + 1), Label: name, Command: input.Take(i + 1),
				Do: func() { l.guess(engine.Seat(i)) },
			})
		}
	default:
		l.Invite(f, &around)
		c.Actions = slices.Insert(c.Actions, 1, l.UndoAction(l.undo), again)
		if task.Kind == journey.Win && l.HintsOffered() {
			c.Actions = slices.Insert(c.Actions, 1, l.HintAction())
		}
	}
	l.Draw(f, c, around)
}

func (l *Lesson) undo() {
	l.Match.Undo()
	l.Rewind()
}
