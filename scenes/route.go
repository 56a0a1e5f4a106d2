package scenes

import (
	"fmt"
	"math"

	"lastone/internal/gfx/geom"
	"lastone/internal/platform"
	"lastone/internal/settings"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/internal/ui/sound"
)

// route gives an event to the control that it is for. Keys, the pointer and a
// browser's HTML controls all end in the same function of the same node.
func (a *app) route(event input.Event) {
	f, state := &a.frame, a.top().state
	at := geom.Pt(event.X, event.Y).Mul(1 / f.Scale)
	switch event.Kind {
	case input.Press:
		a.press(event)
	case input.Tap:
		a.tap(event, f.At(at), at)
	case input.Activate:
		a.tap(event, f.Find(event.ID), at)
	case input.Point:
		a.point(f.At(at), at, event.Held)
	case input.Scroll:
		f.ScrollBy(at.Y)
	case input.Focus:
		if n := f.Find(event.ID); n != nil && n.Focusable() {
			state.FocusOn(n.ID)
		}
	case input.Type, input.Compose, input.Fill:
		a.edit(event)
	case input.Open:
		a.openShared(event.Text)
	case input.Retreat:
		a.retreat()
	case input.Revisit:
		a.revisit(platform.Place(event.Text))
	case input.Visit:
		a.visit(event.Text)
	case input.Stored:
		a.followStore()
	case input.Notice:
		a.tell(event.Text)
	}
}

func (a *app) intercepted(event input.Event, command input.Command) bool {
	a.notices.acknowledge()
	s, ok := a.top().scene.(interceptor)
	return ok && s.intercept(event, command)
}

func (a *app) activate(n *ui.Node) {
	switch state := a.top().state; {
	case n.Disabled:
		a.refuse(n.ID)
	case n.Do != nil:
		state.Press(n.ID, a.now)
		n.Do()
	}
}

// refuse shakes a control.
func (a *app) refuse(id input.ID) {
	a.top().state.Shake(id, a.now)
	a.play(sound.Refusal)
}

func (a *app) tap(event input.Event, n *ui.Node, at geom.Point) {
	a.touch = event.Touch
	press := ui.Press{Tapped: n == nil || n.Rect.Inset(-2, -2).Has(at), At: at}
	if !a.guard.Admits(press, n) || a.intercepted(event, input.None) || n == nil {
		return
	}
	a.follow(n)
	switch {
	case n.Seek != nil && n.Rect.Has(at):
		n.Seek((at.X - n.Whole.X) / n.Whole.W)
	case n.Editor == nil:
		a.activate(n)
	}
}

// follow gives the focus to a control that was pointed at. Lesser actions leave it where play needs it.
func (a *app) follow(n *ui.Node) {
	if state := a.top().state; n.Proxy != "" {
		state.Focus = n.Proxy
	} else if n.Reach == ui.ByArrows {
		state.Focus = n.ID
	}
}

func (a *app) point(n *ui.Node, at geom.Point, held bool) {
	state := a.top().state
	state.Hover = ""
	if n == nil {
		return
	}
	state.Hover = n.ID
	if held && n.Seek != nil {
		n.Seek((at.X - n.Whole.X) / n.Whole.W)
	}
	// A nudged mouse must neither start nor end typing.
	if focused := a.frame.Focused(); n.Editor == nil && !held && (focused == nil || focused.Editor == nil) {
		a.follow(n)
	}
}

func (a *app) edit(event input.Event) {
	n := a.frame.Focused()
	if event.Kind == input.Fill {
		n = a.frame.Find(event.ID)
	}
	switch {
	case n == nil || n.Editor == nil:
	case event.Kind == input.Compose:
		n.Editor.Compose(event.Text)
	case event.Kind == input.Fill && !n.Editor.Set(event.Text), event.Kind == input.Type && !n.Editor.Insert(event.Text):
		a.refuse(n.ID)
		a.tell(fmt.Sprintf("There is room for %d characters here.", n.Limit))
	}
}

