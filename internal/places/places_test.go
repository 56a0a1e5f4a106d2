package places

import (
	"testing"

	"lastone/internal/gfx/scenery"
	"lastone/internal/journey"
	"lastone/internal/lang"
)

func TestEachIslandHasAPlaceOfItsOwnAndTheBombKeepsItsPebbles(t *testing.T) {
	names := map[lang.Key]bool{}
	for _, island := range journey.Islands() {
		place := Place(island.Word)
		names[place.style().name] = true
		if place.Piece(true) != nil {
			t.Errorf("%s has its own pieces where the last one loses", place)
		}
	}
	if len(names) != len(journey.Islands()) {
		t.Errorf("the islands share the places %v", names)
	}
}

// BenchmarkPaintEveryProp covers the props of all eight places, at about the size that a laptop shows them.
func BenchmarkPaintEveryProp(b *testing.B) {
	for b.Loop() {
		for prop := range len(scenery.PropBounds{}) {
			scenery.PropPicture{Prop: scenery.Prop(prop), Scale: 1.6}.Paint()
		}
	}
}
