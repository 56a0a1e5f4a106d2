package main

import (
	"context"
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"lastone/internal/dev/chromium"
)

//go:embed freezes.js
var freezeWatcher string

// A step is one change of screen. Its keys are pressed in turn, and the last is timed.
type step struct{ name, keys string }

// tabletTour follows the start.
func tabletTour() []step {
	return []step{
		{"The map", "l"}, {"Island 2", "ArrowDown"}, {"Island 3", "ArrowDown"}, {"Island 4", "ArrowDown"},
		{"A stop", "Enter"}, {"Back to the map", "Escape"}, {"Back to the menu", "Escape"},
		{"Coins", "1 Enter"}, {"Dice", "Escape 2 Enter"}, {"Bomb", "Escape 3 Enter"},
	}
}

// A freeze is what the page saw of a step, in milliseconds.
type freeze struct {
	task           // the most that any of its tasks took
	Wait   float64 // from the press, or the navigation, until its picture was drawn
	Labels string  // of the controls at its end
}

// freezes tours the game on a tablet's screen, in turns with an earlier commit's site.
func (b *bench) freezes(todays, earlier *plainHost, commit string) {
	var now, then [][]freeze
	for range b.runs {
		now, then = append(now, b.tour(todays.URL)), append(then, b.tour(earlier.URL))
		if b.err != nil {
			return
		}
	}
	// middle is the median, over the tours, of the most that a figure reaches in some steps.
	middle := func(tours [][]freeze, from, to int, figure func(freeze) float64) float64 {
		samples := make([]float64, len(tours))
		for i, tour := range tours {
			for _, f := range tour[from:to] {
				samples[i] = max(samples[i], figure(f))
			}
		}
		return median(samples)
	}
	longest, wait := func(f freeze) float64 { return f.length }, func(f freeze) float64 { return f.Wait }
	processor := func(f freeze) float64 { return f.processor }
	steps := slices.Concat([]step{{name: "The start"}}, tabletTour())
	b.printf("\nOn a tablet, ms\tLongest task\t%[1]s\tIn processor time\t%[1]s\tPress to picture\t%[1]s\n", commit)
	for i, s := range steps {
		b.printf("%s", s.name)
		for _, figure := range []func(freeze) float64{longest, processor, wait} {
			b.printf("\t%.0f\t%.0f", middle(now, i, i+1, figure), middle(then, i, i+1, figure))
		}
		b.printf("\n")
	}
	for first, name := range []string{"The whole tour", "After the start"} {
		ours, theirs := middle(now, first, len(steps), longest), middle(then, first, len(steps), longest)
		b.printf("%s\t%.0f\t%.0f\tRatio %.2f\tat most 0.25: %s\n", name, ours, theirs, ours/theirs, verdict(ours <= theirs/4))
	}
}

// tour opens a site in a new browser, at 1024 × 768 and twice the density. Its first figures are the start's.
func (b *bench) tour(address string) []freeze {
	limited, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	defer cancel()
	tab, stop := chromium.Start(limited)
	defer stop()
	b.check(chromedp.Do(tab, chromedp.EmulateViewport(1024, 768, chromedp.EmulateScale(2))))
	time.Sleep(time.Second) // the browser's own start is no part of a visit
	_, err := chromedp.Call(tab, page.AddScriptToEvaluateOnNewDocument,
		page.AddScriptToEvaluateOnNewDocumentParams{Source: freezeWatcher})
	b.check(err)
	watch := func(call string) freeze {
		seen, err := chromedp.Run(tab, chromedp.Evaluate[freeze](call, chromedp.EvalAwaitPromise))
		b.check(err)
		return seen
	}
	var presses []freeze
	tasks := b.traceTasks(tab, func() {
		b.firstPicture(tab, address+"?seed=bench")
		presses = append(presses, watch("freezes.settled()"))
		for _, s := range tabletTour() {
			before := presses[len(presses)-1].Labels
			for key := range strings.FieldsSeq(s.keys) {
				presses = append(presses, watch(fmt.Sprintf("freezes.press(%q)", key)))
			}
			if presses[len(presses)-1].Labels == before {
				b.check(fmt.Errorf("the tour went astray at %q, on a screen with %s", s.name, before))
			}
		}
	})
	if len(tasks) != len(presses) {
		b.check(fmt.Errorf("the trace has %d steps of the tour's %d", len(tasks), len(presses)))
		return nil
	}
	return joinPresses(presses, tasks)
}

// joinPresses gives the start and each step its last press, with the longest task of all its presses.
func joinPresses(presses []freeze, tasks [][]task) (steps []freeze) {
	from := 0
	for _, s := range slices.Concat([]step{{}}, tabletTour()) {
		to := from + max(len(strings.Fields(s.keys)), 1)
		whole := presses[to-1]
		for _, t := range slices.Concat(tasks[from:to]...) {
			whole.task = task{max(whole.length, t.length), max(whole.processor, t.processor)}
		}
		steps, from = append(steps, whole), to
	}
	return steps
}
