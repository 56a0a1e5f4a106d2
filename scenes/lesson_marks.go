package scenes

import (
	"fmt"
	"slices"
	"strconv"

	"lastone/internal/input"
	"lastone/internal/sound"
	"lastone/internal/talk"
	"lastone/internal/ui"
)

// Marking the traps: a strip of numbers under a table that shows the one in focus.

func numberID(n int) input.ID { return input.ID(fmt.Sprint("number-", n)) }

func (l *lesson) numberStrip() []ui.Button {
	var buttons []ui.Button
	for n := 1; n <= l.task().Rules.Pile; n++ {
		buttons = append(buttons, ui.Button{ID: numberID(n), Label: strconv.Itoa(n), Toggles: true, On: slices.Contains(l.marks, n), Default: n == 1, Do: func() { l.mark(n) }})
	}
	return buttons
}

// typeNumber moves the focus to the number that is typed, where Enter then marks it.
func (l *lesson) typeNumber(event input.Event, command input.Command) (used bool) {
	digit, isDigit := plainDigit(event, command)
	if !isDigit {
		l.typed = 0
		return false
	}
	if l.typed = l.typed*10 + digit; l.typed > l.task().Rules.Pile {
		l.typed = digit
	}
	if l.typed > 0 {
		l.app.top().state.FocusOn(numberID(l.typed))
		l.app.play(sound.Focus)
	}
	return true
}

// point sets the table as if the person had just left a count.
func (l *lesson) point(left int) {
	l.pointed, l.refuted = left, false
	l.table = newTable(l.app, l.task().Counterexample(left), 1, l.task().Rules.Pile+1)
	l.talk = []string{"You leave " + talk.Count(left, talk.Piece(l.rules.Game))}
}

func (l *lesson) mark(n int) {
	if l.refuted && l.pointed == n {
		l.finish(l.match.Len())
		return
	}
	l.point(n)
	traps := l.task().Traps()
	if !slices.Contains(traps, n) {
		l.refuted = true
		l.app.refuse(numberID(n))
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
			l.tell(fmt.Sprintf("You left %d, and the computer won by taking %d. So %d is not a trap.", l.pointed, l.match.Step(1).Taken(), l.pointed))
		}
		return true
	}
	if focus := l.app.top().state.Focus; focus != l.followed {
		l.followed = focus
		for n := 1; n <= l.task().Rules.Pile; n++ {
			if focus == numberID(n) && n != l.pointed {
				l.point(n)
				return true
			}
		}
	}
	return false
}
