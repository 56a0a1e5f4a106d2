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
	prerequisite.Programs(t, "Xvfb", "xdotool", "xclip")
	// WebKitGTK's own browser is not on the PATH. It makes no requests of its own.
	found := must.Get(filepath.Glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser"))(t)
	if len(found) == 0 {
		prerequisite.Lacks(t, "WebKitGTK's MiniBrowser is not installed (Debian's webkit2gtk-driver brings it)")
	}
	playResumeAndShare(t, func(_, address string) []string { return []string{found[0], address} })
}

func TestFirefoxPlaysResumesAndShares(t *testing.T) {
	prerequisite.Programs(t, "Xvfb", "xdotool", "xclip", "firefox-esr")
	preferences := must.Get(os.ReadFile("testdata/firefox.prefs"))(t)
	playResumeAndShare(t, func(home, address string) []string {
		must.Succeed(t, os.WriteFile(filepath.Join(home, "user.js"), preferences, 0o600))
		return []string{"firefox-esr", "--no-remote", "--profile", home, address}
	})
}

// playResumeAndShare never presses a key twice running, which a slow machine could take for a double press.
func playResumeAndShare(t *testing.T, launch launcher) {
	mine, friends := t.TempDir(), t.TempDir()
	s := newSurfer(t, launch)
	game := s.URL + subPath + "?game=bomb"
	s.open(mine, game)
	s.await("There are 22 pebbles")
	s.xdotool("key", "3")
	s.await("There are 18 pebbles")

	s.reload()
	s.await("There are 18 pebbles")
	s.click("take-1")
	s.await("There are 14 pebbles")

	s.quit()
	s.open(mine, game)
	s.await("There are 14 pebbles")
	if words := s.seen().Words; strings.Contains(words, "22 pebbles") {
		t.Errorf("the game began again:\n%s", words)
	}
	before := s.picture()
	for _, turn := range [][2]string{{"2", "10"}, {"3", "6"}, {"1", "2"}} {
		s.xdotool("key", turn[0])
		s.await("There are " + turn[1] + " pebbles")
	}
	s.click("take-1")
	s.await("BOOM! Computer lost, you are the winner!")
	s.until("the picture changes", func(sighting) bool { return s.picture() != before })

	s.insist("Share opens", func() { s.xdotool("key", "c") }, func(seen sighting) bool { return seen.Heading == "Share" })
	s.await("The link is copied")
	var link string
	s.until("the clipboard has a link", func(sighting) bool {
		link = s.clipboard()
		return strings.HasPrefix(link, s.URL+subPath+"#replay=")
	})

	s.quit()
	s.open(friends, link)
	s.insist("the replay ends", func() { s.xdotool("key", "End") }, func(seen sighting) bool {
		return strings.HasPrefix(seen.Heading, "Replay") && strings.Contains(seen.Words, "BOOM! Computer lost")
	})
}
