package grownup

import (
	"strconv"

	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/lock"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/internal/ui/sound"
	"lastone/scenes/internal/screen"
)

const digitIDs ui.IDSeries = "digit-"

// A Keypad takes a code. It shows a dot for each digit, and never the digit, since the screen may be on a projector.
type Keypad struct {
	screen.Static
	shell   *screen.Shell
	entered func(lock.Code)
	other   *ui.Button // a way on without a code, if there is one

	prompt  lang.Text
	refused bool // the prompt says what went wrong
	typed   lock.Code
}

func (k *Keypad) ask(prompt lang.Text) {
	k.prompt, k.refused = prompt, false
	k.shell.Speak(prompt)
}

func (k *Keypad) refuse(why lang.Text) {
	k.ask(why)
	k.refused = true
	k.shell.Play(sound.Refusal)
}

func (k *Keypad) count() lang.Text {
	return lang.T("grownup.typed").Int("count", len(k.typed)).Int("all", lock.CodeLength)
}

func (k *Keypad) press(digit int) {
	k.typed += lock.Code(strconv.Itoa(digit))
	if len(k.typed) < lock.CodeLength {
		k.shell.Speak(k.count())
		return
	}
	code := k.typed
	k.typed = ""
	k.entered(code)
}

func (k *Keypad) erase() {
	k.typed = k.typed[:max(len(k.typed)-1, 0)]
	k.shell.Speak(k.count())
}

// Intercept implements screen.Interceptor. A typed digit lights no button, and Enter after it types no other.
func (k *Keypad) Intercept(event input.Event, _ input.Command) bool {
	digit, isDigit := event.Key.Digit()
	switch {
	case event.Kind != input.Press:
		return false
	case isDigit:
		k.shell.State().FocusOn("erase")
		k.press(digit)
	case event.Key == input.KeyBackspace && k.typed != "":
		k.erase()
	default:
		return false
	}
	return true
}

// View implements screen.Scene.
func (k *Keypad) View(f *ui.Frame) {
	f.Stage = ui.Stage{Caution: ui.Briefly}
	c := screen.Layout{Background: ui.Green, Title: lang.T("grownup.title"), Actions: []ui.Button{k.shell.BackAction()}}
	k.shell.DrawLayout(f, c, func(area geom.Rect) {
		gap := f.ButtonGap()
		words := area.Within(420, 600)
		var keys geom.Rect
		if f.Wide() || area.W > area.H*1.5 {
			words = area.Within(840, 380)
			keys = words.CutRight(min(words.W*0.42, 330), 3*gap)
		} else {
			keys = words.CutBottom(min(words.H*0.5, 300), gap)
		}
		drawOther := k.cutOther(f, &words)
		k.drawPrompt(f, words)
		k.drawKeys(f, keys)
		drawOther()
	})
}

func (k *Keypad) cutOther(f *ui.Frame, area *geom.Rect) (draw func()) {
	if k.other == nil {
		return func() {}
	}
	row := area.CutBottom(f.Pick(54, 50, ui.Target+4), f.ButtonGap())
	return func() { f.Button(row, *k.other) }
}

func (k *Keypad) drawPrompt(f *ui.Frame, panel geom.Rect) {
	f.Panel(panel)
	pad, dot := f.Pick(22, 16, 8), f.Pick(30, 26, 18)
	style := ui.Type{Size: f.Pick(25, 19, 14), Weight: fonts.Medium, Align: ui.Centre}
	if k.refused {
		style.Colour = f.Theme.Warning
	}
	room := panel.Inset(pad, pad/2)
	height := f.Height(k.prompt, style, room.W)
	room = room.Within(room.W, height+pad+dot)
	f.Paragraph(room.CutTop(height, pad), k.prompt, style)
	room = room.Within(lock.CodeLength*dot*1.8, dot)
	f.Speak(ui.RoleText, room, k.count())
	for i := range lock.CodeLength {
		symbol, colour := canvas.Ring, f.Theme.Quiet
		if i < len(k.typed) {
			symbol, colour = canvas.Disc, f.Theme.Accent
		}
		f.Mark(symbol, room.Cell(i, lock.CodeLength, 1, 0).Centre().Square(dot), colour, canvas.Look{})
	}
}

// drawKeys lays the digits out as a phone does, in every language. The focus stays on the key that erases, so that
// no digit is left lit.
func (k *Keypad) drawKeys(f *ui.Frame, area geom.Rect) {
	f.FromLeft(area, func() {
		cell := func(place int) geom.Rect { return area.Cell(place, 3, 4, f.ButtonGap()) }
		key := func(place, digit int) {
			f.Button(cell(place), ui.Button{
				ID: digitIDs.ID(digit), Label: lang.Number(digit), Proxy: "erase", Do: func() { k.press(digit) },
			})
		}
		for place := range 9 {
			key(place, place+1)
		}
		key(10, 0)
		f.Link(cell(11), ui.Button{
			ID: "erase", Label: lang.T("grownup.erase"), Symbol: canvas.Previous, Default: true, Do: k.erase,
		})
	})
}
