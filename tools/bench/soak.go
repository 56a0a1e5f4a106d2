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
	"lastone/internal/settings"
)

// otherScreens leads from a result through the next island and a stop on it, and all that the menu opens.
// On a busy machine the result's deaf half second lasts longer, and a key lost there would lead the rest astray.
const otherScreens = `Esc 500ms Esc 500ms Esc L Down 200ms Enter 300ms K Esc Esc D 200ms Esc W 100ms Esc
	T 100ms Enter 200ms Esc Esc G 100ms Esc R 100ms Esc F1 200ms Esc S 100ms Esc`

// soak plays short games of each kind in turn to their end, with a walk through the other screens after every ten.
// Then it resizes the window. It reports memory as it goes.
func (b *bench) soak(games int) {
	const resizes, gamesInARow = 200, 10
	short := settings.Default()
	short.Setup[engine.Coins].Pile, short.Setup[engine.Bomb].Pile = 5, 3
	short.Setup[engine.Dice].Faces, short.Setup[engine.Dice].Start = 2, 3
	home := filepath.Join(b.scratch, "soak")
	b.check(errors.Join(os.Mkdir(home, 0o700),
		os.WriteFile(filepath.Join(home, "settings.txt"), []byte(short.Text()), 0o600)))
	b.printf("After\tResident, MB\tPeak, MB\n")
	b.withHome(home, b.game, []string{"-echo"}, func(p *xvfb.Program) {
		report := func(count int, what string) {
			b.printf("%d %s\t%.1f\t%.1f\n", count, what, b.megabytes(p, "VmRSS"), b.megabytes(p, "VmHWM"))
		}
		for game := 0; game < games && b.err == nil; game++ {
			if game%gamesInARow == 0 {
				b.press(otherScreens)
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
	})
}

// playOut presses Enter and Space, which also start the next game, until it has ended.
// They take turns, since one key pressed again and again is ignored as a slip.
func (b *bench) playOut(p *xvfb.Program) {
	before := len(p.Out.String())
	ended := func() bool {
		talk := p.Out.String()[before:]
		return strings.Contains(talk, "won") || strings.Contains(talk, "BOOM!")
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
