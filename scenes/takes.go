package scenes

import (
	"strconv"

	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/internal/ui/sound"
)

// take plays a person's take and the computer's reply, and reports whether it did.
// During an animation it only finishes that. An illegal take is explained, and costs no turn.
func (t *table) take(n int) (moved bool) {
	if t.busy(t.match.Len()) {
		t.finish(t.match.Len())
		return false
	}
	state := t.app.top().state
	if n >= 1 && n <= t.rules.Max {
		state.Focus = takeSeries.id(n)
	}
	if _, err := t.match.Take(n); err != nil {
		t.app.refuse(takeSeries.id(min(max(n, 1), t.rules.Max)))
		t.say(t.voice.Refusal(err))
		return false
	}
	t.hint = 0
	reply(t.match)
	t.advance(0, t.match.Len())
	return true
}

// takeButtons offers each legal size of take, and lifts the pieces of the one
// that has the focus. Larger digits are listed too, so that they can be refused.
func (t *table) takeButtons(f *ui.Frame, take func(n int)) []ui.Button {
	words := [...]string{"one", "two", "three", "four", "five", "six", "seven", "eight", "nine"}
	var buttons []ui.Button
	for i, word := range words {
		n, digit := i+1, strconv.Itoa(i+1)
		b := ui.Button{ID: takeSeries.id(n), Label: "Take " + word, Short: "Take " + digit, Tiny: digit, Command: input.Take(n), Default: n == 1, Do: func() { take(n) }}
		if n > t.rules.Max {
			f.Shortcut(b)
			continue
		}
		if !f.Roomy() || t.rules.Max > 4 {
			b.Label, b.Spoken = b.Short, b.Label
		}
		buttons = append(buttons, b)
	}
	// A burst may go on against the computer, but never into another person's turn.
	if f.Stage.Step = t.shown; t.rules.HasComputer() {
		f.Stage.Caution = ui.Briefly
	}
	t.lifted = 0
	if t.awaitsPerson() {
		t.lifted = takeSeries.focused(t.app)
	}
	return buttons
}

// chooseTake has all four arrows count the take up and down, and 0 ask for none.
func (t *table) chooseTake(event input.Event, command input.Command, take func(n int)) (used bool) {
	by := map[input.Command]int{input.Left: -1, input.Down: -1, input.Right: 1, input.Up: 1}[command]
	switch n := takeSeries.focused(t.app); {
	case event.Key == "0" && command == input.None && !t.state.Over() && t.app.settings().Shortcuts:
		take(0)
	case by == 0 || n == 0:
		return false
	case n+by >= 1 && n+by <= t.rules.Max:
		t.app.top().state.Focus = takeSeries.id(n + by)
		t.app.play(sound.Focus)
	}
	return true
}
