//go:build linux

package e2e

import (
	"fmt"
	"image"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lastone/engine"
	"lastone/internal/dev/must"
	"lastone/internal/dev/site"
)

// hasTitle also gives the window its size and the keyboard. A title and the clipboard are all that a test can read of
// lastone.html, whose content policy lets no probe report.
func (w *browserWindow) hasTitle(title string) bool {
	window, shown := w.client.Window()
	if !shown {
		return false
	}
	if window.Bounds != image.Rect(0, 0, browserWidth, browserHeight) {
		_ = w.client.Resize(window, browserWidth, browserHeight) // one that fails is tried again
	}
	_ = w.client.Focus(window)
	w.window = window
	return w.display.Command(w.t.Context(), "xdotool", "search", "--name", title).Run() == nil
}

func (w *browserWindow) openFile(home, address, title string) {
	w.t.Helper()
	w.start(home, address)
	w.until("the title has "+title, func(pageState) bool { return w.hasTitle(title) })
}

// gameSoFar reads the game on show from the code that Share copies, and closes the browser.
func (w *browserWindow) gameSoFar() *engine.Match {
	w.t.Helper()
	w.repeatUntil("Share copies", func() { w.xdotool("key", "c") }, func(pageState) bool {
		return w.hasTitle("^Share") && w.clipboard() != ""
	})
	code := w.clipboard()
	if strings.ContainsAny(code, ":/#") {
		w.t.Errorf("it copied %s", code)
	}
	w.quit() // which empties the clipboard
	return must.Get(engine.ParseCode(code))(w.t)
}

func TestSinglePlaysAndResumesInFirefox(t *testing.T) {
	t.Parallel()
	const game, title = "?game=bomb", "^Bomb Box"
	w, home := newBrowserWindow(t, firefox(t)), t.TempDir()
	address := onAStick(t, newSite(t)[site.SingleFile])
	w.openFile(home, address+game, title)
	w.picture()
	// A move cannot be tried twice, so another key first shows that the page has the keyboard.
	w.repeatUntil("Settings opens", func() { w.xdotool("key", "s") }, func(pageState) bool { return w.hasTitle("^Settings") })
	w.xdotool("key", "Escape")
	w.until("the game is back", func(pageState) bool { return w.hasTitle(title) })
	w.xdotool("key", "0", "3") // a take during the deal only ends the deal, and one of none is never a move
	played := w.gameSoFar()
	if played.Len() != 2 {
		t.Fatalf("after one move and its answer, the game is:\n%s", played.Record())
	}
	w.openFile(home, address+game, title)
	if resumed := w.gameSoFar(); resumed.Code() != played.Code() {
		t.Errorf("the game came back as:\n%s", resumed.Record())
	}

	// Each path has its own storage: a renamed file begins afresh, and the saves wait for a page at the old path.
	path := must.Get(url.Parse(address))(t).Path
	must.Succeed(t, os.Rename(path, filepath.Join(filepath.Dir(path), "renamed.html")))
	w.openFile(home, address[:strings.LastIndex(address, "/")]+"/renamed.html"+game, title)
	if renamed := w.gameSoFar(); renamed.Len() != 0 {
		t.Errorf("a renamed file has the game:\n%s", renamed.Record())
	}
	const reader = `<script>document.title = "finds " + Object.values(localStorage).join().includes("bomb")</script>`
	must.Succeed(t, os.WriteFile(path, []byte(reader), 0o600))
	for page, finds := range map[string]bool{address: true, onAStick(t, []byte(reader)): false} {
		w.openFile(home, page, fmt.Sprint("^finds ", finds))
		w.quit()
	}
}
