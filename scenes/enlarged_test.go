package scenes

import (
	"slices"
	"testing"

	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/settings"
	"lastone/internal/ui"
)

func TestAnEnlargedScreenHasOneScrollBarAtMost(t *testing.T) {
	t.Parallel()
	for _, c := range tour() {
		r := c.visit(t)
		for _, size := range [][2]float64{{390, 720}, {360, 600}, {1366, 650}} {
			screen := device{w: size[0], h: size[1], touch: true, text: settings.LargestText}
			r.showOn(screen)
			if faults := layoutFaults(&r.app.frame); r.app.frame.Bars > 1 || len(faults) > 0 {
				t.Errorf("%s, %s: %d bars, and the faults %q", c.name, screen, r.app.frame.Bars, faults)
			}
		}
	}
}

func TestTheScreensEdgeNeverCutsTheBottomBar(t *testing.T) {
	t.Parallel()
	r := launch(t, "bomb").do(".")
	for _, width := range []float64{320, 360, 390, 430, 1024} {
		for height := 480.0; height < 900; height += 12 {
			for text := settings.LargeText; text <= settings.LargestText; text++ {
				r.showOn(device{w: width, h: height, touch: true, text: text})
				r.do("Home")
				bar := r.app.frame.Find("back").Rect
				if seen := bar.Intersect(r.app.frame.Seen).H; seen > 0.5 && seen < bar.H-0.5 {
					t.Errorf("%.0f × %.0f, size %d: %.0f of its %.0f units are seen", width, height, text, seen, bar.H)
				}
			}
		}
	}
	r.showOn(device{w: 390, h: 720, touch: true, text: settings.LargestText})
	if f := &r.app.frame; !within(f.Safe, f.Seen) || f.Scale < 1.1 {
		t.Errorf("%.0f is seen of %.0f, at a scale of %.2f", f.Seen, f.Safe, f.Scale)
	}
}

func TestOnARoomyScreenEveryIslandsTabHasItsName(t *testing.T) {
	t.Parallel()
	for _, info := range lang.Supported() {
		words, err := lang.Load(info)
		if err != nil {
			t.Fatal(err)
		}
		r := screenCase{scene: "journeymap", script: "L"}.visitIn(t, words)
		for _, screen := range []device{{w: 1024, h: 768}, {w: 900, h: 540}, {w: 1280, h: 720}} {
			r.showOn(screen)
			for i, island := range journey.Islands() {
				tab, name := r.app.frame.Find(ui.IDSeries("island-").ID(i+1)).Rect, words.Written(island.Name)
				named := func(box ui.TextBox) bool { return box.Shown == name && within(box.Rect, tab) }
				if !slices.ContainsFunc(r.app.frame.Texts, named) {
					t.Errorf("%s, %s: no tab says %s", info.Tag, screen, name)
				}
			}
			for _, fault := range layoutFaults(&r.app.frame) {
				t.Errorf("%s, %s: %s", info.Tag, screen, fault)
			}
		}
	}
}
