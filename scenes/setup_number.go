package scenes

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"lastone/engine"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/internal/usertext"
)

// A typedNumber is the digits that are being typed into a row. They become its value only while they are in range.
type typedNumber struct {
	id             input.ID
	label          string
	digits         string
	value          *int
	old, low, high int
}

func (t *typedNumber) number() int {
	n, _ := usertext.Number(t.digits)
	return n
}

func (t *typedNumber) inRange() bool { return t.number() >= t.low && t.number() <= t.high }

func (t *typedNumber) set(digits string) {
	if t.digits, *t.value = digits, t.old; t.inRange() {
		*t.value = t.number()
	}
}

func (s *setup) refuseTyped() {
	t := s.typing
	s.app.refuse(t.id)
	s.app.tell(fmt.Sprintf("%s: choose from %d to %d, not %s.", t.label, t.low, t.high, t.digits))
}

// intercept has Backspace correct a number that is being typed, and anything else but a digit end it.
// A number out of range uses up the press that ends it, so that no game starts with another.
func (s *setup) intercept(event input.Event, command input.Command) bool {
	t := s.typing
	if _, isDigit := event.Key.Digit(); t == nil || isDigit && s.app.top().state.Focus == t.id {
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

// number adds a row whose value can be stepped, typed in place, or pressed to bring up a phone's keyboard.
func (s *setup) number(f *ui.Frame, column *ui.Column, id input.ID, label string, value *int, low, high int) {
	const mostDigits = 8
	shown := strconv.Itoa(*value)
	if s.typing != nil && s.typing.id == id {
		shown = cmp.Or(s.typing.digits, shown)
	}
	f.Stepper(column.Next(f.RowHeight()), ui.Stepper{
		ID: id, Label: label, Value: shown,
		Adjust: func(by int) { *value = min(max(stepFrom(*value, by, high), low), high) },
		Digit: func(digit int) {
			if s.typing == nil {
				s.typing = &typedNumber{id: id, label: label, value: value, old: *value, low: low, high: high}
			}
			if len(s.typing.digits) < mostDigits {
				s.typing.set(s.typing.digits + strconv.Itoa(digit))
			}
			if s.typing.number() > high {
				s.refuseTyped()
			}
		},
		Enter: func() {
			s.app.push(&prompt{
				app: s.app, cloth: clothOf(s.rules.Game), title: label, label: fmt.Sprintf("%d to %d", low, high),
				editor: ui.Editor{Limit: mostDigits}, numeric: true,
				accept: func(text string) error {
					n, ok := usertext.Number(text)
					if !ok || n < low || n > high {
						return fmt.Errorf("please enter a whole number from %d to %d", low, high)
					}
					*value = n
					return nil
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
