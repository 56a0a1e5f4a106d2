package scenery

import (
	"image"
	"testing"

	"lastone/internal/gfx/geom"
	"lastone/internal/journey"
)

func TestEveryIslandHasItsOwnSceneryWithItsStopsOnLand(t *testing.T) {
	seen := map[float64]bool{}
	for _, island := range journey.Islands() {
		s := styleOf(island.Word)
		if seen[s.seed] {
			t.Errorf("%s looks like another island", island.Word)
		}
		seen[s.seed] = true
		for _, size := range []geom.Point{{X: 320, Y: 250}, {X: 390, Y: 600}, {X: 844, Y: 200}, {X: 1280, Y: 420}} {
			plan := Lay(size.X, size.Y)
			for i, stop := range plan.Stops {
				if s.coast(plan.land, plan.Disc/usualDisc)(stop) > 0 {
					t.Errorf("%s at %v: stop %d is at sea", island.Word, size, i+1)
				}
			}
		}
	}
}

func BenchmarkIsland(b *testing.B) {
	for b.Loop() {
		Island{Word: "coins", W: 1280, H: 420, Pixels: image.Pt(1280, 420)}.Paint()
	}
}
