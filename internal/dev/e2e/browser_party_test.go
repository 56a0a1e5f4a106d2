//go:build linux

package e2e

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func TestBrowserPlaysAPartyToItsEnd(t *testing.T) {
	t.Parallel()
	p := newPage(t).asPhone().open("?game=bomb&players=Ann&computers=2&robots=gobble,pip&pile=3&rolls=20")
	p.tapPast("3 pebbles left", "take-3")
	p.await("BOOM! Ann is out")
	p.tapPast("Skip to the end", "skip")
	p.awaitWords("wins!", "Play again")
	p.do(chromedp.Reload())
	p.tapPast("wins!", "again")
	p.awaitWords("Round 1", "Ann", "Gobble", "Pip")
}
