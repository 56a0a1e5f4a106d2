package scenes

import (
	"fmt"
	"slices"
	"strconv"

	"lastone/internal/talk"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/internal/ui/sound"
)

// Marking the traps: a strip of numbers under a table that shows the one in focus.

func (l *lesson) numberStrip() []ui.Button {
	var buttons []ui.Button
	for n := 1; n <= l.task().Rules.Pile; n++ {
		b := ui.Button{ID: numberSeries.id(n), Label: strconv.Itoa(n), Toggles: true, On: slices.Contains(l.marks, n), Default: n == 1, Do: func() { l.mark(n) }}
		if slices.Contains(l.misses, n) {
			b.Crossed, b.Spoken = true, b.Label+", not a trap"
		}
		buttons = append(buttons, b)
	}
	return buttons
}

// chooseNumber moves the focus to a number that is typed, or along the strip across its rows.
func (l *lesson) chooseNumber(event input.Event, command input.Command) (used bool) {
	digit, isDigit := plainDigit(event, command)
	by, to := map[input.Command]int{input.Left: -1, input.Right: 1}[command], numberSeries.focused(l.app)
	switch longer := l.typed*10 + digit; {
	case isDigit && to > 0 && longer > l.task().Rules.Pile:
		l.typed = 0
		l.app.refuse(numberSeries.id(to))
		l.app.tell(fmt.Sprintf("The numbers go from 1 to %d, not to %d.", l.task().Rules.Pile, longer))
		return true
	case isDigit && to > 0:
		l.typed, to = longer, longer
	case by != 0 && to > 0:
		l.typed, to = 0, to+by
	default:
		l.typed = 0
		return false
	}
	if to >= 1 && to <= l.task().Rules.Pile {
		l.app.top().state.FocusOn(numberSeries.id(to))
		l.app.play(sound.Focus)
	}
	return true
}

// point sets the table as if the person had just left a count.
func (l *lesson) point(left int) {
	l.pointed, l.refuted = left, false
	l.table = newTable(l.app, l.task().Counterexample(left), 1, l.task().Rules.Pile+1)
	l.setting, l.talk = 1, []string{"Suppose you leave " + talk.Count(left, talk.Piece(l.rules.Game))}
}

func (l *lesson) mark(n int) {
	if l.refuted && l.pointed == n {
		l.finish(l.match.Len())
		return
	}
	l.point(n)
	traps := l.task().Traps()
	if !slices.Contains(traps, n) {
		l.refuted, l.misses = true, append(l.misses, n)
		l.app.refuse(numberSeries.id(n))
		l.tell(fmt.Sprintf("Is %d a trap? Watch what happens when you leave %d.", n, n))
		return
	}
	if !slices.Contains(l.marks, n) {
		l.marks = append(l.marks, n)
	}
	if missing := len(traps) - len(l.marks); missing > 0 {
		l.app.play(sound.Clink)
		l.tell(fmt.Sprintf("Yes, %d is a trap! Find %d more.", n, missing))
	} else {
		l.conclude(solved, l.task().Moral)
	}
}

// updateMarking keeps the table on the number that has the focus, and plays out a wrong mark.
func (l *lesson) updateMarking(elapsed float64) bool {
	if l.outcome != open {
		return l.celebrate(elapsed)
	}
	if l.refuted {
		if l.advance(elapsed, l.match.Len()); l.state.Over() {
			l.refuted = false
			l.tell(fmt.Sprintf("You left %d, and the computer found a way to win. So %[1]d is not a trap. Try another.", l.pointed))
		}
		return true
	}
	if n := numberSeries.focused(l.app); n > 0 && n != l.followed {
		if l.followed = n; n != l.pointed {
			l.point(n)
			return true
		}
	}
	return false
}
