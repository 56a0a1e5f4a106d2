package lessons

import (
	"slices"

	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/internal/ui/sound"
	"lastone/scenes/internal/screen"
	"lastone/scenes/internal/sitting"
)

// marking is the hunt for traps: a strip of numbers under a table that shows the one in focus.
type marking struct {
	marks    []int // the traps found
	misses   []int // the counts tried that are no traps
	pointed  int   // the count on the table
	followed int   // the focused number that the table last followed
	typed    int   // the number whose digits are being typed
	refuted  bool  // a counter-example is being played out
}

const numberIDs ui.Series = "number-"

func (l *Lesson) startMarking() {
	l.point(l.Task().Rules.Pile)
	l.Caption(lang.T("marks.pick"))
	l.followed = 1
}

func (l *Lesson) numberStrip() []ui.Button {
	var buttons []ui.Button
	for n := 1; n <= l.Task().Rules.Pile; n++ {
		b := ui.Button{
			ID: numberIDs.ID(n), Label: lang.Number(n), Toggles: true, On: slices.Contains(l.marks, n), Default: n == 1,
			Do: func() { l.mark(n) },
		}
		if slices.Contains(l.misses, n) {
			b.Crossed, b.Spoken = true, lang.T("marks.crossed").N(n)
		}
		buttons = append(buttons, b)
	}
	return buttons
}

// chooseNumber moves the focus to a number that is typed, or along the strip across its rows.
func (l *Lesson) chooseNumber(event input.Event, command input.Command) (used bool) {
	digit, isDigit := screen.PlainDigit(event, command)
	by, to := map[input.Command]int{input.Left: -1, input.Right: 1}[command], numberIDs.Number(l.shell.State().Focus)
	switch longer := l.typed*10 + digit; {
	case isDigit && to > 0 && longer > l.Task().Rules.Pile:
		l.typed = 0
		l.shell.Refuse(numberIDs.ID(to))
		l.shell.Tell(lang.T("marks.beyond").Int("high", l.Task().Rules.Pile).N(longer))
		return true
	case isDigit && to > 0:
		l.typed, to = longer, longer
	case by != 0 && to > 0:
		l.typed, to = 0, to+by
	default:
		l.typed = 0
		return false
	}
	if to >= 1 && to <= l.Task().Rules.Pile {
		l.Focus(numberIDs.ID(to))
	}
	return true
}

// point sets the table as if the person had just left a count.
func (l *Lesson) point(left int) {
	l.pointed, l.refuted = left, false
	l.Sitting = sitting.New(l.shell, l.Task().Counterexample(left), 1)
	l.Voice = kindVoice{l.Voice}
	l.Setting, l.Room = 1, l.Task().Rules.Pile+1
	l.Caption(lang.T("suppose." + lang.Key(l.Game.Kind.String())).N(left))
}

func (l *Lesson) mark(n int) {
	if l.refuted && l.pointed == n {
		l.Finish(l.Match.Len())
		return
	}
	l.point(n)
	traps := l.Task().Traps()
	if !slices.Contains(traps, n) {
		l.refuted, l.misses = true, append(l.misses, n)
		l.shell.Refuse(numberIDs.ID(n))
		l.tell(lang.T("marks.watch").N(n))
		return
	}
	if !slices.Contains(l.marks, n) {
		l.marks = append(l.marks, n)
	}
	if missing := len(traps) - len(l.marks); missing > 0 {
		l.shell.Play(sound.Clink)
		l.tell(lang.T("marks.found").Int("trap", n).N(missing))
	} else {
		l.conclude(solved, l.Task().Moral)
	}
}

// updateMarking keeps the table on the number that has the focus, and plays out a wrong mark.
func (l *Lesson) updateMarking(elapsed float64) bool {
	if l.outcome != open {
		return l.celebrate(elapsed)
	}
	if l.refuted {
		if l.Advance(elapsed, l.Match.Len()); l.State().Over() {
			l.refuted = false
			l.tell(lang.T("marks.refuted").N(l.pointed))
		}
		return true
	}
	if n := numberIDs.Number(l.shell.State().Focus); n > 0 && n != l.followed {
		if l.followed = n; n != l.pointed {
			l.point(n)
			return true
		}
	}
	return false
}
