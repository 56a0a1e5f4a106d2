//go:build linux

package e2e

import (
	"bytes"
	"compress/gzip"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"lastone/internal/dev/must"
	"lastone/internal/dev/prerequisite"
	"lastone/internal/dev/site"
)

const (
	sizeLimit    = 3_100_000
	focusedLabel = `document.activeElement.getAttribute("aria-label") ?? document.activeElement.textContent`
	framedLog    = `frames[0].document.getElementById("log").textContent`
	countSounds  = `window.sounds = 0; const start = AudioBufferSourceNode.prototype.start;
		AudioBufferSourceNode.prototype.start = function () { sounds++; start.call(this) }`
	offlineReady = `navigator.serviceWorker.controller?.state`
)

func TestSiteIsSmallAndServedRightly(t *testing.T) {
	t.Parallel()
	prerequisite.Programs(t, "go")
	files := newSite(t)
	for name, data := range files {
		response := httptest.NewRecorder()
		files.ServeHTTP(response, httptest.NewRequestWithContext(t.Context(), "GET", "/"+name, nil))
		forever := strings.Contains(response.Header().Get("Cache-Control"), "immutable")
		hashed := strings.Count(name, ".") == 2
		if response.Header().Get("Content-Type") == "" || forever != hashed ||
			!bytes.Equal(response.Body.Bytes(), data) {
			t.Errorf("%s is served with %v", name, response.Header())
		}
	}
	prerequisite.Programs(t, site.TightTools()...)
	if size := files.FirstVisitSize(); size > sizeLimit {
		t.Errorf("the site has %d bytes", size)
	}
}

func TestBrowserPlaysEachGame(t *testing.T) {
	t.Parallel()
	limited := site.Tightest() == site.Tight
	for _, g := range games() {
		t.Run(g.name, func(t *testing.T) {
			t.Parallel()
			p := newPage(t)
			g.play(t, p.open("?"+g.query))
			if sent := p.host.sent.Load(); limited && sent > sizeLimit || sent < sizeLimit/2 {
				t.Errorf("a first game fetched %d bytes", sent)
			}
		})
	}
}

func TestBrowserThroughTheAccessibilityTreeAlone(t *testing.T) {
	t.Parallel()
	p := newPage(t).open("")
	p.press("Bomb Box")
	p.find("heading", "Bomb Box")
	p.find("button", "Overlord")
	p.press("Doze")
	p.press("More…")
	p.press("Pebbles: type a number")
	p.act("textbox", "2 to 60", "focus")
	p.awaitValue("document.activeElement.inputMode", "numeric")
	p.insert("6")
	p.press("OK")
	p.press("Start")
	p.await("There are 6 pebbles in the box")
	p.press("Hint")
	p.await("You could still win here")
	p.press("Take two")
	p.await("There is 1 pebble in the box")
	p.press("Take one")
	p.find("StaticText", "BOOM! You lost, computer is the winner!")
	p.find("button", "Review")
	p.passFirstMoment()
	p.press("Review")
	p.await("The turning point was move 1")
	p.awaitValue(focusedLabel, "Move")
	p.press("Show answer")
	p.await("Take 1, leaving 5.")

	p.open("?lesson=16").press("Owl")
	p.await("Yes, Owl has the best chance.")
	p.find("button", "Watch again")
}

func TestBrowserByTouchOnAPhone(t *testing.T) {
	t.Parallel()
	p := newPage(t).asPhoneAtScale(2)
	p.open("").tap("game-dice")
	p.pace("tap", func() {
		for range 4 { // quick taps must all count
			p.tapAt(p.middle("players-more"))
		}
	})
	p.tap("name-5")
	p.awaitValue("document.activeElement.tagName + "+focusedLabel, "INPUTName of player 5")
	p.tap("back")
	p.tap("game-bomb")
	p.tap("level-easy")
	p.tap("start")
	for i, left := range []string{"22", "16", "10"} {
		p.await("There are " + left)
		if i == 1 {
			p.do(chromedp.EmulateViewport(844, 390, chromedp.EmulateScale(2), chromedp.EmulateMobile,
				chromedp.EmulateTouch))
			p.awaitValue(`document.querySelector("canvas").width + " " +
				(document.querySelector("[data-id=take-3]").offsetTop < 390)`, "1688 true")
		}
		p.tap("take-3")
	}
	p.await("There are 4")
	p.tap("take-1")
	p.await("BOOM! Computer lost, you are the winner!")
}

