package pixels

import (
	"math"
	"testing"

	"lastone/internal/gfx/geom"
)

func TestSkippingDistancesChangesNoPixel(t *testing.T) {
	const scale = 3
	wood, star := Material{0xffd090, 0xc08040, 0x503010}, Path(Star(5, 40, 18)).Filled()
	d := Drawing{
		Circle(5, 5, 45).Flat(Black.Alpha(0.4)).Blurred(6), wood.Of(star.Without(Circle(0, 0, 6))),
		wood.Of(Rounded(geom.Rect{X: -50, Y: 10, W: 90, H: 40}, 8)), Through(-40, -40, 0, -20, 40, -40).Stroke(9).Flat(White.Colour()).Glowing(5),
	}
	whole := Around(d.Bounds(), scale)
	want := Paint(whole.Dx(), whole.Dy(), func(p geom.Point) (colour Colour) {
		p = p.Move(float64(whole.Min.X), float64(whole.Min.Y)).Mul(1.0 / scale)
		for _, layer := range d {
			distance := layer.Distance(p)
			colour = colour.Under(layer.Ink(p, -distance).Alpha(layer.cover(distance, scale)))
		}
		return colour
	})
	for i, got := range d.Paint(scale).Pix {
		if math.Abs(float64(got)-float64(want.Pix[i])) > 1 {
			t.Fatalf("value %d is %d, want %d", i, got, want.Pix[i])
		}
	}
}

func TestColoursBeyondTheirRangeAreClamped(t *testing.T) {
	for colour, want := range map[Colour][4]uint8{
		{1.4, -0.2, 0.5, 1}: {255, 0, 128, 255}, {0.9, 0.2, 0, 0.5}: {128, 51, 0, 128}, {2, 2, 2, 1.5}: {255, 255, 255, 255},
		{1, 1, 1, 0}: {},
	} {
		if got := [4]uint8(Paint(1, 1, func(geom.Point) Colour { return colour }).Pix); got != want {
			t.Errorf("%v gives %v, want %v", colour, got, want)
		}
	}
}
