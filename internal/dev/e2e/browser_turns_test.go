//go:build linux

package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"lastone/internal/codes"
)

// shareSheet keeps the link that it is given. Like a real one, it needs a gesture.
const shareSheet = `navigator.share = async ({ url }) => {
	window.passedOn = navigator.userActivation.isActive ? url : "a link with no gesture";
}`

// sendTurn taps Send, and gives the fragment of the link that the share sheet got.
func (p *page) sendTurn() string {
	p.t.Helper()
	p.eval(`window.passedOn = ""`)
	p.tapPast("Send the link", "send")
	site := p.host.URL + subPath
	p.awaitValue("passedOn", site+codes.TurnKey)
	return strings.TrimPrefix(p.eval("passedOn"), site)
}

// receiveTurn opens a link in the tab that has the game.
func (p *page) receiveTurn(fragment string, words ...string) {
	p.t.Helper()
	p.eval(fmt.Sprintf("location.href = %q", fragment))
	p.awaitWords(words...)
}

// tapTwice is a double tap, however slowly it is delivered.
func (p *page) tapTwice(id string) {
	p.t.Helper()
	p.pace("tap", func() {
		spot, made := p.middle(id), time.Now()
		p.tapMadeAt(spot, made)
		p.awaitFrames()
		p.tapMadeAt(spot, made.Add(100*time.Millisecond))
	})
}

// takeSeat gives the name that the links will carry.
func (p *page) takeSeat(name string) {
	p.t.Helper()
	p.tap("name")
	p.awaitValue("document.activeElement.tagName", "INPUT")
	const covering = "getComputedStyle(document.activeElement).backgroundColor"
	p.awaitValue(covering, "rgba(0, 0, 0, 0)") // or it would hide what the field asks for
	p.insert(name)
	p.awaitValue(covering, "rgb(")
	p.tapPast("A nickname will do", "start")
}

func TestBrowsersPlayByLinkOnTwoPhones(t *testing.T) {
	t.Parallel()
	sam := newPage(t).asPhone().beforeLoad(instantSpeed).beforeLoad(shareSheet).open("")
	sam.tap("game-coins")
	sam.tapTwice("level-human") // which scrolls other cards under the finger
	sam.tap("far")
	sam.tap("start")
	sam.takeSeat("Sam")
	sam.awaitWords("21 coins left")
	sam.tapTwice("take-3") // where Send then appears
	invitation := sam.sendTurn()
	sam.receiveTurn(invitation, "That is your own link", "18 coins left")

	joe := newPage(t).asPhone().beforeLoad(instantSpeed).beforeLoad(shareSheet).open(invitation)
	joe.awaitWords("Sam asks you to play")
	joe.takeSeat("Joe")
	joe.tapPast("18 coins left", "take-3")
	joe.do(chromedp.Reload())
	joe.awaitWords("Now send your move", "15 coins left")
	answer := joe.sendTurn()

	sam.receiveTurn(answer, "Joe", "15 coins left")
	sam.receiveTurn(answer, "You have opened this link before", "15 coins left")
	sam.traverse(-1)
	sam.awaitScreen("Last One")
	sam.tapPast("Your turn with Joe", "by-link-game-coins")

	mover, waiter := sam, joe
	for left := 15; left > 0; left -= 3 {
		mover.tapPast(fmt.Sprint(left, " coins left"), "take-3")
		waiter.receiveTurn(mover.sendTurn())
		mover, waiter = waiter, mover
	}
	sam.awaitWords("Sam wins")
	joe.tapPast("Sam wins", "rematch")
	joe.tapPast("21 coins left", "take-1")
	sam.receiveTurn(joe.sendTurn(), "Joe wants a rematch!", "20 coins left", "Take three")
}
