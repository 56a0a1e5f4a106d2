package scenes

import (
	"strings"

	"lastone/internal/backup"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/platform"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

// A router takes events to the controls of the last frame.
type router struct {
	shell     *screen.Shell
	frame     *ui.Frame
	navigator *navigator
	history   *history
	guard     ui.Guard
	touch     bool // the player last used a finger
}

// route gives an event to the control that it is for. Keys, the pointer and a
// browser's HTML controls all end in the same function of the same node.
func (r *router) route(event input.Event) {
	f, state := r.frame, r.shell.State()
	at := geom.Pt(event.X, event.Y).Mul(1 / f.Scale)
	switch event.Kind {
	case input.Press:
		r.press(event)
	case input.Tap:
		r.tap(event, f.At(at), at)
	case input.Activate:
		r.tap(event, r.pressed(event.ID, at), at)
	case input.Point:
		r.point(f.At(at), at, event.Held)
	case input.Scroll:
		f.ScrollBy(at.Y)
	case input.Focus:
		if n := f.Find(event.ID); n != nil && n.Focusable() {
			state.FocusOn(n.ID)
		}
	case input.Type, input.Compose, input.Fill:
		r.edit(event)
	case input.Open:
		r.navigator.openShared(event.File, event.Text)
	case input.HistoryBack:
		r.goBack()
	case input.HistoryForward:
		r.history.reopenPlace(platform.Place(event.Text))
	case input.Visit:
		r.navigator.openAddress(event.Text)
	case input.StoreChanged:
		r.navigator.library.RefreshAll()
		r.navigator.followTask()
	case input.Notice:
		r.shell.Tell(event.Words)
		r.navigator.fileSaved(event.File)
	case input.Warning:
		r.shell.Warn(event.Words)
	case input.Rejected:
		r.navigator.reject(event.File, event.Words)
	}
}

// pressed is the control that a click on an HTML element meant. A pointer may have hit something that is drawn over
// the element and has none of its own, such as a piece in a tray. A screen reader clicks the very middle, or nowhere.
func (r *router) pressed(id input.ID, at geom.Point) *ui.Node {
	const middle = 1.5
	n, top := r.frame.Find(id), r.frame.At(at)
	if n != nil && top != nil && top.Role == "" && n.Rect.Has(at) && at.Sub(n.Rect.Centre()).Len() > middle {
		return top
	}
	return n
}

func (r *router) intercepted(event input.Event, command input.Command) bool {
	r.shell.Acknowledge()
	s, ok := r.shell.Top().(screen.Interceptor)
	return ok && s.Intercept(event, command)
}

func (r *router) activate(n *ui.Node) {
	switch state := r.shell.State(); {
	case n.Disabled && !n.Explains:
		r.shell.Refuse(n.ID)
	case n.Do != nil:
		state.Press(n.ID, r.shell.Now)
		n.Do()
	}
}

func (r *router) tap(event input.Event, n *ui.Node, at geom.Point) {
	r.touch = event.Touch
	press := ui.Press{Tapped: n == nil || n.Rect.Inset(-2, -2).Has(at), At: at, Made: event.Made}
	admitted := r.guard.Admits(press, n)
	if !admitted {
		return
	}
	used := r.intercepted(event, input.None)
	if used || n == nil {
		return
	}
	r.follow(n)
	switch {
	case n.Seek != nil && n.Rect.Has(at):
		n.Seek((at.X - n.Whole.X) / n.Whole.W)
	case n.Editor == nil:
		r.activate(n)
	}
}

// follow gives the focus to a control that was pointed at. Lesser actions leave it where play needs it.
func (r *router) follow(n *ui.Node) {
	if n.Follow != nil {
		n.Follow()
	}
	if state := r.shell.State(); n.Proxy != "" {
		state.Focus = n.Proxy
	} else if n.Reach == ui.ByArrows {
		state.Focus = n.ID
	}
}

func (r *router) point(n *ui.Node, at geom.Point, held bool) {
	state := r.shell.State()
	state.Hover = ""
	if n == nil {
		return
	}
	state.Hover = n.ID
	if held && n.Seek != nil {
		n.Seek((at.X - n.Whole.X) / n.Whole.W)
	}
	// A nudged mouse must neither start nor end typing.
	if focused := r.frame.Focused(); n.Editor == nil && !held && (focused == nil || focused.Editor == nil) {
		r.follow(n)
	}
}

// A linesTaker is a scene that takes a paste of several lines whole, where its field would make one line of it.
type linesTaker interface {
	TakeLines(text string)
}

func (r *router) edit(event input.Event) {
	pasted := event.Pasted
	if event.Kind == input.Type {
		pasted = event.Text
	}
	if backup.IsIn(pasted) || isTurn(pasted) { // no field is for it
		r.navigator.openShared("", pasted)
		return
	}
	const longestLine = 4000 // laying out more than a few codes in a field would hold up the page
	if taker, ok := r.shell.Top().(linesTaker); ok &&
		(len(pasted) > longestLine || strings.ContainsAny(strings.TrimSpace(pasted), "\r\n")) {
		taker.TakeLines(pasted)
		return
	}
	n := r.frame.Focused()
	if event.Kind == input.Fill {
		n = r.frame.Find(event.ID)
	}
	fitted := true
	switch {
	case n == nil || n.Editor == nil:
	case event.Kind == input.Compose:
		n.Editor.Compose(event.Text)
	case event.Kind == input.Fill:
		fitted = n.Editor.Set(event.Text)
	default:
		fitted = n.Editor.Insert(event.Text)
	}
	if !fitted {
		r.shell.Refuse(n.ID)
		r.shell.Tell(lang.T("row.full").N(n.Limit))
	}
}

// goBack does for the browser's Back what Esc does.
func (r *router) goBack() {
	n := r.frame.FindCommand(input.Back)
	if n == nil {
		return
	}
	used := r.intercepted(input.Event{Kind: input.HistoryBack}, input.Back)
	if !used {
		r.activate(n)
	}
}