func TestBrowserReloadResumesAndALinkReplays(t *testing.T) {
	t.Parallel()
	p := newPage(t).beforeLoad(watchClipboard).open("?game=bomb&level=easy")
	p.await("22 pebbles")
	p.keys("3")
	p.await("You took 3")
	p.do(chromedp.Reload())
	p.await("There are 16 pebbles")
	p.keys("c")
	p.await("The link is copied")
	link := p.eval("window.copied")
	p.follow(link + ".")
	p.find("heading", "Replay")
	p.await("Computer took 3")
	p.open("?lesson=3").find("heading", "Coins 3")
	p.keys("Escape", "Escape")
	p.act("button", "New game of Bomb Box", "focus") // as only a screen reader can
	p.keys("Return")
	p.find("button", "Overlord")
	p.open("?lesson=3").find("heading", "Coins 3") // a fresh visit, not a reload
	p.open("?game=bomb&pile=99")
	p.awaitValue(`/pile must be 2 to 60, not "99"/i.test(document.getElementById("log").textContent)`, "true")
}

func TestBrowserOfflineAndUpdated(t *testing.T) {
	t.Parallel()
	p := newPage(t, chromedp.Flag("incognito", false)).open("?game=bomb") // a private window installs nothing
	p.await("22 pebbles")
	p.keys("3")
	p.awaitValue(offlineReady, "activated")
	installing := must.Get(chromedp.Call(p.tab, cdppage.GetInstallabilityErrors, cdp.Empty{}))(t)
	for _, problem := range installing.InstallabilityErrors {
		t.Errorf("it cannot be installed: %s", problem.ErrorID)
	}

	// The same program, packed with a comment, is a new release to the site.
	var packed bytes.Buffer
	packer := must.Get(gzip.NewWriterLevel(&packed, gzip.BestSpeed))(t)
	packer.Comment = "newer"
	var wasm bytes.Buffer
	game := must.Get(shared.wasm())(t)
	must.Get(wasm.ReadFrom(must.Get(gzip.NewReader(bytes.NewReader(game.Packed)))(t)))(t)
	must.Get(packer.Write(wasm.Bytes()))(t)
	must.Succeed(t, packer.Close())
	old := p.eval("document.documentElement.dataset.release")
	game.Packed = packed.Bytes()
	p.host.publish(t, must.Get(site.New(game))(t))
	p.host.sent.Store(0)
	p.do(chromedp.Reload())
	p.await("There are 18 pebbles")
	release := p.eval("document.documentElement.dataset.release")
	if release == old {
		t.Fatal("the next load still has the old release")
	}
	p.awaitValue(`caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.keys())
		.then((all) => all.length + " " + all.some((r) => r.url.endsWith("`+release+`")))`, "6 true")
	if sent := p.host.sent.Load(); sent > int64(packed.Len())*3/2 {
		t.Errorf("an update of %d bytes fetched %d", packed.Len(), sent)
	}
	p.awaitValue(`caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.matchAll())
		.then((all) => all.some((kept) => kept.headers.get("Content-Type") === "application/wasm"))`, "true")

	p.host.Close()
	must.Get(chromedp.Call(p.tab, network.ClearBrowserCache, cdp.Empty{}))(t)
	p.open("?game=bomb&offline").await("There are 18 pebbles")
	p.keys("1")
	p.await("There are 14 pebbles")
	if p.eval("document.documentElement.dataset.release") != release {
		t.Error("offline, the old release came back")
	}
}

func TestBrowserWithBlockedOrFullStorage(t *testing.T) {
	t.Parallel()
	for cause, script := range map[string]string{
		"blocks storage": `Object.defineProperty(window, "localStorage",
			{ get() { throw new DOMException("no", "SecurityError") } })`,
		"storage is full": `Storage.prototype.setItem = () => { throw new DOMException("no", "QuotaExceededError") }`,
	} {
		t.Run(cause, func(t *testing.T) {
			p := newPage(t).beforeLoad(script).open("?game=bomb&pile=2")
			p.await("2 pebbles")
			p.keys("1")
			p.await("you are the winner!")
			if log := p.eval(`document.getElementById("log").textContent`); strings.Count(log, cause) != 1 {
				t.Errorf("the log reads %q", log)
			}
		})
	}
}