func (a *app) press(event input.Event) {
	f, top := &a.frame, a.top()
	focused, command, before := f.Focused(), a.settings().Keys.Command(event.Key), top.state.Focus
	if focused != nil && focused.Editor != nil {
		if focused.Editor.Key(event.Key) {
			return
		}
		// In a field, keys that type are only text, and the others keep their usual meanings.
		command = map[input.Key]input.Command{
			input.KeyEnter: input.Confirm, input.KeyEsc: input.Back, input.KeyUp: input.Up, input.KeyDown: input.Down, "F1": input.Help,
		}[event.Key]
	} else {
		a.touch = false
	}
	if !a.settings().Shortcuts && command.IsShortcut(event.Key) {
		command = input.None
	}
	if event.Repeat && !command.Repeats() || !a.admitsKey(event.Key, command) || a.intercepted(event, command) {
		return
	}
	if !a.navigate(event, command, focused) {
		a.command(event, command, focused)
	} else if top.state.Focus != before {
		a.play(sound.Focus)
	}
}

// admitsKey asks the guard about a key. One that only moves the focus always counts, and ends a burst.
func (a *app) admitsKey(key input.Key, command input.Command) bool {
	target := a.frame.Commanded(command)
	if focused := a.frame.Focused(); command == input.Confirm && focused != nil && focused.Do != nil {
		target = focused
	}
	return a.guard.Admits(ui.Press{Key: key}, target) || command.Repeats() || key == input.KeyTab
}

// retreat does for the browser's Back what Esc does.
func (a *app) retreat() {
	if n := a.frame.Commanded(input.Back); n != nil && !a.intercepted(input.Event{Kind: input.Retreat}, input.Back) {
		a.activate(n)
	}
}

// navigate handles the keys that move the focus, adjust it, or scroll.
func (a *app) navigate(event input.Event, command input.Command, focused *ui.Node) bool {
	f := &a.frame
	way := map[input.Command]geom.Point{input.Left: {X: -1}, input.Right: {X: 1}, input.Up: {Y: -1}, input.Down: {Y: 1}}[command]
	pages := map[input.Key]float64{input.KeyPageUp: -1, input.KeyPageDown: 1, input.KeyHome: -math.MaxInt32, input.KeyEnd: math.MaxInt32}[event.Key]
	switch {
	case event.Key == input.KeyTab:
		f.Tab(1 - 2*int(ui.Share(event.Shift)))
	case way.X != 0 && focused != nil && focused.Adjust != nil:
		focused.Adjust(int(way.X))
		a.play(sound.Focus)
	case way != geom.Point{}:
		f.Arrow(way)
	case pages != 0 && command == input.None:
		f.ScrollPages(pages)
	default:
		return false
	}
	return true
}

// plainDigit is the digit of a key, unless the player has made that key a shortcut.
func plainDigit(event input.Event, command input.Command) (digit int, ok bool) {
	digit, ok = event.Key.Digit()
	return digit, ok && (command == input.None || command.Takes() > 0)
}

func (a *app) command(event input.Event, command input.Command, focused *ui.Node) {
	digit, isDigit := plainDigit(event, command)
	switch n := a.frame.Commanded(command); {
	case isDigit && focused != nil && focused.Digit != nil:
		focused.Digit(digit)
	case command == input.Confirm && focused != nil && focused.Do != nil:
		a.activate(focused)
	case command == input.Confirm && focused != nil && focused.Editor != nil:
		a.frame.Tab(1)
	case n != nil:
		a.activate(n)
	case command == input.Mute:
		muted := !a.settings().Muted
		a.games.Change(func(s *settings.Settings) { s.Muted = muted })
		a.tell(ui.Either(muted, "Sound off", "Sound on"))
	case command == input.FullScreen:
		a.setFullScreen(!a.host.FullScreen())
	case command == input.Help:
		a.openHelp()
	}
}

func (a *app) setFullScreen(on bool) {
	a.host.SetFullScreen(on)
	a.games.Change(func(s *settings.Settings) { s.FullScreen = on })
}
