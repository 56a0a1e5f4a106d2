package setup

import (
	"cmp"
	"slices"
	"strconv"

	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/internal/usertext"
	"lastone/scenes/internal/screen"
)

// A typedNumber is the digits that are being typed into a row. They become its value only while they are in range.
type typedNumber struct {
	id             input.ID
	label          lang.Text
	digits         string
	keep           func(n int)
	old, low, high int
}

func (t *typedNumber) number() int {
	n, _ := usertext.Number(t.digits)
	return n
}

func (t *typedNumber) inRange() bool { return t.number() >= t.low && t.number() <= t.high }

func (t *typedNumber) set(digits string) {
	t.digits = digits
	if t.inRange() {
		t.keep(t.number())
	} else {
		t.keep(t.old)
	}
}

func (s *Screen) refuseTyped() {
	t := s.typing
	s.shell.Refuse(t.id)
	s.shell.Tell(lang.T("setup.out-of-range").With("row", t.label).
		Int("low", t.low).Int("high", t.high).Raw("typed", t.digits))
}

// Intercept has Backspace correct a number that is being typed, and anything else but a digit end it.
// A number out of range uses up the press that ends it, so that no game starts with another.
func (s *Screen) Intercept(event input.Event, command input.Command) bool {
	t := s.typing
	if _, isDigit := event.Key.Digit(); t == nil || isDigit && s.shell.State().Focus == t.id {
		return false
	}
	if event.Key == input.KeyBackspace {
		t.set(t.digits[:max(len(t.digits)-1, 0)])
		return true
	}
	wrong := t.digits != "" && !t.inRange() && command != input.Back
	if wrong {
		s.refuseTyped()
	}
	s.typing = nil
	return wrong
}

// numberRow adds a row whose value can be stepped, typed in place, or pressed to bring up a phone's keyboard.
func (s *Screen) numberRow(f *ui.Frame, column *ui.Column, n game.Number) {
	id, label, value, low, high := rowID(n.Word), n.Label, n.Value, n.Low, n.High
	keep := func(value int) { n.Set(&s.rules, value) }
	const mostDigits = 8
	shown := strconv.Itoa(value)
	if s.typing != nil && s.typing.id == id {
		shown = cmp.Or(s.typing.digits, shown)
	}
	f.Stepper(s.nextRow(f, column), ui.Stepper{
		ID: id, Label: label, Value: lang.Raw(shown),
		Adjust: func(by int) { keep(min(max(stepFrom(value, by, high), low), high)) },
		Digit: func(digit int) {
			if s.typing == nil {
				s.typing = &typedNumber{id: id, label: label, keep: keep, old: value, low: low, high: high}
			}
			if len(s.typing.digits) < mostDigits {
				s.typing.set(s.typing.digits + strconv.Itoa(digit))
			}
			if s.typing.number() > high {
				s.refuseTyped()
			}
		},
		Enter: func() {
			s.shell.Push(&screen.Prompt{
				Shell: s.shell, Background: s.game.Background, Title: label, Label: lang.T("setup.range").Int("low", low).
					Int("high", high),
				Editor: ui.Editor{Limit: mostDigits}, Numeric: true,
				Accept: func(text string) lang.Text {
					n, ok := usertext.Number(text)
					if !ok || n < low || n > high {
						return lang.T("setup.whole-number").Int("low", low).Int("high", high)
					}
					keep(n)
					return lang.Text{}
				},
			})
		},
	})
}

// stepFrom counts by ones, but takes strides among the larger dice.
func stepFrom(value, by, high int) int {
	strides := []int{20, 24, 30, 50, 100, 200, 500, engine.MaxFaces}
	if high != engine.MaxFaces || value+by <= strides[0] {
		return value + by
	}
	i, exact := slices.BinarySearch(strides, value)
	if by < 0 || exact {
		i += by
	}
	return strides[min(i, len(strides)-1)]
}
