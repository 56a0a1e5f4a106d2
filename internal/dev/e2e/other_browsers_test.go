//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lastone/internal/dev/must"
	"lastone/internal/dev/prerequisite"
)

func TestWebKitPlaysResumesAndShares(t *testing.T) {
	t.Parallel()
	prerequisite.Programs(t, "Xvfb", "xdotool", "xclip")
	// WebKitGTK's own browser is not on the PATH. It makes no requests of its own.
	found := must.Get(filepath.Glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser"))(t)
	if len(found) == 0 {
		prerequisite.Lacks(t, "WebKitGTK's MiniBrowser is not installed (Debian's webkit2gtk-driver brings it)")
	}
	playResumeAndShare(t, func(_, address string) []string { return []string{found[0], address} })
}

func TestFirefoxPlaysResumesAndShares(t *testing.T) {
	t.Parallel()
	playResumeAndShare(t, firefox(t))
}

func firefox(t *testing.T) launcher {
	prerequisite.Programs(t, "Xvfb", "xdotool", "xclip", "firefox-esr")
	preferences := must.Get(os.ReadFile("testdata/firefox.prefs"))(t)
	return func(home, address string) []string {
		must.Succeed(t, os.WriteFile(filepath.Join(home, "user.js"), preferences, 0o600))
		return []string{"firefox-esr", "--no-remote", "--profile", home, address}
	}
}

// playResumeAndShare never presses a key twice running, which a slow machine could take for a double press.
func playResumeAndShare(t *testing.T, launch launcher) {
	mine, friends := t.TempDir(), t.TempDir()
	w := newBrowserWindow(t, launch)
	game := w.URL + subPath + "?game=bomb"
	w.open(mine, game)
	w.await("There are 22 pebbles")
	w.xdotool("key", "3")
	w.await("There are 18 pebbles")

	w.reload()
	w.await("There are 18 pebbles")
	w.click("take-1")
	w.await("There are 14 pebbles")

	w.quit()
	w.open(mine, game)
	w.await("There are 14 pebbles")
	if words := w.seen().Words; strings.Contains(words, "22 pebbles") {
		t.Errorf("the game began again:\n%s", words)
	}
	before := w.picture()
	for _, turn := range [][2]string{{"2", "10"}, {"3", "6"}, {"1", "2"}} {
		w.xdotool("key", turn[0])
		w.await("There are " + turn[1] + " pebbles")
	}
	w.click("take-1")
	w.await("BOOM! Computer lost, you are the winner!")
	w.until("the picture changes", func(pageState) bool { return w.picture() != before })

	w.repeatUntil("Share opens", func() { w.xdotool("key", "c") }, func(seen pageState) bool { return seen.Heading == "Share" })
	w.await("The link is copied")
	var link string
	w.until("the clipboard has a link", func(pageState) bool {
		link = w.clipboard()
		return strings.HasPrefix(link, w.URL+subPath+"#replay=")
	})

	w.quit()
	w.open(friends, link)
	w.repeatUntil("the replay ends", func() { w.xdotool("key", "End") }, func(seen pageState) bool {
		return strings.HasPrefix(seen.Heading, "Replay") && strings.Contains(seen.Words, "BOOM! Computer lost")
	})
}
