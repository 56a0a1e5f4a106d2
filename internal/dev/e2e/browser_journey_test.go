//go:build linux

package e2e

import (
	"strings"
	"testing"

	"lastone/internal/journey"
)

func TestBrowserPrintsACardAndTheCertificate(t *testing.T) {
	t.Parallel()
	p := newPage(t).beforeLoad(instantSpeed).beforeLoad(`addEventListener("beforeprint", () => {
		const paper = document.getElementById("paper").shadowRoot;
		window.printed = "drawn " + (paper.querySelector("img").naturalWidth > 0) + " " + paper.textContent;
	})`)
	for _, sheet := range []struct{ steps, want string }{
		{"? +next-trap +tower-duel ? lessons notebook card-1", "they are trapped"},
		{"back next card-15", "beat the Overlord"},
	} {
		for word := range strings.FieldsSeq(sheet.steps) {
			p.step(word)
		}
		p.awaitValue(allWords, sheet.want)
		p.press("Print")
		p.awaitValue("window.printed", sheet.want)
		p.awaitValue("window.printed", "drawn true")
	}
}

func TestBrowserKeepsReadingAloudAfterAReload(t *testing.T) {
	t.Parallel()
	p := newPage(t).beforeLoad(twoVoices).open("?lesson=1")
	p.step("aloud-always")
	p.awaitValue("spoken.join()", sayIn(t, "en", journey.Stops()[0].Activities[0].Ask))
	p.awaitValue(`localStorage["lastone/progress.txt"]`, "aloud on")
	p.step("?lesson=2")
	p.awaitValue("spoken.join()", sayIn(t, "en", journey.Stops()[1].Activities[0].Ask))
}
