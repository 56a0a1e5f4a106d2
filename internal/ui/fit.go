package ui

import "lastone/internal/gfx/geom"

// The least room that a layout gets, upright and on its side, and the heights below which it is tight.
const (
	leastWidth, leastHeight         = 320, 480
	leastSideWidth, leastSideHeight = 640, 360
	tightHeight, tightSideHeight    = 640, 540
)

// footHeight is the room that the bar along the bottom of a layout takes, with its margin.
const footHeight = 64

// Fit chooses the size of a layout unit, in device-independent pixels, and the layout's size in
// units. Large windows get larger units. Where the player has enlarged the text or zoomed in, the
// layout stays tall and scrolls, since a tight one would make the text small again. The
// screen's edge never cuts through the bar at the bottom.
func Fit(w, h, enlargement float64, touch bool) (zoom float64, layout geom.Point) {
	usual := max(1, min(w/1280, h/720), min(w/640, h/960))
	fits := max(min(w/leastWidth, h/leastHeight), min(w/leastSideWidth, h/leastSideHeight))
	// A phone on its side is short without being zoomed, and can be pinched.
	scrolls := enlargement > 1 || fits < 1 && !touch
	if scrolls {
		fits = w / leastWidth
	}
	zoom = max(min(usual*enlargement, fits), 0.1)
	layout = geom.Pt(max(w/zoom, leastWidth), h/zoom)
	least := float64(leastSideHeight)
	switch {
	case scrolls && layout.X <= 1.1*max(layout.Y, tightHeight):
		least = tightHeight
	case scrolls:
		least = tightSideHeight
	case layout.X < leastSideWidth-1:
		least = leastHeight
	}
	if missing := least - layout.Y; scrolls && missing > 0.5 && missing < footHeight {
		if whole := h / least; whole > usual { // a little less enlargement shows everything
			return whole, geom.Pt(w/whole, least)
		}
		least = layout.Y + footHeight
	}
	layout.Y = max(layout.Y, least)
	return zoom, layout
}

// Below is the view under a strip at the top of the screen. A layout that cannot get shorter without changing its
// kind scrolls instead.
func (v View) Below(strip float64) View {
	least := float64(leastSideHeight)
	for _, height := range []float64{leastHeight, tightSideHeight, tightHeight} {
		if v.Safe.H >= height {
			least = height
		}
	}
	v.Seen.CutTop(strip, 0)
	v.Safe.Y, v.Safe.H = v.Safe.Y+strip, max(v.Safe.H-strip, least)
	return v
}

func (v *View) panLimit() float64 { return max(v.Safe.H-v.Seen.H, 0) }

// panBy moves the whole layout up, and reports whether it could move.
func (f *Frame) panBy(distance float64) bool {
	old := f.State.Pan
	f.State.Pan = geom.Clamp(old+distance, 0, f.panLimit())
	return f.State.Pan != old
}

// panTo brings a part of the layout on to the screen.
func (f *Frame) panTo(r geom.Rect) bool {
	margin := geom.Clamp((f.Seen.H-r.H)/2, 0, 8)
	return f.panBy(min(max(r.Bottom()+margin-f.Seen.Bottom(), 0), r.Y-margin-f.Seen.Y))
}

// DrawPanBar shows that the layout goes on beyond the screen. It is then the bar of any scrolling content too.
func (f *Frame) DrawPanBar() {
	if limit := f.panLimit(); limit > 0.5 {
		limit += f.scroll.limit()
		bar := geom.Rect{X: f.Seen.Right() - 6, Y: f.Seen.Y, W: 4, H: f.Seen.H}
		f.drawBar(bar, f.Seen.H+limit, (f.State.Pan+f.scroll.offset)/limit)
	}
}
