package scenes

import (
	"slices"

	"lastone/fonts"
	"lastone/internal/gfx/geom"
	"lastone/internal/ui"
)

// notices show one message at a time over the top of any scene, without stopping play.
type notices struct {
	queue   []notice
	shownAt float64
	seen    bool // the player has done something since it appeared
}

type notice struct {
	text      string
	important bool // it stays until the player is known to be there
}

// tell shows a passing message, in place of any other that is not important.
func (a *app) tell(text string) { a.notify(notice{text: text}) }

// warn shows a message that must not be missed.
func (a *app) warn(text string) { a.notify(notice{text: text, important: true}) }

func (a *app) notify(message notice) {
	n := &a.notices
	if len(n.queue) == 0 || !n.queue[0].important {
		n.shownAt, n.seen = a.now, false
	}
	n.queue = slices.DeleteFunc(n.queue, func(old notice) bool { return !old.important })
	if !slices.Contains(n.queue, message) {
		n.queue = append(n.queue, message)
	}
	a.host.Say(message.text)
	a.changed = true
}

func (n *notices) acknowledge() { n.seen = true }

// waiting reports whether a message will go by itself, so that the loop must keep ticking.
func (n *notices) waiting() bool { return len(n.queue) > 0 && (n.seen || !n.queue[0].important) }

func (n *notices) update(now float64) (changed bool) {
	const leastTime, lettersPerSecond = 1.5, 18.0
	if !n.waiting() || now < n.shownAt+leastTime+float64(len(n.queue[0].text))/lettersPerSecond {
		return false
	}
	n.queue, n.shownAt, n.seen = n.queue[1:], now, false
	return true
}

func (n *notices) view(f *ui.Frame) {
	if len(n.queue) == 0 {
		return
	}
	text, t := n.queue[0].text, ui.Type{Size: f.Pick(18, 16, 14), Weight: fonts.Medium, Align: ui.Centre, Elides: true}
	width := min(f.Width(text, t)+2, f.Safe.W-44, 720)
	height := min(f.Height(text, t, width), f.Seen.H/2)
	box := geom.Pt(f.Safe.Centre().X, f.Seen.Y+20+height/2).Box(width, height)
	f.Overlay(box.Inset(-14, -12))
	f.Paragraph(box, text, t)
}
