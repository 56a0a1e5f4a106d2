package pixels

import (
	"math"
	"testing"

	"lastone/internal/gfx/geom"
)

func TestShapesPaintTheirAreas(t *testing.T) {
	const scale = 3
	disc, right := Circle(0, 0, 10), Rounded(geom.Rect{Y: -20, W: 20, H: 40}, 0)
	for name, c := range map[string]struct {
		shape Shape
		area  float64
	}{
		"disc":     {disc, 100 * math.Pi},
		"ring":     {disc.Edge(2), 40 * math.Pi},
		"inside":   {disc.Inside(right), 50 * math.Pi},
		"without":  {disc.Without(Circle(0, 0, 5)), 75 * math.Pi},
		"apart":    {disc.With(Circle(50, 7, 10)), 200 * math.Pi},
		"mirrored": {right.Facing(-1), 800},
		"triangle": {Through(0, 0, 30, 0, 0, 20).Filled(), 300},
		"stroke":   {Through(0, 0, 30, 40).Stroke(4), 200 + 4*math.Pi},
		"arch":     {Through(0, 0).Bend(15, 40, 30, 0).Filled(), 400},
	} {
		picture, area := Drawing{c.shape.Flat(White.Colour())}.Paint(scale), 0.0
		for i := 3; i < len(picture.Pix); i += 4 {
			area += float64(picture.Pix[i]) / 255 / scale / scale
		}
		if math.Abs(area/c.area-1) > 0.02 {
			t.Errorf("%s covers %.1f, want %.1f", name, area, c.area)
		}
	}
}

func TestMaterialsAreLitFromTheUpperLeft(t *testing.T) {
	picture := Drawing{Material{White, 0x808080, Black}.Of(Circle(0, 0, 19))}.Paint(1)
	if lit, shaded := picture.RGBAAt(12, 12), picture.RGBAAt(28, 28); lit.R < 200 || shaded.R > 100 {
		t.Errorf("the upper left is %v and the lower right %v", lit, shaded)
	}
}
