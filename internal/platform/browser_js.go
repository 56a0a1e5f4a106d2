package platform

import (
	"math/rand/v2"
	"slices"
	"syscall/js"
	"time"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/internal/ui/sound"
)

// Browser is the Host for the page in web/, whose script takes all input.
// Ebitengine's own listeners would trap Tab and lose quick taps.
type Browser struct {
	sound.Player

	page    js.Value
	started time.Time
	inbox   inbox
	woken   chan struct{}
	display Display
	stale   bool // display must be read again
	blank   bool // the browser may have dropped the picture
	exposed Page

	copiedText bool // what was last copied is no link

	// The page's messages so far: those received, those given to the game, and those that the page knows are handled.
	received, given, confirmed int
}

// NewBrowser connects to the page.
func NewBrowser() *Browser {
	b := &Browser{page: js.Global().Get("lastone"), started: time.Now(), woken: make(chan struct{}, 1), stale: true}
	b.page.Call("connect", js.FuncOf(func(_ js.Value, args []js.Value) any {
		b.received++
		if event, ok := b.decode(args[0]); ok {
			b.inbox.put(event)
			if b.leadsToCopy(event) {
				b.page.Call("expectCopy") // now, while the browser is still handling the gesture
			}
		}
		b.Wake()
		return nil
	}))
	go watchHours(time.Tick(time.Second), b.Today, func(event input.Event) {
		b.inbox.put(event)
		b.Wake()
	})
	return b
}

func (b *Browser) decode(message js.Value) (event input.Event, ok bool) {
	text := func(name string) string {
		if value := message.Get(name); value.Truthy() {
			return value.String()
		}
		return ""
	}
	if text("kind") == "notice" {
		return pageNotice(text("news")).event(text("file"), b.copiedText)
	}
	kinds := map[string]input.Kind{
		"press": input.Press, "point": input.Point, "tap": input.Tap, "scroll": input.Scroll,
		"activate": input.Activate, "focus": input.Focus, "fill": input.Fill, "open": input.Open,
		"retreat": input.HistoryBack, "revisit": input.HistoryForward, "visit": input.Visit, "stored": input.StoreChanged,
	}
	event = input.Event{
		Kind: kinds[text("kind")], ID: input.ID(text("id")), Text: text("text"), File: text("file"), Pasted: text("pasted"),
		Shift: message.Get("shift").Truthy(), Repeat: message.Get("repeat").Truthy(),
		Touch: message.Get("touch").Truthy(), Held: message.Get("held").Truthy(),
	}
	if y := message.Get("y"); !y.IsUndefined() {
		event.X, event.Y = message.Get("x").Float(), y.Float()
	}
	if made := message.Get("made"); made.Truthy() {
		late := js.Global().Get("performance").Call("now").Float() - made.Float()
		event.Made = b.Now() - max(late, 0)/1000
	}
	if bytes := message.Get("bytes"); bytes.Truthy() {
		data := make([]byte, bytes.Length())
		js.CopyBytesToGo(data, bytes)
		event.Text = string(data)
	}
	if event.Kind == input.Press {
		character, size := utf8.DecodeRuneInString(text("key"))
		if size != len(text("key")) || size == 0 { // a name, such as "Enter"
			character = 0
		}
		event.Key = input.Identify(text("code"), character)
		return event, event.Key != ""
	}
	b.stale = b.stale || text("kind") == "display"
	b.blank = b.blank || text("kind") == "shown"
	return event, event.Kind != 0
}

func (b *Browser) leadsToCopy(event input.Event) bool {
	pressed := event.ID
	switch {
	case event.Kind == input.Activate:
	case event.Kind != input.Press || event.Repeat:
		return false
	case event.Key == b.exposed.CopyKey:
		return true
	case event.Key == input.KeyEnter || event.Key == input.KeySpace:
		pressed = b.exposed.Focus
	}
	return slices.ContainsFunc(b.exposed.Nodes, func(n ui.Description) bool { return n.Copies && n.ID == pressed })
}

