//go:build linux

package e2e

import (
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"lastone/internal/dev/must"
)

// watchClipboard stands in for WebKit's clipboard, which takes a write only while a gesture is being handled.
const watchClipboard = `if (navigator.clipboard) {
	const refuse = () => Promise.reject(new DOMException("no", "NotAllowedError"));
	document.execCommand = () => false;
	navigator.clipboard.writeText = refuse;
	navigator.clipboard.write = async ([item]) => {
		if (!["click", "keydown"].includes(window.event?.type)) return refuse();
		window.copied = await (await item.getType("text/plain")).text();
	};
}`

func (p *page) wantTakes(want int) {
	p.t.Helper()
	if log := p.eval(`document.getElementById("log").textContent`); strings.Count(log, "You took") != want {
		p.t.Errorf("want %d takes, but the log reads %q", want, log)
	}
}

func (p *page) tapMadeAt(spot *input.TouchPoint, made time.Time) {
	p.t.Helper()
	stamp := input.TimeSinceEpoch(float64(made.UnixMicro()) / 1e6)
	for _, event := range []input.DispatchTouchEventParams{
		{Type: "touchStart", TouchPoints: []*input.TouchPoint{spot}, Timestamp: stamp},
		{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}, Timestamp: stamp},
	} {
		must.Get(chromedp.Call(p.tab, input.DispatchTouchEvent, event))(p.t)
	}
}

func TestBrowserDoubleTapOnBackPlaysNoTake(t *testing.T) {
	t.Parallel()
	p := newPage(t).asPhone()
	p.open("?game=bomb").await("22 pebbles")
	spot := p.middle("take-2")
	p.keys("?")
	p.awaitScreen("Rules")
	p.awaitValue(`!document.getElementById("loading")`, "true")
	spot.Y = p.middle("back").Y
	// The spot is on Back, and on a take once Back has gone.
	p.eval(`addEventListener("click", (event) => {
		window.pressed = (window.pressed ?? "") + event.target.dataset.id + " ";
	}, true)`)
	first := time.Now()
	p.tapMadeAt(spot, first)
	p.awaitScreen("Bomb Box")
	time.Sleep(2 * time.Second) // as on a stalled device, the second tap arrives long after it was made
	p.tapMadeAt(spot, first.Add(150*time.Millisecond))
	p.awaitValue("window.pressed", "back take-2")
	p.keys("1")
	p.await("You took 1")
	p.wantTakes(1)
}

func TestBrowserRestingFingerPressesOnce(t *testing.T) {
	t.Parallel()
	p := newPage(t).asPhone().open("?game=bomb")
	p.await("22 pebbles") // they have landed
	// A phone sends no click after a long press, where other touch screens do.
	const swallowClick = `addEventListener("touchend", (event) => event.preventDefault(), { once: true })`
	for i, rest := range []string{swallowClick, "0"} {
		p.eval(rest)
		p.touch("touchStart", p.middle("take-3"))
		time.Sleep(1200 * time.Millisecond)
		const openMenu = `.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true }))`
		if p.eval(control("take-3")+openMenu) != "false" {
			t.Error("the browser's menu may open")
		}
		p.wantTakes(i)
		p.touch("touchEnd")
		p.await([]string{"18 pebbles", "14 pebbles"}[i])
	}
	p.keys("1")
	p.await("You took 1")
	p.wantTakes(3)
}

func TestBrowserTapWorksOnceWhileAnotherFingerRests(t *testing.T) {
	t.Parallel()
	p := newPage(t).asPhone().open("?game=bomb")
	p.await("22 pebbles") // they have landed
	finger := p.middle("take-3")
	finger.ID = new(2.0)
	for i, palm := range []*input.TouchPoint{{X: 3, Y: 400}, p.middle("take-1")} {
		palm.ID = new(1.0)
		p.touch("touchStart", palm)
		p.touch("touchStart", palm, finger)
		p.touch("touchEnd", finger)
		p.await([]string{"18 pebbles", "14 pebbles"}[i])
		time.Sleep(time.Second)
		p.touch("touchEnd")
	}
	p.tap("take-2")
	p.await("You took 2")
	p.wantTakes(3)
}

func TestBrowserTapOnAPieceTakesItFromItsTray(t *testing.T) {
	t.Parallel()
	p := newPage(t).asPhone().open("?game=coins&pile=3,3&level=human")
	p.await("Piles of 3 and 3") // they have landed
	spot := p.middle("pile-2")
	spot.X -= 80 // the first coin of three
	p.tapAt(spot)
	p.await("takes 3 coins from B")
}

