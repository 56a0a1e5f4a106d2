package ui

import "lastone/internal/gfx/geom"

// Magnified draws a picture in r as if through a lens: draw gets an area that is smaller by a factor, and all that
// it draws is sharp and that much larger. What it lists for screen readers is dropped, so it must have no controls.
func (f *Frame) Magnified(r geom.Rect, factor float64, draw func(area geom.Rect)) {
	times := func(r geom.Rect, k float64) geom.Rect {
		return geom.Rect{X: r.X * k, Y: r.Y * k, W: r.W * k, H: r.H * k}
	}
	scale, nodes, texts, drawn := f.Scale, len(f.Nodes), len(f.Texts), len(f.drawnTexts)
	f.Scale = scale * factor
	f.SetScale(f.Scale)
	draw(times(r, 1/factor))
	f.Scale = scale
	f.SetScale(scale)
	f.Nodes, f.drawnTexts = f.Nodes[:nodes], f.drawnTexts[:drawn]
	for i := texts; i < len(f.Texts); i++ {
		f.Texts[i].Rect, f.Texts[i].Size = times(f.Texts[i].Rect, factor), f.Texts[i].Size*factor
	}
}
