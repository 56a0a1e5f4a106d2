//go:build linux

package e2e

import (
	"fmt"
	"time"

	"lastone/internal/dev/xvfb"
)

// allWindows are the page and its frames, any of which may hold the game.
const allWindows = `[window, ...Array.from(frames)]`

// betweenFrames waits out a frame that has paused, in which the log and the store are ahead of the controls and history.
const betweenFrames = `while (` + allWindows + `.some((w) => w.lastone?.isPaused())) await new Promise((done) => setTimeout(done));`

// isStarting holds while the game has spoken, and its first picture is still being painted.
const isStarting = `!document.hidden && ` + allWindows +
	`.some((w) => w.document.querySelector("body:has(#loading:not([data-failed])) #log > *"))`

// watchHistory keeps a promise of the end of the latest traversal. One that has nowhere to go sends no event.
const watchHistory = `{
	const go = History.prototype.go;
	History.prototype.go = function (by) {
		window.traversed = new Promise((done) => (addEventListener("popstate", done, { once: true }), setTimeout(done, 5000)));
		go.call(this, by);
	};
}`

// guardTime outlasts a burst of presses and a screen's first moment, as ui.Guard times them.
const guardTime = 600 * time.Millisecond

// awaitFrames waits until the frame in hand and the next have been painted.
func (p *page) awaitFrames() {
	p.eval(`window.lastone && new Promise((done) => lastone.afterPainting(() => lastone.afterPainting(done)))`)
}

// awaitHistory waits until the history has followed the game out of a screen, which would undo a navigation.
func (p *page) awaitHistory() {
	p.awaitFrames()
	p.eval("window.traversed")
}

// passFirstMoment waits out the time, from its first picture, in which what is on show may ignore every press.
func (p *page) passFirstMoment() {
	p.awaitFrames()
	time.Sleep(guardTime)
}

// pace keeps two presses of one key, or two taps, from being taken for a double press: the second comes
// after a pause, and after the game has painted what it had to show.
func (p *page) pace(name string, press func()) {
	xvfb.Until(waitLimit, func() bool { return p.eval(isStarting) != "true" })
	if name == p.lastPress {
		time.Sleep(time.Until(p.lastPressAt.Add(guardTime)))
		p.awaitFrames()
	}
	press()
	p.lastPress, p.lastPressAt = name, time.Now()
}

// tapUntil taps a control until an expression is true. A tap is lost if the screen moves on by itself just before it.
func (p *page) tapUntil(id, expression string) {
	p.t.Helper()
	p.middle(id)
	p.passFirstMoment()
	p.tap(id)
	awaitText(p.t, func() string {
		done := p.eval(expression)
		if done != "true" && time.Since(p.lastPressAt) > 5*time.Second {
			p.tap(id)
		}
		return done
	}, "true", 1)
}

// tapPast waits for some words, and taps a control until they have gone.
func (p *page) tapPast(words, id string) {
	p.t.Helper()
	p.awaitValue(allWords, words)
	p.tapUntil(id, fmt.Sprintf("!%s.includes(%q)", allWords, words))
}
