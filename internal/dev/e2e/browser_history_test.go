//go:build linux

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// awaitLevel waits for a screen, and for the history to be that many entries into the visit.
func (p *page) awaitLevel(heading string, level int) {
	p.t.Helper()
	p.awaitScreen(heading)
	p.awaitValue(`"level " + history.state?.level`, fmt.Sprint("level ", level))
}

func (p *page) traverse(by int) { p.eval(fmt.Sprintf("history.go(%d)", by)) }

func TestBrowserBackDoesWhatEscDoes(t *testing.T) {
	t.Parallel()
	p := newPage(t).open("")
	p.press("Bomb Box")
	p.press("Start")
	p.await("22 pebbles")
	p.keys("3")
	p.await("You took 3")
	p.keys("?")
	p.awaitLevel("Rules", 2)
	p.traverse(-1)
	p.awaitLevel("Bomb Box", 1)
	p.traverse(1)
	p.awaitLevel("Rules", 2)

	p.do(chromedp.Reload())
	p.awaitLevel("Rules", 2)
	p.keys("Escape")
	p.awaitLevel("Bomb Box", 1)
	p.keys("?")
	p.awaitLevel("Rules", 2)
	p.traverse(-2)
	p.awaitLevel("Last One", 0)
	p.traverse(1)
	p.awaitLevel("Bomb Box", 1)
	p.keys("Escape")
	p.awaitLevel("Last One", 0)
	p.traverse(-1)
	p.awaitValue("location.href", "about:blank")
}

func TestBrowserHistoryReturnsToAGameThatIgnoredBack(t *testing.T) {
	t.Parallel()
	// The game is given every event but Back, of which it gets a kind that means nothing.
	p := newPage(t).beforeLoad(`let page; window.ignored = 0;
		Object.defineProperty(window, "lastone", { get: () => page, set(real) {
			page = { ...real, connect: (game) => real.connect((event) => {
				if (event.kind === "retreat") ignored++;
				game(event.kind === "retreat" ? {} : event);
			}) };
		} })`).open("")
	p.press("Records")
	p.awaitLevel("Records", 1)
	entries := p.eval("history.length")
	for i := range 2 {
		p.traverse(-1)
		p.awaitValue(`"ignored " + ignored`, fmt.Sprint("ignored ", i+1))
		p.awaitLevel("Records", 1)
	}
	p.keys("Escape")
	p.awaitLevel("Last One", 0)
	if p.eval("history.length") != entries {
		t.Error("the history grew")
	}
}

func TestBrowserKeepsTypedNamesWhenTheHistoryRefusesWrites(t *testing.T) {
	t.Parallel()
	const name = "Bartholomew the Third"
	p := newPage(t).open("")
	p.press("First to One")
	p.awaitLevel("First to One", 1)
	p.eval(`History.prototype.replaceState = () => { throw new DOMException("too many", "SecurityError") }`)
	p.act("textbox", "Name of player 1", "focus")
	p.keys(name + strings.Repeat("!", 10))
	p.await("There is room for 24 characters")
	p.do(chromedp.Reload())
	p.awaitValue(control("name-1")+"?.value", name+"!!!")
	p.traverse(-1)
	p.awaitLevel("Last One", 0)
	p.traverse(1)
	p.awaitValue(control("name-1")+"?.value", name+"!!!")
}

func TestBrowserOpensASharedLinkEveryTime(t *testing.T) {
	t.Parallel()
	const link = "#replay=0425AE19NK6XHSE55AMGG064N1YP6"
	p := newPage(t).open(link)
	p.awaitLevel("Replay", 0)
	for range 2 {
		p.keys("Escape")
		p.awaitLevel("Last One", 0)
		p.eval(fmt.Sprintf("location.href = %q", link))
		p.awaitLevel("Replay", 1)
	}
	p.do(chromedp.Reload())
	p.awaitLevel("Replay", 1)
	p.awaitValue("lastone.address()", link)
	p.traverse(-1)
	p.awaitLevel("Last One", 0)
}

func TestBrowserFrameAddsNoHistory(t *testing.T) {
	t.Parallel()
	p := newPage(t).embed("?game=bomb")
	p.awaitValue(framedLog, "22 pebbles")
	entries := p.eval("history.length")
	p.keys("Tab", "Tab", "?")
	p.awaitValue(framedLog, "Rules and keys")
	if p.eval("history.length") != entries {
		t.Error("the frame added to its page's history")
	}
}
