package race

import (
	"slices"
	"testing"

	"lastone/engine"
	"lastone/internal/gfx/geom"
)

func TestPawnsHideNoNumber(t *testing.T) {
	for _, area := range []geom.Rect{{W: 304, H: 170}, {W: 358, H: 400}, {W: 870, H: 330}, {W: 1200, H: 800}} {
		r, fits := newRoad(pickingRules(50), area)
		if !fits {
			t.Fatalf("no road fits %v", area)
		}
		for square := 1; square <= 50; square++ {
			for sharing := 1; sharing <= engine.MaxPlayers; sharing++ {
				for seat := range engine.Seat(sharing) {
					foot, size := r.stand(slices.Repeat([]float64{float64(square)}, sharing), seat)
					if hidden := hiddenBy(r, foot.Move(0, -size/2).Box(size*0.64, size)); hidden > 0 {
						t.Errorf("in %v, pawn %d of %d on %d hides %d", area, seat, sharing, square, hidden)
					}
				}
			}
		}
	}
}

// hiddenBy is a square whose digits a rectangle covers by more than a hair, or 0.
func hiddenBy(r road, pawn geom.Rect) int {
	for square := 1; square <= r.course.Squares; square++ {
		digits := r.course.At(square).Box(r.numberSize()*1.1, r.numberSize()*0.73)
		if shared := digits.Intersect(pawn); min(shared.W, shared.H) > 1 {
			return square
		}
	}
	return 0
}

func TestTheDieStopsClearOfThePawn(t *testing.T) {
	for _, area := range []geom.Rect{{W: 358, H: 360}, {W: 870, H: 380}} {
		way, _ := newRoad(pickingRules(50), area)
		for from := 2; from <= 50; from++ {
			for to := max(from-8, 1); to < from; to++ {
				cast := newThrow(roll{Step: engine.Step{From: from, To: to, Number: from - to}}, way, area, geom.Rect{})
				if way.at(to, 0).Sub(cast.stop).Len() < cast.radius+way.stone/2 {
					t.Errorf("in %v, the die for %d to %d lies on the pawn", area, from, to)
				}
			}
		}
	}
}
