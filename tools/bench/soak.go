package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"time"

	"lastone/engine"
	"lastone/internal/dev/xvfb"
	"lastone/internal/journey"
	"lastone/internal/settings"
)

// otherScreens leads from a result through the next island and a stop on it, practice, a vote at the front of the
// room, and all that the menu opens. Its blank is for the way from a daily puzzle to Practice.
// On a busy machine the result's deaf half second lasts longer, and a key lost there would lead the rest astray.
const otherScreens = `Esc 500ms Esc 500ms Esc L Down 200ms Enter 300ms K 200ms Esc 300ms Esc 300ms
	D 700ms %s Enter 1s 1 1s Esc 700ms Esc 700ms Esc W 100ms Esc
	T 100ms Enter 200ms Esc Down Down Enter 700ms Enter 1s 3 Enter 1s H 300ms Esc 500ms Esc Esc Esc
	G 100ms Esc R 100ms Esc F1 200ms Esc S 100ms Esc`

// wonPlace is the progress of a player who has won the first island's place, and chosen it for their games.
const wonPlace = "lastone-progress 3\nstars coins-duel 1\nplace coins\nend\n"

// walk visits the other screens, and fails if the table talk shows that it missed Practice.
func (b *bench) walk(p *xvfb.Program) {
	const linksBefore = 2 // Menu and Rules
	before, takes := len(p.Out.String()), journey.Daily(time.Now().Format(time.DateOnly))[0].Rules.Max
	// Ebitengine reports keys once a frame, so presses within a slow one are merged or change places.
	b.press(fmt.Sprintf(otherScreens, strings.Repeat("Tab 200ms ", takes+linksBefore)))
	talk := p.Out.String()[before:]
	if strings.Count(talk, "Which take is sure to win?") <= strings.Count(talk, "One try!") {
		b.check(fmt.Errorf("a key of the walk went astray, after:\n%s%s", talk, p.ErrOut.String()))
	}
}

// soak plays short games of each kind in turn to their end, in a place, with a walk through the other screens after
// every ten. Bomb Box is a party. Then it resizes the window. It reports memory as it goes.
func (b *bench) soak(games int) {
	const resizes, gamesInARow = 200, 10
	short := settings.Default()
	short.Setup[engine.Coins].Pile, short.Setup[engine.Bomb].Pile = 5, 3
	short.Setup[engine.Dice].Faces, short.Setup[engine.Dice].Start = 2, 3
	party := &short.Setup[engine.Bomb]
	party.Level, party.Names, party.Computers = engine.Human, []string{"Ann"}, 2
	home := filepath.Join(b.scratch, "soak")
	b.check(errors.Join(os.Mkdir(home, 0o700), os.WriteFile(filepath.Join(home, "progress.txt"), []byte(wonPlace), 0o600),
		os.WriteFile(filepath.Join(home, "preferences.txt"), []byte(short.Text()), 0o600)))
	b.printf("After\tResident, MB\tPeak, MB\n")
	b.withHome(home, b.game, []string{"-echo"}, func(p *xvfb.Program) {
		report := func(count int, what string) {
			b.printf("%d %s\t%.1f\t%.1f\n", count, what, b.megabytes(p, "VmRSS"), b.megabytes(p, "VmHWM"))
		}
		for game := 0; game < games && b.err == nil; game++ {
			if game%gamesInARow == 0 {
				b.walk(p)
				b.press("Esc " + string(rune('1'+game/gamesInARow%3)) + " Enter")
			}
			b.playOut(p)
			if (game+1)%max(games/5, 1) == 0 {
				report(game+1, "games")
			}
		}
		b.press("Esc 3 Enter 2s")
		random := rand.New(rand.NewPCG(1, 2))
		for i := 1; i <= resizes; i++ {
			b.check(b.client.Resize(p.Window, 320+random.IntN(961), 360+random.IntN(361)))
			time.Sleep(150 * time.Millisecond)
			if i%(resizes/4) == 0 {
				report(i, "resizes")
			}
		}
		if log := p.ErrOut.String(); strings.Contains(log, "internal error") { // which the game survives
			b.check(fmt.Errorf("the game met a fault:\n%s", log))
		}
	})
}

// playOut presses Enter and Space, which also start the next game, until it has ended.
// They take turns, since one key pressed again and again is ignored as a slip.
func (b *bench) playOut(p *xvfb.Program) {
	before := len(p.Out.String())
	ended := func() bool {
		talk := p.Out.String()[before:]
		return strings.Contains(talk, "won")
	}
	for presses := 0; !ended(); presses++ {
		if presses > 500 {
			talk := p.Out.String()
			b.check(fmt.Errorf("a game would not end, after:\n%s%s", talk[max(len(talk)-300, 0):], p.ErrOut.String()))
			return
		}
		b.press([...]string{"Enter", "Space"}[presses%2])
	}
	time.Sleep(550 * time.Millisecond) // the result ignores keys at first
}
