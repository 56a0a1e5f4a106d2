// Package platform is all that the scenes know of the machine: a desktop window,
// a browser's page, or a stand-in that tests and tools drive by hand.
package platform

import (
	"image"
	"math"
	"sync"
	"time"

	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/internal/ui/sound"
)

// A Display is the screen as it is now.
type Display struct {
	Pixels        image.Point
	Scale         float64    // pixels to a device-independent pixel
	Insets        [4]float64 // pixels that a notch hides: top, right, bottom, left
	Touch         bool       // the main pointer is a finger
	ReducedMotion bool       // the system asks for reduced motion
	CanSpeak      bool       // it has a voice of its own for the language
}

// Place says where in the game a browser's tab is, so that a reload returns there.
type Place string

// A Page is what a scene offers to a screen reader and to an input method.
type Page struct {
	Nodes []ui.Description
	Focus input.ID
	Scale float64 // pixels to a unit of the nodes
	Place Place
	Depth int // how many screens lie over the first one of this visit

	CopyKey      input.Key // the shortcut that now leads to CopyLink or CopyText, if any
	Above, Below bool      // there is more to scroll to that way

	NamesPupils bool // what is said meanwhile must not stay in the screen reader's log afterwards
}

// A Host is used from the game loop, but for Wake.
type Host interface {
	// Now is a steady clock, in seconds.
	Now() float64
	// FirstSize is the size at which a window is about to open, or zero if there is none to wait for.
	FirstSize() (w, h float64)
	// Measure takes the size that Ebitengine reports.
	Measure(w, h float64) Display
	// Events appends what has happened since the last call.
	Events(into []input.Event) []input.Event
	// Rest is called once a tick. While resting, it may wait for something to
	// happen; it reports whether the picture should then be presented again.
	Rest(resting bool) (stale bool)
	// Wake ends a rest, from any goroutine.
	Wake()
	// Hidden reports whether the window or tab is out of sight.
	Hidden() bool
	// Local gives an instant the offset that the player's time zone had then.
	Local(time.Time) time.Time
	// Today is the present instant in the player's time zone.
	Today() time.Time
	// Luck is a new random number.
	Luck() uint32

	// Expose is called whenever the controls, the focus or the place have changed.
	Expose(Page)
	// Place is the last one exposed before this page was reloaded, if it was.
	Place() Place
	// Say tells a screen reader one line.
	Say(line string)
	Play(effect sound.Effect, volume float64)

	// Locales are the languages that the system or the browser prefers, in order.
	Locales() []lang.Tag
	// ListSeparator is what a spreadsheet on this device expects between cells, whatever language the game is in.
	ListSeparator() rune
	// Language returns one of the game's languages. While that is on its way it returns nil, and wakes the loop later.
	Language(info lang.Info) (*lang.Language, error)
	// UseLanguage says which language is in use, and whether the next visit will begin in it too.
	UseLanguage(words *lang.Language, lasting bool)
	// ReadAloud speaks, if the Display CanSpeak, until the next press.
	ReadAloud(text string)

	FullScreen() bool
	SetFullScreen(on bool)

	// IsSingle reports whether the game runs from lastone.html, the one file that holds all of it.
	IsSingle() bool
	// Link returns what to pass on for a game's code: the bare code, unless the game is on the web.
	Link(code string) string
	// CopyLink copies what Link returned. It, CopyText and SaveFile tell how they went with a Notice event.
	// That of a file that was saved has its name as File.
	CopyLink(text string)
	CopyText(text string)
	SaveFile(name, text string)
	// HasShareSheet reports whether the device can offer a link to its other programs.
	HasShareSheet() bool
	// ShareLink opens that sheet, and says nothing if the player closes it. Where it cannot open, it does as CopyText.
	ShareLink(link string)
	// Print opens the print dialog on a whole HTML page. A host that has none saves it under the name, and says so.
	Print(name, html string)
	// PickFiles lets the player choose a file, or several. Each arrives as an Open
	// event. A host that has no picker sends a Notice of what to do instead.
	PickFiles(several bool)
}

// PixelSize rounds up, so that the picture covers the window at a fractional scale.
func PixelSize(w, h, scale float64) image.Point {
	return image.Pt(max(int(math.Ceil(w*scale-1e-6)), 1), max(int(math.Ceil(h*scale-1e-6)), 1))
}

func notice(words lang.Text) input.Event { return input.Event{Kind: input.Notice, Words: words} }

// savedNotice tells where a file went. The name is the one that SaveFile was given.
func savedNotice(name string, words lang.Text) input.Event {
	return input.Event{Kind: input.Notice, File: name, Words: words}
}

func unreadable(file string) input.Event {
	return input.Event{Kind: input.Rejected, File: file, Words: lang.T("host.file-unreadable")}
}

// inbox collects events from other goroutines.
type inbox struct {
	mu     sync.Mutex
	events []input.Event
}

func (b *inbox) put(events ...input.Event) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.events = append(b.events, events...)
}

func (b *inbox) drain(into []input.Event) []input.Event {
	b.mu.Lock()
	defer b.mu.Unlock()
	into = append(into, b.events...)
	b.events = b.events[:0]
	return into
}
