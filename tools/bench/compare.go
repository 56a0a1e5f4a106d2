package main

import (
	"fmt"
	"strings"
	"time"

	"lastone/internal/dev/xvfb"
)

type figures struct{ launch, key, idle, memory float64 }

// measurePeer plays a program that is steered by the arrows.
func (b *bench) measurePeer(path string, into *figures) {
	b.with(path, nil, func(p *xvfb.Program) {
		into.key, _ = b.latency(p, 450*time.Millisecond, "Left", "Up", "Right", "Down")
		time.Sleep(time.Second)
		into.idle, into.memory = b.processor(p), b.megabytes(p, "VmHWM")
	})
}

// A visit is a scene, and the keys that lead to it from the one before.
type visit struct{ scene, script string }

func everyScene() []visit {
	return []visit{
		{"menu", ""}, {"help", "F1 3s"}, {"settings", "Esc S"}, {"map", "Esc L"}, {"lesson", "Enter"},
		{"set-up", "Esc Esc 2"}, {"name field", "Up Up Up"}, {"dice", "Enter 1s Enter 1s Enter 1s Enter 1s"},
		{"dice result", "A 25s"}, {"dice review", "V"}, {"coins", "Esc Esc 1 Enter 2s 3 1s H H"},
		{"bomb", "Esc 3 Enter 2s 3 3s 3 3s 3 3s 3 3s 3"}, {"result", "1 6s"}, {"review", "V"}, {"replay", "P Enter"},
		{"share", "C 6s"}, {"records", "Esc Esc Esc Esc R"},
		{"last island", "Esc L Up"}, {"piles", "Enter"}, {"today's five", "Esc Esc D"}, {"players", "Esc W"},
		{"teachers", "Esc T"}, {"task form", "Enter"},
	}
}

// playEverything gives the busiest scene at rest, and the peak of memory after seeing them all.
func (b *bench) playEverything(into *figures) (busiest string) {
	b.with(b.game, []string{"-seed", "bench", "-echo"}, func(p *xvfb.Program) {
		for _, v := range everyScene() {
			b.press(v.script + " 3.5s") // flourishes die down, and the sound device sleeps
			if idle := b.processor(p); idle > into.idle || busiest == "" {
				into.idle, busiest = idle, v.scene
			}
		}
		into.memory = b.megabytes(p, "VmHWM")
		if talk := p.Out.String(); !strings.Contains(talk, "The game was won by") || !strings.Contains(talk, "BOOM!") {
			b.check(fmt.Errorf("the tour of the scenes went astray:\n%s", talk))
		}
	})
	return busiest
}

func (b *bench) compare() {
	var game, example, fifteen figures
	programs := map[string]*figures{b.game: &game, b.example: &example}
	if b.fifteen != "" {
		programs[b.fifteen] = &fifteen
		b.measurePeer(b.fifteen, &fifteen)
	}
	b.measurePeer(b.example, &example)
	launches := map[string][]float64{}
	for range 3*b.runs + 1 { // in turns, so that a change in the machine's load falls on all
		for path := range programs {
			b.with(path, nil, func(p *xvfb.Program) { launches[path] = append(launches[path], milliseconds(p.Launch)) })
		}
	}
	for path, into := range programs {
		into.launch = median(launches[path][min(1, len(launches[path])):]) // the first fills the caches
	}

	var waking float64
	var lost, lostAwake int
	b.with(b.game, []string{"coins", "-first", "you"}, func(p *xvfb.Program) {
		time.Sleep(3 * time.Second)
		game.key, lostAwake = b.latency(p, 450*time.Millisecond, "Right", "Left")
		waking, lost = b.latency(p, 1500*time.Millisecond, "Right", "Left")
	})
	busiest := b.playEverything(&game)

	b.printf("Figure\tLast One\t2048\tsgt-fifteen\tRatio to 2048\tTarget\n")
	row := func(name string, ours, theirs, small, limit float64) {
		peer := "-"
		if b.fifteen != "" {
			peer = fmt.Sprintf("%.4g", small)
		}
		b.printf("%s\t%.4g\t%.4g\t%s\t%.3f\tat most %g: %s\n", name, ours, theirs, peer, ours/theirs, limit,
			verdict(ours <= limit*theirs))
	}
	row("Launch to first picture, ms", game.launch, example.launch, fifteen.launch, 1.25)
	row("Key to changed pixels, ms", game.key, example.key, fifteen.key, 1.25)
	row("Waiting, % of a core (most: "+busiest+")", game.idle, example.idle, fifteen.idle, 0.02)
	row("Peak memory, MB", game.memory, example.memory, fifteen.memory, 1.4)
	b.printf("Waking key, ms (%d lost)\t%.1f\t\t\t\tat most 100: %s\n", lost+lostAwake, waking,
		verdict(waking <= 100 && lost+lostAwake == 0))
}

func verdict(met bool) string {
	if met {
		return "met"
	}
	return "MISSED"
}
