//go:build !js

package platform

import (
	"image"
	"slices"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/textinput"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

// keyboard turns Ebitengine's polled keys into events.
type keyboard struct {
	pressed []ebiten.Key
	typed   []rune

	held     input.Event // the last press, which repeats while it is down
	heldKey  ebiten.Key
	repeatAt float64

	field     input.ID // the text field that has the focus, if any
	fieldRect image.Rectangle
	composer  textinput.Composer
	composed  []input.Event
	preedit   string
}

func (k *keyboard) editing() bool { return k.field != "" }

func (k *keyboard) holding() bool { return k.held.Key != "" }

// follow keeps an input method's session open while a field has the focus.
func (k *keyboard) follow(page Page) {
	var field input.ID
	isFocusedField := func(n ui.Description) bool { return n.ID == page.Focus && n.Role == ui.RoleField }
	if i := slices.IndexFunc(page.Nodes, isFocusedField); i >= 0 {
		r := page.Nodes[i].Rect
		field = page.Focus
		k.fieldRect = image.Rect(int(r.X*page.Scale), int(r.Y*page.Scale), int(r.X*page.Scale)+1,
			int(r.Bottom()*page.Scale))
	}
	if field != k.field {
		k.composer.Cancel()
		k.field, k.composed, k.preedit = field, nil, ""
	}
	if k.editing() && k.composer.OnNewSession == nil {
		k.composer = textinput.Composer{
			OnNewSession: func() *textinput.SessionOptions {
				return &textinput.SessionOptions{CaretBounds: k.fieldRect}
			},
			OnCommit: func(c *textinput.Commit) {
				k.composed = append(k.composed, input.Event{Kind: input.Type, Text: c.Text()})
			},
			OnComposition: func(c *textinput.Composition) {
				if c.Text() != k.preedit {
					k.preedit = c.Text()
					k.composed = append(k.composed, input.Event{Kind: input.Compose, Text: k.preedit})
				}
			},
		}
	}
}

// text appends what was typed into a field, and reports whether an input method is using the keys.
func (k *keyboard) text(into []input.Event) (events []input.Event, busy bool) {
	busy = k.preedit != ""
	k.composed = k.composed[:0]
	// If the input method fails, plain typing below still works.
	handled, _ := k.composer.Update()
	into = append(into, k.composed...)
	if !handled && len(k.composed) == 0 && len(k.typed) > 0 {
		into = append(into, input.Event{Kind: input.Type, Text: string(k.typed)})
	}
	return into, busy || k.preedit != ""
}

func (k *keyboard) events(into []input.Event, now float64) (events []input.Event, wantsPaste bool) {
	const repeatDelay, repeatEvery = 0.4, 0.06
	k.pressed, k.typed = inpututil.AppendJustPressedKeys(k.pressed[:0]), ebiten.AppendInputChars(k.typed[:0])
	if k.editing() {
		var busy bool
		into, busy = k.text(into)
		if busy {
			k.held = input.Event{}
			return into, false
		}
	}
	control := ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta)
	shift := ebiten.IsKeyPressed(ebiten.KeyShift)
	alt := ebiten.IsKeyPressed(ebiten.KeyAltLeft)
	for _, position := range k.pressed {
		key := k.identify(position)
		if control && key == "V" && !alt || shift && key == "Insert" {
			wantsPaste = true
		} else if key != "" && !control && !alt {
			k.held = input.Event{Kind: input.Press, Key: key, Shift: shift}
			k.heldKey, k.repeatAt = position, now+repeatDelay
			into = append(into, k.held)
		}
	}
	// The system releases every key when the window loses the focus.
	if k.holding() && !ebiten.IsKeyPressed(k.heldKey) {
		k.held = input.Event{}
	} else if k.holding() && now >= k.repeatAt {
		k.held.Repeat, k.repeatAt = true, now+repeatEvery
		into = append(into, k.held)
	}
	return into, wantsPaste
}

func (k *keyboard) identify(position ebiten.Key) input.Key {
	if other, onKeypad := input.WithoutNumLock(position.String()); onKeypad && !ebiten.IsNumLockOn() {
		return input.Identify(other, 0)
	}
	return input.Identify(position.String(), k.character(position))
}

// character is what a freshly pressed key types on this layout, or 0.
func (k *keyboard) character(position ebiten.Key) rune {
	plain, _ := utf8.DecodeRuneInString(ebiten.KeyName(position))
	switch {
	case plain == utf8.RuneError:
		return 0
	case slices.Contains(k.typed, '?'): // the one shortcut that needs Shift
		return '?'
	default:
		return plain
	}
}