func TestBrowserAtRestTurnsToTheNewDay(t *testing.T) {
	t.Parallel()
	p := newPage(t).beforeLoad(`window.ahead = 0;
		const RealDate = Date;
		Date = class extends RealDate {
			constructor(...args) { args.length ? super(...args) : super(RealDate.now() + ahead) }
		}`).open("?daily")
	p.awaitScreen("Puzzle 1")
	p.awaitValue(`document.getElementById("controls").textContent`, "One try!")
	p.eval("window.before = JSON.stringify(history.state)")
	time.Sleep(4 * time.Second) // the loop dozes
	p.eval("ahead = 26 * 60 * 60 * 1000")
	p.awaitValue("JSON.stringify(history.state) !== before", "true")
	p.awaitValue(`document.getElementById("log").textContent.split("Puzzle 1").length > 3`, "true")
}

func TestBrowserKeypadFollowsNumLock(t *testing.T) {
	t.Parallel()
	p := newPage(t).open("?game=bomb")
	p.await("22 pebbles")
	keypad := func(code, key string) {
		must.Get(chromedp.Call(p.tab, input.DispatchKeyEvent,
			input.DispatchKeyEventParams{Type: "keyDown", Code: code, Key: key}))(t)
	}
	keypad("Numpad6", "ArrowRight")
	p.awaitValue(focusedLabel, "Take two")
	keypad("Numpad2", "ArrowDown")
	keypad("Numpad1", "End")
	keypad("Numpad3", "3")
	p.await("You took 3")
	p.wantTakes(1)
}

func TestBrowserPasteKeepsWordsApart(t *testing.T) {
	t.Parallel()
	p := newPage(t).open("")
	p.press("Records")
	p.press("Open a code")
	p.act("textbox", "", "focus")
	p.eval(`{ then(done) {
		const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", "Look\r\n0425AE19NK6XHSE55AMGG064N1YP6\nBye");
		const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
			done(document.activeElement.dispatchEvent(paste));
	} }`)
	p.awaitValue("document.activeElement.value", "Look 0425AE19NK6XHSE55AMGG064N1YP6 Bye")
	p.keys("Return")
	p.awaitScreen("Replay")
}

func TestBrowserCopiesInsideTheGesture(t *testing.T) {
	t.Parallel()
	p := newPage(t).beforeLoad(watchClipboard).open("?game=bomb")
	p.await("22 pebbles")
	for _, gesture := range []func(){
		func() { p.keys("c") },
		func() { p.do(chromedp.Click(chromedp.CSS("[data-id=copy]"))) },
		func() { p.keys("Return") },
	} {
		p.eval(`window.copied = ""`)
		gesture()
		p.awaitValue("window.copied", "#replay=")
		p.awaitValue(`!document.getElementById("loading")`, "true")
	}
}

func TestBrowserFrameSharesScrollingWithItsPage(t *testing.T) {
	t.Parallel()
	for name, scrollDown := range map[string]func(p *page){
		"wheel": func(p *page) {
			// A delta of zero would be left out.
			wheel := input.DispatchMouseEventParams{Type: "mouseWheel", X: 300, Y: 200, DeltaX: 0.01, DeltaY: 60}
			must.Get(chromedp.Call(p.tab, input.DispatchMouseEvent, wheel))(p.t)
		},
		"finger": func(p *page) {
			p.touch("touchStart", &input.TouchPoint{X: 300, Y: 220})
			for y := 200.0; y >= 140; y -= 20 {
				p.touch("touchMove", &input.TouchPoint{X: 300, Y: y})
			}
			time.Sleep(200 * time.Millisecond) // no flick
			p.touch("touchEnd")
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPage(t)
			p.do(chromedp.EmulateViewport(900, 600, chromedp.EmulateTouch))
			p.embed("?game=bomb").awaitValue(framedLog, "22 pebbles")
			p.awaitValue(`!frames[0].document.getElementById("loading")`, "true")
			p.keys("Tab", "Tab", "?")
			p.awaitValue(framedLog, "Rules and keys")
			const layout = `[...frames[0].document.querySelectorAll("#controls > *")]
			.map((e) => e.style.cssText).join()`
			p.eval("window.before = " + layout)
			scrollDown(p)
			p.awaitValue("before !== "+layout, "true")
			if p.eval("scrollY") != "0" {
				t.Error("the page scrolled along with the rules")
			}
			p.keys("Escape")
			p.awaitValue(`frames[0].document.title`, "Bomb Box")
			time.Sleep(time.Second) // a browser keeps a run of wheel turns on one target
			scrollDown(p)
			p.awaitValue("scrollY > 0", "true")
		})
	}
}
