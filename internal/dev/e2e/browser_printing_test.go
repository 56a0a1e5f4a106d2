//go:build linux

package e2e

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func TestBrowserPrintsASheetAndReachesTheTeachersPages(t *testing.T) {
	p := newPage(t).open("")
	p.awaitValue(offlineReady, "activated")
	p.keys("T")
	p.press("Sheets to print")
	// The frame's own listener comes after this one, which captures.
	p.eval(`document.addEventListener("load", ({ target: { contentWindow: paper } }) =>
		paper.addEventListener("beforeprint", () => window.printed = paper.document.title + " " +
			paper.getComputedStyle(paper.document.querySelector("i")).borderRadius), true)`)
	p.press("Print")
	p.awaitValue("window.printed", "21 Coins: Board 50%")
	p.awaitValue(`document.activeElement.parentElement.id`, "controls") // so that keys still work
	p.press("Back")
	p.awaitScreen("For teachers")

	p.do(chromedp.Navigate(p.host.URL + subPath + "teach/"))
	p.awaitValue(`document.querySelector("h1").textContent`, "Teaching with Last One")
}
