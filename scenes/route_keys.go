package scenes

import (
	"math"

	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/settings"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/internal/ui/sound"
	"lastone/scenes/internal/screen"
)

func (r *router) press(event input.Event) {
	f, state := r.frame, r.shell.State()
	focused, command, before := f.Focused(), r.shell.Settings().Keys.Command(event.Key), state.Focus
	if focused != nil && focused.Editor != nil {
		edited := focused.Editor.Key(event.Key)
		if edited {
			return
		}
		// In a field, keys that type are only text, and the others keep their usual meanings.
		command = map[input.Key]input.Command{
			input.KeyEnter: input.Confirm, input.KeyEsc: input.Back, input.KeyUp: input.Up, input.KeyDown: input.Down,
			"F1": input.Help,
		}[event.Key]
	} else {
		r.touch = false
	}
	if !r.shell.Settings().Shortcuts && command.IsShortcut(event.Key) {
		command = input.None
	}
	if event.Repeat && !command.Repeats() {
		return
	}
	admitted := r.admitsKey(event, command)
	if !admitted {
		return
	}
	used := r.intercepted(event, command)
	if used {
		return
	}
	navigated := r.navigate(event, command, focused)
	if !navigated {
		r.command(event, command, focused)
	} else if state.Focus != before {
		r.shell.Play(sound.Focus)
	}
}

// admitsKey asks the guard about a key. One that only moves the focus always counts, and ends a burst.
func (r *router) admitsKey(event input.Event, command input.Command) bool {
	target := r.frame.FindCommand(command)
	if focused := r.frame.Focused(); command == input.Confirm && focused != nil && focused.Do != nil {
		target = focused
	}
	press := ui.Press{Key: event.Key, Made: event.Made}
	return r.guard.Admits(press, target) || command.Repeats() || event.Key == input.KeyTab
}

// navigate handles the keys that move the focus, adjust it, or scroll.
func (r *router) navigate(event input.Event, command input.Command, focused *ui.Node) bool {
	f := r.frame
	way := map[input.Command]geom.Point{
		input.Left: {X: -1}, input.Right: {X: 1}, input.Up: {Y: -1}, input.Down: {Y: 1},
	}[command]
	pages := map[input.Key]float64{
		input.KeyPageUp: -1, input.KeyPageDown: 1, input.KeyHome: -math.MaxInt32, input.KeyEnd: math.MaxInt32,
	}[event.Key]
	switch {
	case event.Key == input.KeyTab && event.Shift:
		f.Tab(-1)
	case event.Key == input.KeyTab:
		f.Tab(1)
	case way.X != 0 && focused != nil && focused.Adjust != nil:
		focused.Adjust(int(way.X))
		r.shell.Play(sound.Focus)
	case way != geom.Point{}:
		f.Arrow(way)
	case pages != 0 && command == input.None:
		f.ScrollPages(pages)
	default:
		return false
	}
	return true
}

func (r *router) command(event input.Event, command input.Command, focused *ui.Node) {
	digit, isDigit := screen.PlainDigit(event, command)
	switch n := r.frame.FindCommand(command); {
	case isDigit && focused != nil && focused.Digit != nil:
		focused.Digit(digit)
	case command == input.Confirm && focused != nil && focused.Do != nil:
		r.activate(focused)
	case command == input.Confirm && focused != nil && focused.Editor != nil:
		r.frame.Tab(1)
	case n != nil:
		r.activate(n)
	case command == input.Mute:
		r.toggleMute()
	case command == input.FullScreen:
		r.navigator.setFullScreen(!r.navigator.host.FullScreen())
	case command == input.Help:
		r.navigator.Help()
	}
}

func (r *router) toggleMute() {
	muted, told := !r.shell.Settings().Muted, lang.T("news.sound-on")
	if muted {
		told = lang.T("news.sound-off")
	}
	r.shell.ChangeSettings(func(s *settings.Settings) { s.Muted = muted })
	r.shell.Tell(told)
}