func TestBrowserNamesAreOnlyText(t *testing.T) {
	t.Parallel()
	const name = `<img src=x onerror=f()>`
	p := newPage(t).open("?game=dice")
	p.find("textbox", "Name of player 1")
	p.act("textbox", "Name of player 1", "focus")
	p.awaitValue(focusedLabel, "Name of player 1")
	p.keys(name, "Return")
	p.awaitValue(focusedLabel, "Name of player 2")
	p.insert("ليلى 🎲" + strings.Repeat("!", 30))
	p.await("There is room for 24 characters")
	p.awaitValue("document.activeElement.value + '.'", "🎲"+strings.Repeat("!", 18)+".")
	p.keys("Return")
	p.awaitValue(focusedLabel, "Start")
	p.keys("Return")
	p.await(name + ": 50 points")
	p.find("button", "Roll for "+name)
	p.find("StaticText", "ليلى 🎲"+strings.Repeat("!", 18)+": 50")
	if p.eval(`document.querySelectorAll("img").length`) != "0" {
		t.Error("a name became markup")
	}
}

func TestBrowserKeepsItsOwnKeysAndStartsSound(t *testing.T) {
	t.Parallel()
	p := newPage(t, chromedp.Flag("force-device-scale-factor", "1")) // where a width may be odd
	p.beforeLoad(countSounds).open("?game=bomb")
	p.await("22 pebbles")
	prevented := p.eval(`[{key: "F5"}, {key: "Tab"}, {key: "r", ctrlKey: true}, {key: "-", ctrlKey: true},
		{key: "F12"}, {key: "F1", code: "F1"}].map((init) => !document.activeElement.dispatchEvent(
			new KeyboardEvent("keydown", {...init, bubbles: true, cancelable: true})))`)
	if prevented != "false,false,false,false,false,true" {
		t.Errorf("the game took these keys: %s", prevented)
	}
	p.find("heading", "Rules and keys")
	p.keys("Escape")
	p.awaitValue(focusedLabel, "Take one")
	p.keys("Tab")
	p.awaitValue(focusedLabel, "Take two")
	p.keys("space")
	p.await("18 pebbles")
	p.awaitValue("sounds > 0", "true")

	for _, scale := range []float64{1.5, 1.25} { // a zoom in mid-game
		p.do(chromedp.EmulateViewport(801, 600, chromedp.EmulateScale(scale)))
		p.awaitValue(`document.querySelector("canvas").width === Math.round(801 * devicePixelRatio) &&
		devicePixelRatio > 1`, "true")
	}
	time.Sleep(time.Second)
	p.do(chromedp.Click(chromedp.CSS("[data-id=take-3]")))
	p.await("14 pebbles")
}

func TestBrowserFollowsReducedMotion(t *testing.T) {
	t.Parallel()
	p := newPage(t)
	must.Get(chromedp.Call(p.tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}},
	}))(t)
	p.open("").find("button", "Settings")
	p.keys("s")
	p.awaitValue(`document.querySelector("[data-id=motion]").getAttribute("aria-valuetext")`, "Auto: reduced")
}

func TestBrowserInAFrame(t *testing.T) {
	t.Parallel()
	p := newPage(t).embed("?game=bomb")
	p.awaitValue(framedLog, "22 pebbles")
	if p.eval("document.activeElement.tagName") != "BODY" {
		t.Error("the frame took the focus unasked")
	}
	p.keys("Tab", "Tab", "3")
	p.awaitValue(framedLog, "18 pebbles")
	for tabs := 0; p.eval(focusedLabel) != "after"; tabs++ {
		p.keys("Tab")
		if tabs > 20 {
			t.Fatal("Tab does not leave the frame")
		}
	}
}

func TestBrowserExplainsWhyItCannotStart(t *testing.T) {
	t.Parallel()
	const status = `document.querySelector("[role=alert]").textContent`
	p := newPage(t)
	p.do(chromedp.Navigate("file://" + *p.host.folder.Load() + "/index.html"))
	p.awaitValue(status, "works only on a web host")

	broken := newSite(t)
	for name, data := range broken {
		if strings.HasSuffix(name, ".bin") {
			broken[name] = data[:len(data)/2]
		}
	}
	p.host.publish(t, broken)
	p.open("").awaitValue(status, "could not be downloaded")

	newPage(t, chromedp.Flag("disable-webgl2", true)).open("").awaitValue(status, "needs WebGL 2")
}

// A key's character may arrive apart from its press, and after the focus has moved.
func TestBrowserTakesEachEnterOnce(t *testing.T) {
	t.Parallel()
	p := newPage(t).beforeLoad(`window.clicks = 0; addEventListener("click", () => clicks++, true)`).open("?game=bomb")
	p.await("22 pebbles")
	p.keys("Return")
	p.await("18 pebbles")
	if p.eval("clicks") != "0" {
		t.Error("Enter was a click as well as a press")
	}
}
