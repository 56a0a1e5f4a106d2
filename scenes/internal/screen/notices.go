package screen

import (
	"slices"

	"lastone/fonts"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/ui"
)

// notices show one message at a time over the top of any scene, without stopping play.
type notices struct {
	queue   []notice
	shownAt float64
	seen    bool // the player has done something since it appeared
	fresh   bool // one has come since the last update
}

type notice struct {
	text      string
	important bool // it stays until the player is known to be there
}

// Tell shows a passing message, in place of any other that is not important.
func (b *Feedback) Tell(text lang.Text) { b.notify(notice{text: b.Words.Say(text)}) }

// Warn shows a message that must not be missed.
func (b *Feedback) Warn(text lang.Text) { b.notify(notice{text: b.Words.Say(text), important: true}) }

func (b *Feedback) notify(message notice) {
	n := &b.notices
	if n.fresh = true; len(n.queue) == 0 || !n.queue[0].important {
		n.shownAt, n.seen = b.Now, false
	}
	n.queue = slices.DeleteFunc(n.queue, func(old notice) bool { return !old.important })
	if !slices.Contains(n.queue, message) {
		n.queue = append(n.queue, message)
	}
	b.speakers.Say(message.text)
}

// Acknowledge takes note that the player is there.
func (b *Feedback) Acknowledge() { b.notices.seen = true }

// NoticeWaits reports whether a message will go by itself, so that the loop must keep ticking.
func (b *Feedback) NoticeWaits() bool {
	n := &b.notices
	return len(n.queue) > 0 && (n.seen || !n.queue[0].important)
}

// UpdateNotices reports whether a message has come or gone.
func (b *Feedback) UpdateNotices() (changed bool) {
	const leastTime, lettersPerSecond = 1.5, 18.0
	n := &b.notices
	changed, n.fresh = n.fresh, false
	if !b.NoticeWaits() || b.Now < n.shownAt+leastTime+float64(len(n.queue[0].text))/lettersPerSecond {
		return changed
	}
	n.queue, n.shownAt, n.seen = n.queue[1:], b.Now, false
	return true
}

// DrawNotice draws the message that is due, if any.
func (b *Feedback) DrawNotice(f *ui.Frame) {
	if len(b.notices.queue) == 0 {
		return
	}
	text := lang.Raw(b.notices.queue[0].text)
	t := ui.Type{Size: f.Pick(18, 16, 14), Weight: fonts.Medium, Align: ui.Centre, Elides: true}
	width := min(f.Width(text, t)+2, f.Safe.W-44, 720)
	height := min(f.Height(text, t, width), f.Seen.H/2)
	box := geom.Pt(f.Safe.Centre().X, f.Seen.Y+20+height/2).Box(width, height)
	f.Overlay(box.Inset(-14, -12))
	f.Paragraph(box, text, t)
}
