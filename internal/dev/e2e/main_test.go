//go:build linux

package e2e

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"lastone/internal/dev/build"
	"lastone/internal/dev/must"
	"lastone/internal/dev/site"
	"lastone/internal/dev/xvfb"
)

// built gives the path of a file that the first test to need it makes.
// A test asks for it before it turns parallel.
func built(t *testing.T, name string, write func(path string) error) string {
	path := filepath.Join(scratchFolder(), name)
	if _, err := os.Stat(path); err != nil {
		dependOnSources(t)
		must.Succeed(t, os.MkdirAll(scratchFolder(), 0o700))
		must.Succeed(t, write(path))
	}
	return path
}

// dependOnSources looks at every file of the project. Go's test cache cannot see
// what a build in another process reads, and would report an old pass.
func dependOnSources(t *testing.T) {
	must.Succeed(t, filepath.WalkDir(must.Get(build.Root())(t), func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == ".git" && entry.IsDir() {
			return fs.SkipDir
		}
		_, statErr := os.Lstat(path)
		return errors.Join(err, statErr)
	}))
}

func desktopBuild(t *testing.T) string {
	return built(t, "lastone", func(path string) error { return build.Target{}.Game(path, "test") })
}

func webBuild(t *testing.T) []byte {
	path := built(t, "game.bin", func(path string) error {
		return os.WriteFile(path, must.Get(site.Compile(site.Tightest()))(t), 0o600)
	})
	return must.Get(os.ReadFile(path))(t)
}

func scratchFolder() string {
	return filepath.Join(os.TempDir(), fmt.Sprint("lastone-e2e-", os.Getpid()))
}

func TestMain(m *testing.M) {
	status := m.Run()
	_ = os.RemoveAll(scratchFolder())
	os.Exit(status)
}

// patience is how long anything may take. It is a limit on hanging, not a measure of speed.
const patience = 40 * time.Second

// awaitText waits until some text has been seen a number of times.
func awaitText(t *testing.T, read func() string, text string, times int) {
	t.Helper()
	if !xvfb.Until(patience, func() bool {
		time.Sleep(10 * time.Millisecond)
		return strings.Count(read(), text) >= times
	}) {
		t.Fatalf("never saw %q, but:\n%s", text, read())
	}
}

// A player is a window or a page that can be played by keyboard.
type player interface {
	keys(names ...string)
	await(text string)
	picture() string
}

// A game is played by pressing keys, each after some talk.
type game struct {
	name, args, query string
	turns             [][2]string
	ending            string
}

func games() []game {
	return []game{
		{"coins", "coins -rolls 3,3,3,1,3", "game=coins&rolls=3,3,3,1,3",
			[][2]string{{"18 coins", "3"}, {"12 coins", "3"}, {"6 coins remaining", "2"}, {"3 coins remaining", "1"}},
			"The computer won, bow to your AI overlord"},
		{"dice", "dice -faces 8 -start 9 -players Diane,Joe,Mike -rolls 2,7,3,6,5,5",
			"game=dice&faces=8&start=9&players=Diane,Joe,Mike&rolls=2,7,3,6,5,5",
			[][2]string{{"Diane: 9 points", "space"}, {"Joe: 9 points", "Return"}, {"Mike: 9 points", "a"}},
			"The game was won by Diane and Mike"},
		{"bomb", "bomb", "game=bomb",
			[][2]string{{"22 pebbles", "3"}, {"18 pebbles", "1"}, {"14 pebbles", "2"}, {"10 pebbles", "2"},
				{"are 6 pebbles", "1"}, {"are 2 pebbles", "1"}},
			"BOOM! Computer lost, you are the winner!"},
		{"piles", "coins -pile 2,3 -first you -level perfect", "game=coins&pile=2,3&first=you&level=perfect",
			[][2]string{{"Piles of 2 and 3", "Down"}, {"Piles of 2 and 3", "1"},
				{"Piles of 1 and 2", "1"}, {"Piles of 0 and 1", "Return"}},
			"The human player won, this time..."},
		{"picks", "dice -dice 4,8 -start 9 -computers 1 -rolls 8,2", "game=dice&dice=4,8&start=9&computers=1&rolls=8,2",
			[][2]string{{"You: 9 points", "2"}, {"You: 9 points", "space"}},
			"You won the game"},
	}
}

func (g game) play(t *testing.T, p player) {
	t.Helper()
	p.await(g.turns[0][0])
	before := p.picture()
	for _, turn := range g.turns {
		p.await(turn[0])
		p.keys(turn[1])
	}
	p.await(g.ending)
	if p.picture() == before {
		t.Error("the picture did not change")
	}
}
