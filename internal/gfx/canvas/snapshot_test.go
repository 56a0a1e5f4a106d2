package canvas

import (
	"image"
	"image/color"
	"testing"

	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
)

func TestASnapshotHasEachShapeInItsPlaceAndColour(t *testing.T) {
	var c Canvas
	c.Begin(image.Pt(80, 40), 2)
	c.Fill(geom.Rect{W: 20, H: 20}, 5, pixels.Hex(0xff0000).Colour())
	c.Fill(geom.Rect{X: 10, Y: 10, W: 10, H: 10}, 0, pixels.Hex(0x0000ff).Alpha(0.2))
	c.Mark(Disc, geom.Rect{X: 20, W: 20, H: 20}, pixels.Hex(0x00ff00).Colour(), Look{Angle: 1})
	picture := c.Snapshot()
	for at, want := range map[image.Point]color.RGBA{
		{0, 0}: {}, {20, 0}: {255, 0, 0, 255}, {10, 10}: {255, 0, 0, 255}, {25, 25}: {204, 0, 51, 255},
		{60, 20}: {0, 255, 0, 255}, {78, 1}: {},
	} {
		if got := picture.RGBAAt(at.X, at.Y); got != want {
			t.Errorf("%v is %v, want %v", at, got, want)
		}
	}
}
