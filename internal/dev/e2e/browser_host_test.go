//go:build linux

package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"lastone/internal/dev/must"
	"lastone/internal/dev/site"
)

func TestBrowserOnAHostThatLabelsTheGameAndLacksTheManifest(t *testing.T) {
	t.Parallel()
	p := newPage(t)
	p.lacks("manifest.webmanifest")
	files := newSite(t)
	delete(files, "manifest.webmanifest")
	p.host.publish(t, files)
	p.host.labels.Store(true)
	p.open("?game=bomb").await("22 pebbles")
	p.awaitValue(offlineReady, "activated")
	p.host.Close()
	must.Get(chromedp.Call(p.tab, network.ClearBrowserCache, cdp.Empty{}))(t)
	p.open("?game=coins").awaitScreen("21 Coins")
}

func TestBrowserExplainsWebGLThatIsGoneOnAReturnVisit(t *testing.T) {
	t.Parallel()
	p := newPage(t).beforeLoad(`const getContext = HTMLCanvasElement.prototype.getContext;
		HTMLCanvasElement.prototype.getContext = function (kind, options) {
			return kind === "webgl2" && location.search === "?gone" ? null : getContext.call(this, kind, options);
		}`).open("")
	p.awaitValue(offlineReady, "activated")
	p.open("?gone").awaitValue(`document.querySelector("[role=alert]").textContent`, "needs WebGL 2")
}

func TestBrowserAsksToKeepSavesAndWarnsSafariOnce(t *testing.T) {
	t.Parallel()
	const warning = "Safari may forget"
	p := newPage(t).beforeLoad(`window.asked = 0;
		Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
		if (navigator.storage) navigator.storage.persist = async () => { asked++; return false }`).open("?game=bomb")
	p.await("22 pebbles")
	if p.eval("asked") != "0" {
		t.Error("it asked on arrival")
	}
	p.keys("3")
	p.await("18 pebbles")
	p.keys("1")
	p.await(warning)
	p.await("14 pebbles")
	p.do(chromedp.Reload())
	p.await("14 pebbles")
	p.keys("2")
	p.await("10 pebbles")
	if strings.Contains(p.eval(`document.getElementById("log").textContent`), warning) || p.eval("asked") != "1" {
		t.Errorf("it warned again, or asked %s times", p.eval("asked"))
	}
}

func TestSingleWarnsSafariAndOffersNoInstalling(t *testing.T) {
	t.Parallel()
	p := newPage(t).beforeLoad(`Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
		if (navigator.storage) navigator.storage.persist = async () => false`)
	p.follow(onAStick(t, newSite(t)[site.SingleFile]) + "?game=bomb")
	p.await("22 pebbles")
	p.keys("3")
	p.await("18 pebbles")
	p.keys("1")
	p.await("Safari may forget")
	if log := p.eval(`document.getElementById("log").textContent`); strings.Contains(log, "Home Screen") {
		t.Errorf("the log reads %q", log)
	}
}

func TestBrowserIsSilentWhileHidden(t *testing.T) {
	t.Parallel()
	p := newPage(t).beforeLoad(countSounds).open("?game=bomb")
	p.await("22 pebbles")
	p.keys("3")
	p.await("18 pebbles")
	p.awaitValue("sounds > 0", "true")
	p.eval(`(Object.defineProperty(document, "hidden", { value: true, configurable: true }), sounds = 0)`)
	p.keys("1")
	if p.eval("(lastone.play(new Float32Array(100), 44100, 1), sounds)") != "0" {
		t.Error("a hidden tab made a sound")
	}
	p.eval(`(delete document.hidden, document.dispatchEvent(new Event("visibilitychange")))`)
	p.await("14 pebbles")
	p.awaitValue("sounds > 0", "true")
}

func TestBrowserDatesAGameInItsOwnSeason(t *testing.T) {
	t.Parallel()
	p := newPage(t).beforeLoad(`const RealDate = Date;
		const today = location.search ? "2026-07-01T16:00:00Z" : "2026-12-01T16:00:00Z";
		const shift = RealDate.parse(today) - RealDate.now();
		window.Date = class extends RealDate {
			constructor(time = RealDate.now() + shift) { super(time) }
		}`)
	must.Get(chromedp.Call(p.tab, emulation.SetTimezoneOverride,
		emulation.SetTimezoneOverrideParams{TimezoneID: "America/New_York"}))(t)
	p.open("?game=bomb&pile=2").await("2 pebbles")
	p.keys("1")
	p.await("you are the winner!")
	p.open("").press("Records")
	p.awaitValue(`document.getElementById("controls").textContent`, "1 Jul 2026, 12:0")
}

func TestBrowserFollowsAnotherTab(t *testing.T) {
	t.Parallel()
	p := newPage(t).embed("")
	const framedControls = `frames[0].document.getElementById("controls").textContent`
	p.awaitValue(framedControls, "Bomb Box")
	p.eval(`document.body.prepend(Object.assign(document.createElement("iframe"),
		{ src: "./?game=bomb", id: "other", width: 640, height: 360 }))`)
	const other = `document.getElementById("other").contentDocument`
	p.awaitValue(other+`.getElementById("controls").textContent`, "Take three")
	p.awaitValue(other+`.getElementById("log").textContent`, "22 pebbles")
	if strings.Contains(p.eval(framedControls), "18") {
		t.Fatal("the menu tells of a move that is yet to be made")
	}
	p.eval(other + `.querySelector("[data-id=take-3]").click()`)
	p.awaitValue(other+`.getElementById("log").textContent`, "18 pebbles")
	p.awaitValue(framedControls, "18")
}

func TestBrowserSoundsAgainAfterACall(t *testing.T) {
	t.Parallel()
	p := newPage(t).beforeLoad(`window.contexts = [];
		window.AudioContext = class extends AudioContext {
			sounds = 0;
			constructor() { super(); contexts.push(this) }
			createBufferSource() { this.sounds++; return super.createBufferSource() }
		}`).open("?game=bomb")
	p.await("22 pebbles")
	p.keys("3")
	p.await("18 pebbles")
	p.awaitValue("contexts[0].sounds > 0", "true")
	p.eval(`(Object.defineProperty(contexts[0], "state", { value: "interrupted" }),
		contexts[0].dispatchEvent(new Event("statechange")))`)
	p.keys("1")
	p.await("14 pebbles")
	p.awaitValue(`contexts.length + " " + (contexts[1].sounds > 0)`, "2 true")
}
