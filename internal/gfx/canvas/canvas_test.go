package canvas

import (
	"image"
	"slices"
	"testing"

	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
)

func TestClipping(t *testing.T) {
	var c Canvas
	c.Begin(image.Pt(200, 200), 2)
	fill := func(x float64) { c.Fill(geom.Rect{X: x, Y: 20, W: 20, H: 20}, 0, pixels.White.Colour()) }
	c.Clip(geom.Rect{X: 10, Y: 10, W: 40, H: 40})
	fill(20)
	fill(40)
	fill(60) // wholly hidden
	c.Unclip()
	fill(90)
	fill(100) // off the screen
	c.Fill(geom.Rect{W: 20, H: 20}, 0, pixels.Colour{})

	type seen struct {
		bounds  image.Rectangle
		cropped bool
	}
	var got []seen
	for _, s := range c.shapes {
		got = append(got, seen{s.bounds, s.cropped})
	}
	want := []seen{
		{image.Rect(40, 40, 80, 80), false},
		{image.Rect(80, 40, 100, 80), true},
		{image.Rect(180, 40, 200, 80), false}, // the screen's own edge crops for nothing
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}

	c.Clip(geom.Rect{})
	c.Begin(image.Pt(200, 200), 2)
	fill(60)
	if len(c.shapes) != 1 {
		t.Errorf("a new list should be empty and unclipped, but one fill left %d shapes", len(c.shapes))
	}
}
