package scenery

import "testing"

// Painting skips as many pixels as a depth allows, so a shape that much overstates its depth is painted wrong.
func TestSkippingDepthsChangesNoProp(t *testing.T) {
	for prop := range propCount {
		quick, careful := prop.drawing(), prop.drawing()
		for i, layer := range careful {
			careful[i] = layer.In(layer.Ink).Blurred(layer.Blur).Glowing(layer.Halo)
		}
		want := careful.Paint(2).Pix
		for i, got := range quick.Paint(2).Pix {
			if difference := int(got) - int(want[i]); difference < -2 || difference > 2 {
				t.Errorf("value %d of prop %d is %d, want %d", i, prop, got, want[i])
				break
			}
		}
	}
}
