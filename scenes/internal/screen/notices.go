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
	text       lang.Text
	length     int
	important  bool // it stays until the player is known to be there
	aboutInput bool // it is out of date once another file, link or paste has come
	at         float64
}

// Tell shows a passing message, in place of any other that is not important.
func (b *Feedback) Tell(text lang.Text) { b.notify(notice{text: text}) }

// Warn shows a message that must not be missed.
func (b *Feedback) Warn(text lang.Text) { b.notify(notice{text: text, important: true}) }

// Reject warns that a file, a link or a paste cannot be used. The warning goes at the next NewInput.
func (b *Feedback) Reject(why lang.Text) {
	b.notify(notice{text: why, important: true, aboutInput: true})
}

// OneDrop is the most seconds between the files of one drop, which arrive one by one.
const OneDrop = 0.5

// NewInput is told that a file, a link or a paste has come. It takes away what Reject said before this drop.
func (b *Feedback) NewInput() {
	n := &b.notices
	outdated := func(old notice) bool { return old.aboutInput && b.Now-old.at > OneDrop }
	if len(n.queue) > 0 && outdated(n.queue[0]) {
		n.shownAt, n.seen, n.fresh = b.Now, false, true
	}
	n.queue = slices.DeleteFunc(n.queue, outdated)
}

func (b *Feedback) notify(message notice) {
	n := &b.notices
	message.at = b.Now
	n.fresh = true
	if len(n.queue) == 0 || !n.queue[0].important {
		n.shownAt, n.seen = b.Now, false
	}
	n.queue = slices.DeleteFunc(n.queue, func(old notice) bool { return !old.important })
	said := b.Words.Say(message.text)
	message.length = len(said)
	if !slices.ContainsFunc(n.queue, func(old notice) bool { return b.Words.Say(old.text) == said }) {
		n.queue = append(n.queue, message)
	}
	b.audio.Say(said)
}

// DropNotices forgets the notices that are shown or waiting, since any of them may name a pupil.
func (b *Feedback) DropNotices() { b.notices = notices{} }

// Acknowledge takes note that the player is there.
func (b *Feedback) Acknowledge() { b.notices.seen = true }

// NoticeWaits reports whether a message will go by itself, so that the loop must keep ticking.
func (b *Feedback) NoticeWaits() bool {
	n := &b.notices
	return len(n.queue) > 0 && (n.seen || !n.queue[0].important)
}

// UpdateNotices reports whether a message has come or gone.
func (b *Feedback) UpdateNotices() (changed bool) {
	const leastTime, bytesPerSecond = 1.5, 18.0 // a Chinese character is three bytes, and takes as long to read
	n := &b.notices
	changed, n.fresh = n.fresh, false
	if !b.NoticeWaits() || b.Now < n.shownAt+leastTime+float64(n.queue[0].length)/bytesPerSecond {
		return changed
	}
	n.queue, n.shownAt, n.seen = n.queue[1:], b.Now, false
	return true
}

const noticePadding = 8

// notice lays out the message that is due in a width, with its padding.
func (b *Feedback) notice(f *ui.Frame, width float64) (text lang.Text, style ui.Type, size geom.Point) {
	text = b.notices.queue[0].text
	style = ui.Type{Size: f.Pick(18, 15, 14), Weight: fonts.Medium, Align: ui.Centre, Elides: true}
	width = min(f.Width(text, style)+2, width-3*noticePadding)
	return text, style, geom.Pt(width+3*noticePadding, min(f.Height(text, style, width), f.Seen.H/2)+2*noticePadding)
}

// NoticeRoom is the height that the screen must give up to a notice. It is 0 if that fits the frame's spare part.
func (b *Feedback) NoticeRoom(f *ui.Frame) float64 {
	if len(b.notices.queue) == 0 {
		return 0
	}
	spare := f.Spare.Intersect(f.Seen)
	if _, _, size := b.notice(f, spare.W); !spare.Empty() && size.Y <= spare.H+0.5 {
		return 0
	}
	_, _, size := b.notice(f, f.Seen.W-noticePadding)
	return size.Y + noticePadding
}

// DrawNotice draws the message that is due, if any: in the room given up above the screen, or else in its spare part.
func (b *Feedback) DrawNotice(f *ui.Frame, room float64) {
	if len(b.notices.queue) == 0 {
		return
	}
	area := f.Spare.Intersect(f.Seen)
	if room > 0 {
		area = geom.Rect{X: f.Seen.X, Y: f.Seen.Y - room, W: f.Seen.W, H: room}.Inset(noticePadding/2, noticePadding/2)
	}
	text, style, size := b.notice(f, area.W)
	box := area.Within(area.W, size.Y)
	f.Overlay(box)
	f.Paragraph(box.Inset(1.5*noticePadding, noticePadding), text, style)
}
