package pile

import (
	"testing"

	"lastone/engine"
	"lastone/internal/gfx/geom"
	"lastone/internal/trick"
)

func TestAHeapLeavesNoPieceAloneInItsRow(t *testing.T) {
	rules := engine.Rules{Game: engine.Coins, Level: engine.Perfect, Pile: 13, Max: 3, Twist: engine.NoCopy}
	s := onePileScene{onePilePicture: newOnePilePicture(trick.None, rules, nil)}
	for _, area := range []geom.Rect{{W: 340, H: 230}, {W: 720, H: 340}} {
		if heap := s.heap(area, rules.Pile, largestCell); heap.at(1).Y-heap.at(2).Y > heap.cell/2 {
			t.Errorf("in %v, the last piece lies alone: %v", area, heap.places)
		}
	}
}