// Address is the page's address, with the shared link that it was opened by, even after a reload.
func (b *Browser) Address() string { return b.page.Call("address").String() }

// Fail has the page explain why the game could not start.
func (b *Browser) Fail(err error) { b.page.Call("fail", "graphics", err.Error()) }

// Now implements Host.
func (b *Browser) Now() float64 { return time.Since(b.started).Seconds() }

// FirstSize implements Host.
func (*Browser) FirstSize() (w, h float64) { return 0, 0 }

// Measure implements Host. Ebitengine reads the pixel ratio only once, so after
// a zoom the page reports a size that makes up for it.
func (b *Browser) Measure(w, h float64) Display {
	if b.stale {
		found := b.page.Call("display")
		b.display = Display{Scale: found.Get("scale").Float(), Touch: found.Get("touch").Bool(),
			ReducedMotion: found.Get("calm").Bool(), CanSpeak: found.Get("voiced").Bool()}
		for i := range b.display.Insets {
			b.display.Insets[i] = found.Get("insets").Index(i).Float()
		}
		b.stale = false
	}
	b.display.Pixels = PixelSize(w, h, ebiten.Monitor().DeviceScaleFactor())
	return b.display
}

// Events implements Host.
func (b *Browser) Events(into []input.Event) []input.Event {
	b.given = b.received
	return b.inbox.drain(into)
}

// Rest implements Host. While this waits, no animation frame is asked for.
func (b *Browser) Rest(resting bool) bool {
	if b.confirmed != b.given { // a new tick begins, so the last one's events are handled
		b.confirmed = b.given
		b.page.Call("caughtUp", b.confirmed)
	}
	if resting {
		<-b.woken
	}
	stale := resting || b.blank
	b.blank = false
	return stale
}

// Wake implements Host.
func (b *Browser) Wake() {
	select {
	case b.woken <- struct{}{}:
	default:
	}
}

// Expose implements Host.
func (b *Browser) Expose(page Page) {
	nodes := make([]any, len(page.Nodes))
	for i, n := range page.Nodes {
		nodes[i] = map[string]any{
			"id": string(n.ID), "role": string(n.Role), "label": n.Label, "value": n.Value, "key": n.Key,
			"language": string(n.Language),
			"numeric":  n.Numeric, "on": n.On, "disabled": n.Disabled, "focusable": n.Reach <= ui.ByTab,
			"box": []any{n.Rect.X * page.Scale, n.Rect.Y * page.Scale, n.Rect.W * page.Scale, n.Rect.H * page.Scale},
		}
	}
	if b.exposed.NamesPupils && !page.NamesPupils {
		b.page.Call("forgetSaid")
	}
	b.exposed = page
	b.page.Call("expose", map[string]any{
		"nodes": nodes, "focus": string(page.Focus), "depth": page.Depth, "place": string(page.Place),
		"above": page.Above, "below": page.Below,
	})
}

// Place implements Host.
func (b *Browser) Place() Place { return Place(b.page.Call("place").String()) }

// Say implements Host.
func (b *Browser) Say(line string) { b.page.Call("say", line) }

// FullScreen implements Host.
func (*Browser) FullScreen() bool {
	return js.Global().Get("document").Get("fullscreenElement").Truthy()
}

// SetFullScreen implements Host.
func (b *Browser) SetFullScreen(on bool) { b.page.Call("fullScreen", on) }

// Hidden implements Host.
func (*Browser) Hidden() bool { return js.Global().Get("document").Get("hidden").Bool() }

// Local implements Host. In a browser, Go's own local zone has today's offset all year round.
func (*Browser) Local(t time.Time) time.Time {
	minutesBehind := js.Global().Get("Date").New(t.UnixMilli()).Call("getTimezoneOffset").Float()
	return t.In(time.FixedZone("", int(-minutesBehind*60)))
}

// Today implements Host.
func (b *Browser) Today() time.Time { return b.Local(time.Now()) }

// Luck implements Host.
func (*Browser) Luck() uint32 { return rand.Uint32() }
