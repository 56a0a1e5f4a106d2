//go:build linux

package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"lastone/internal/journey"
)

func TestBrowserPrintsACardAndTheCertificate(t *testing.T) {
	t.Parallel()
	const notePrinting = `addEventListener("beforeprint", () => {
		const paper = document.getElementById("paper").shadowRoot;
		window.printed = "drawn " + (paper.querySelector("img").naturalWidth > 0) + " " + paper.textContent;
	})`
	for steps, want := range map[string]string{"card-1": "they are trapped", "next card-15": "beat the Overlord"} {
		t.Run(steps, func(t *testing.T) { // each has a page, since a browser ignores a second print that comes soon
			t.Parallel()
			p := newPage(t).beforeLoad(instantSpeed).beforeLoad(notePrinting)
			p.do(chromedp.EmulateViewport(1280, 720, chromedp.EmulateScale(0.5)))
			for word := range strings.FieldsSeq("? +next-trap +tower-duel ? lessons notebook " + steps) {
				p.step(word)
			}
			p.awaitValue(allWords, want)
			// The certificate ignores what comes in its first moment.
			p.eval(`setInterval(() => window.printed ?? ` + control("print") + `.click(), 1500)`)
			p.awaitValue("window.printed", want)
			p.awaitValue("window.printed", "drawn true")
		})
	}
}

func TestBrowserKeepsReadingAloudAfterAReload(t *testing.T) {
	t.Parallel()
	p := newPage(t).beforeLoad(twoVoices).open("?lesson=1")
	p.press("Always read aloud")
	p.awaitValue("spoken.join()", sayIn(t, "en", journey.Stops()[0].Activities[0].Ask))
	p.awaitValue(`localStorage["lastone/progress.txt"]`, "aloud on")
	p.step("?lesson=2")
	p.awaitValue("spoken.join()", sayIn(t, "en", journey.Stops()[1].Activities[0].Ask))
}
