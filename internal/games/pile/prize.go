package pile

import (
	"image"
	"math"
	"slices"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/gfx/props"
	"lastone/internal/table"
	"lastone/internal/ui"
)

// prizeSize is the last coin's size beside the others'.
const prizeSize = 1.16

func drawJewel(f *ui.Frame, r geom.Rect, look canvas.Look) {
	f.Painted(func(size image.Point) canvas.Picture { return props.Jewel{Size: size.X} }, r, look)
}

// drawSoft stretches a picture without sharp edges over r. It is painted once, whatever the size of r.
func drawSoft(f *ui.Frame, picture func(size int) canvas.Picture, painted float64, r geom.Rect, look canvas.Look) {
	look.Coarse = true
	f.Painted(func(size image.Point) canvas.Picture { return picture(size.X) }, r.Centre().Square(painted),
		look.Scaled(r.W/painted, r.H/painted))
}

func drawRays(f *ui.Frame, r geom.Rect, strength float64) {
	drawSoft(f, func(size int) canvas.Picture { return props.Rays{Size: size} }, 192, r,
		canvas.Look{Tint: pixels.Hex(0xffe08a).Colour(), Fade: 1 - strength})
}

// drawPrize shows the last coin held up. Its holder may change the size in every frame, so few sizes are painted.
func drawPrize(f *ui.Frame, at geom.Point, size float64) {
	painted := math.Ceil(max(size, 1)/32) * 32
	drawRays(f, at.Square(size*2.1), 0.75)
	drawCoin(f, piece{at: at, size: painted, shrink: 1 - size/painted, jewelled: true})
}

// lastPile is the only pile with anything in it. Until there is one, nobody can say which coin will be the last.
func lastPile(state engine.State) (pile int, known bool) {
	pile = slices.Index(countsOf(state), state.Left)
	return pile, state.Left > 0 && pile >= 0
}

// jewelSet is how far the jewel has come from above several piles to the last coin, once that is known.
func jewelSet(f *ui.Frame, state engine.State) float64 {
	_, known := lastPile(state)
	return f.Ease("jewel", 0, known || state.Over(), 0.4)
}

// drawLooseJewel shows the jewel waiting in a strip, or a share of the way to its coin.
func (b *coinBoard) drawLooseJewel(f *ui.Frame, strip geom.Rect, last *piece, share float64) {
	style := ui.Type{Size: geom.Clamp(math.Floor(strip.H*0.42), ui.SmallestText, 20), Weight: fonts.Medium}
	strip = strip.Within(strip.H*1.25+f.Width(b.words.ending, style)+2, strip.H)
	jewel := piece{at: strip.CutLeft(strip.H, strip.H*0.25).Centre(), size: strip.H}
	switch {
	case last == nil:
		f.Text(strip, b.words.ending, style)
	case !f.ReducedMotion:
		jewel = jewel.moved(last.centre(), last.width()*prizeSize, share)
	}
	table.Glow(f, jewel.at.Square(jewel.width()*1.6), pixels.Hex(0xffd95a).Alpha(0.6))
	drawJewel(f, jewel.at.Square(jewel.size), canvas.Look{}.Scaled(1-jewel.shrink, 1-jewel.shrink))
}
