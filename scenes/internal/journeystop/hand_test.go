package journeystop

import (
	"testing"

	"lastone/internal/gfx/geom"
)

func TestTheGloveIsWholeAndByItsTipWhereverItPoints(t *testing.T) {
	screen := geom.Rect{W: 320, H: 480}
	for i := range 21 * 21 {
		tip := screen.At(float64(i%21)/20, float64(i/21)/20)
		for _, lift := range []float64{0, 1} {
			box, _ := placeGlove(screen, tip, tip.Y, 64, lift)
			if shown := box.Intersect(screen); shown.W < 63.9 || shown.H < 63.9 || !box.Inset(-8, -8).Has(tip) {
				t.Errorf("pointing at %v, the glove is at %v", tip, box)
			}
		}
	}
}
