// Package places draws the eight places in which the Journey's islands are played.
package places

import (
	"math"

	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/gfx/scenery"
	"lastone/internal/lang"
	"lastone/internal/ui"
)

// A Place is the word of its island. Any other word is drawn as the first island's meadow.
type Place string

// A style is all that tells one place from another.
type style struct {
	name       lang.Key
	draw       func(v vista)
	rim, floor pixels.Hex     // of its board
	pieces     []scenery.Prop // the usual one and the last one, if it has its own
}

func (p Place) style() style {
	type pieces = []scenery.Prop
	switch p {
	case "bomb":
		return style{"place.volcano", drawVolcano, 0x9a7470, 0x38202c, nil}
	case "dice":
		return style{"place.beach", drawBeach, 0xf5efe0, 0x17396a, nil}
	case "habits":
		return style{"place.kitchen", drawKitchen, 0xf0c890, 0x1d4058, pieces{scenery.Cookie, scenery.CherryCookie}}
	case "odd":
		return style{"place.workshop", drawWorkshop, 0xdca848, 0x162c3a, pieces{scenery.CogCoin, scenery.ClockCoin}}
	case "laws":
		return style{"place.forest", drawForest, 0x8f96d8, 0x181c48, pieces{scenery.StarCoin, scenery.MoonCoin}}
	case "piles":
		return style{"place.lake", drawLake, 0xf8dce8, 0x42245a, pieces{scenery.Yarn, scenery.GoldenYarn}}
	case "tower":
		return style{"place.castle", drawCastle, 0x8074b8, 0x1b1533, pieces{scenery.Gem, scenery.Ruby}}
	default:
		return style{"place.meadow", drawMeadow, 0xcc8844, 0x11453f, nil}
	}
}

// Name is what the place is called, such as "Meadow".
func (p Place) Name() lang.Text { return lang.T(p.style().name) }

// Backdrop fills the whole window, and returns the area in which to lay things out. Its ground begins at a share of
// the window's height. Words need a panel or a Board to be read on it.
func (p Place) Backdrop(f *ui.Frame, horizon float64) geom.Rect {
	p.style().draw(windowVista(f, horizon))
	return f.Margins()
}

// Postcard draws the place small, in a frame like its board's.
func (p Place) Postcard(f *ui.Frame, r geom.Rect) {
	s, rim := p.style(), math.Round(geom.Clamp(min(r.W, r.H)/24, 3, 10))
	view := r.Inset(rim*0.7, rim*0.7)
	v := newVista(f, view, 0.6)
	v.unit *= 1.7
	f.Cropped(view, func() { s.draw(v) })
	f.Outline(r, rim*2, rim, s.rim.Colour())
}
