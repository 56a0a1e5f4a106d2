package main

import (
	"strings"
	"time"

	"lastone/internal/dev/xvfb"
)

// An animation is watched for a length of time after its keys.
type animation struct {
	name, args, script string
	length             time.Duration
}

func animations() []animation {
	return []animation{
		{"explosion", "bomb -pile 2", "2s 2 950ms", 1300 * time.Millisecond},
		{"party's explosion", "bomb -players Ann,Bo -computers 2 -pile 3 -seed 1", "3s 3 2900ms", 2 * time.Second},
		{"confetti", "coins -pile 2 -first you", "2s 2 450ms", 1500 * time.Millisecond},
		{"robot reaching", "bomb", "3s 3 700ms", 900 * time.Millisecond},
		{"roll across the board", "dice -faces 20 -players A,B,C -rolls 9", "2s Enter", 1100 * time.Millisecond},
		{"walking on the map", "", "1s L 2s Right", 330 * time.Millisecond},
		{"stars on the map", "-lesson 1", "2s 3 4s Esc", 900 * time.Millisecond},
		{"explaining traps", "-lesson 1", "2s 3 1500ms", 3 * time.Second},
		{"explaining the mirror", "-lesson 43", "2s Down 1 4s 1 1500ms", 3 * time.Second},
		{"explaining bundles", "-lesson 52", "2s Down 1 4s 1 1500ms", 3 * time.Second},
		{"box opening", "bomb -pile 60", "2s N", 1200 * time.Millisecond},
		{"deal", "coins -pile 60 -first you", "2s N", 800 * time.Millisecond},
	}
}

func (b *bench) watch(path string, a animation) (rate float64) {
	b.with(path, strings.Fields(a.args), func(p *xvfb.Program) {
		b.press(a.script)
		rate = b.frameRate(p, a.length)
	})
	return rate
}

func (b *bench) frameRates() {
	b.printf("\nFrames a second\tLast One\tOne layer\tRatio\tTarget\n")
	for _, a := range animations() {
		var ours, layer []float64
		for range (b.runs + 1) / 2 { // in turns, so that a change in the machine's load falls on both
			ours = append(ours, b.watch(b.game, a))
			layer = append(layer, b.watch(b.layer, animation{script: "1s", length: a.length}))
		}
		ratio := median(ours) / median(layer)
		b.printf("%s\t%.0f\t%.0f\t%.2f\tat least 0.85: %s\n", a.name, median(ours), median(layer), ratio,
			verdict(ratio >= 0.85))
	}
}
