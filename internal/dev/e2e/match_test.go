//go:build linux

package e2e

import (
	"strings"
	"testing"

	"lastone/engine"
)

// mostGames allows for ties, which count for nobody.
const mostGames = 25

// wantThreeWins checks, in the table talk of a match, that one player has won three games alone and the other fewer.
func wantThreeWins(t *testing.T, talk string) {
	t.Helper()
	first, second := strings.Count(talk, "won by Player 1\n"), strings.Count(talk, "won by Player 2\n")
	if max(first, second) != 3 || first == second {
		t.Errorf("the match ended at %d to %d", first, second)
	}
}

func TestBrowserPlaysAMatchToThreeWins(t *testing.T) {
	t.Parallel()
	p := newPage(t).beforeLoad(instantSpeed).open("")
	// The log keeps only its latest lines, so each is also noted as it comes.
	p.eval(`(window.talk = "", new MutationObserver((changes) => {
		for (const { addedNodes } of changes) for (const line of addedNodes) talk += line.textContent + "\n";
	}).observe(document.getElementById("log"), { childList: true }))`)
	p.step("game-dice")
	p.middle("computers-less") // someone alone is given a robot
	p.eval(control("computers-less") + ".click()")
	p.middle("series")
	p.eval(control("series") + ".click()")
	p.awaitValue(control("series")+`.getAttribute("aria-pressed")`, "true")
	p.step("start")
	for range mostGames {
		p.step("auto")
		p.awaitValue(control("again")+" !== null", "true")
		if strings.Contains(p.eval(allWords), "wins the match, 3 to") {
			break
		}
		p.step("again")
	}
	wantThreeWins(t, p.eval("talk"))
}

func TestWindowPlaysAMatchToThreeWins(t *testing.T) {
	t.Parallel()
	d := newDesktop(t).atInstantSpeed().open("dice")
	d.keysAtRest("shift+Tab", "shift+Tab", "Return", "Tab", "Tab") // the switch for a match, and back to Start
	for game := 1; game <= mostGames; game++ {
		d.keysAtRest("Return", "a")
		awaitText(t, d.program.Out.String, "won by", game)
		d.awaitRest()
		if d.library().Unfinished(engine.Dice) == nil {
			break
		}
	}
	wantThreeWins(t, d.program.Out.String())
}
