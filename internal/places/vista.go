package places

import (
	"image"
	"math"

	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/gfx/scenery"
	"lastone/internal/ui"
)

// A vista is a place being drawn into a rectangle of any shape. Positions are shares of its sky or its ground, and
// sizes are those of a 1280 × 720 window, which unit converts.
type vista struct {
	f           *ui.Frame
	sky, ground geom.Rect
	unit        float64
	light       float64 // multiplies every colour
	focus       float64 // the share of the width at which the landmark stands
}

func newVista(f *ui.Frame, r geom.Rect, horizon float64) vista {
	unit := math.Sqrt(r.W*r.H) / 960
	sky := r.CutTop(r.H*geom.Clamp(horizon, 0.1, 0.9), 0)
	return vista{f: f, sky: sky, ground: r, unit: unit, light: 1, focus: 0.56}
}

// windowVista covers the window. In high contrast it is dim, so that nothing competes with the controls.
func windowVista(f *ui.Frame, horizon float64) vista {
	v := newVista(f, f.Placed(geom.Rect{W: float64(f.Size.X) / f.Scale, H: float64(f.Size.Y) / f.Scale}), horizon)
	if f.Wide() {
		v.focus = 0.79 // beside the board, which would hide it
	}
	if f.Theme.HighContrast {
		v.light = 0.3
	}
	return v
}

// band is the part of r between two shares of its height.
func band(r geom.Rect, from, to float64) geom.Rect {
	return geom.Rect{X: r.X, Y: r.Y + r.H*from, W: r.W, H: r.H * (to - from)}
}

// wash fills r with colours that blend evenly from its top to its bottom.
func (v vista) wash(r geom.Rect, colours ...pixels.Hex) {
	steps := float64(len(colours) - 1)
	for i, to := range colours[1:] {
		v.blend(band(r, float64(i)/steps, float64(i+1)/steps), colours[i].Colour(), to.Colour())
	}
}

func (v vista) blend(r geom.Rect, top, bottom pixels.Colour) {
	v.f.Gradient(r, 0, top.Lit(v.light), bottom.Lit(v.light))
}

func (v vista) fill(r geom.Rect, radius float64, colour pixels.Colour) {
	v.f.Fill(r, radius*v.unit, colour.Lit(v.light))
}

func (v vista) line(from, to geom.Point, width float64, colour pixels.Colour) {
	v.f.Line(from, to, width*v.unit, colour.Lit(v.light))
}

func (v vista) glow(at geom.Point, w, h float64, colour pixels.Colour) {
	glow(v.f, at.Box(w*v.unit, h*v.unit), colour.Lit(v.light))
}

func glow(f *ui.Frame, r geom.Rect, colour pixels.Colour) {
	const painted = 128
	f.Mark(canvas.Glow, r.Centre().Square(painted), colour, canvas.Look{}.Scaled(r.W/painted, r.H/painted))
}

func (v vista) mark(symbol canvas.Symbol, at geom.Point, size float64, colour pixels.Colour) {
	v.f.Mark(symbol, at.Square(max(size*v.unit, 1.5)), colour.Lit(v.light), canvas.Look{})
}

// spread is the i-th of some points that cover r evenly without a grid.
func spread(r geom.Rect, i int) geom.Point {
	return r.At(math.Mod(0.3+float64(i)*0.7549, 1), math.Mod(0.2+float64(i)*0.5698+0.2*pixels.Hash(i, 1), 1))
}

// sparkle scatters points of light over r, such as stars or embers.
func (v vista) sparkle(r geom.Rect, count int, colour pixels.Hex) {
	for i := range count {
		if at := spread(r, i); i%7 == 0 {
			v.mark(canvas.Glint, at, 15, colour.Colour())
		} else {
			v.mark(canvas.Disc, at, float64(2+i%3), colour.Alpha(0.35+0.5*pixels.Hash(i, 2)))
		}
	}
}

// dashes scatters short level strokes over r, such as ripples, which are longer towards the viewer.
func (v vista) dashes(r geom.Rect, count int, colour pixels.Colour) {
	for i := range count {
		at := spread(r, i)
		v.fill(at.Box((24+60*(at.Y-r.Y)/r.H)*v.unit, max(3*v.unit, 1)), 2, colour)
	}
}

// ridge draws land that fills r up to a skyline, and returns what finds its top at a share of its width. Its Waves are
// counted for a width of 1280.
func (v vista) ridge(r geom.Rect, ridge scenery.Ridge) (top func(across float64) geom.Point) {
	ridge.Waves *= r.W / (1280 * v.unit)
	v.paintRidge(r, ridge, canvas.Look{})
	return func(across float64) geom.Point { return r.At(across, 1-ridge.Height(across)).Move(0, 7*v.unit) }
}

// hill is a ridge with its summit under the landmark.
func (v vista) hill(r geom.Rect, top, foot pixels.Hex) func(across float64) geom.Point {
	const waves = 2
	return v.ridge(r, scenery.Ridge{Waves: waves, Phase: -v.focus * waves * r.W / (1280 * v.unit), Top: top, Foot: foot})
}

// reflectedRidge draws a ridge, and its image in the water below it.
func (v vista) reflectedRidge(r geom.Rect, ridge scenery.Ridge) {
	v.ridge(r, ridge)
	ridge.Waves *= r.W / (1280 * v.unit)
	v.paintRidge(r.Move(0, r.H), ridge, canvas.Look{Fade: 0.55, Coarse: true}.Scaled(1, -1))
}

func (v vista) paintRidge(r geom.Rect, ridge scenery.Ridge, look canvas.Look) {
	look.Tint = pixels.White.Colour().Lit(v.light)
	v.f.Painted(func(size image.Point) canvas.Picture {
		ridge.Size = size
		return ridge
	}, r.Inset(-1, -1), look)
}

// rise is a strip as wide as the vista that stands on the horizon, no taller than a share of the sky or a height.
func (v vista) rise(share, most float64) geom.Rect {
	sky := v.sky
	return sky.CutBottom(min(sky.H*share, most*v.unit), 0)
}

// put draws a prop with its origin at a point.
func (v vista) put(prop scenery.Prop, at geom.Point, size float64) {
	v.putTinted(prop, at, size, pixels.White.Colour(), 0)
}

func (v vista) putTinted(prop scenery.Prop, at geom.Point, size float64, tint pixels.Colour, angle float64) {
	scale := math.Ceil(size*v.unit*v.f.Scale*32) / 32
	drawProp(v.f, scenery.PropPicture{Prop: prop, Scale: scale}, at, tint.Lit(v.light), angle)
}

// landmark stands a tall prop at a point, as large as the sky above it allows.
func (v vista) landmark(prop scenery.Prop, at geom.Point, most float64) {
	fits := 0.92 * (at.Y - v.sky.Y) / (-propBounds(v.f, prop).Y * v.unit)
	v.put(prop, at, geom.Clamp(fits, 0.3, most))
}

// row stands a prop at some shares of the way along a line, such as a ridge's top.
func (v vista) row(prop scenery.Prop, size float64, along func(float64) geom.Point, shares ...float64) {
	for _, share := range shares {
		v.put(prop, along(share), size)
	}
}

// depth is the line across the ground at a share of the way from the horizon to the viewer.
func (v vista) depth(share float64) func(across float64) geom.Point {
	return func(across float64) geom.Point { return v.ground.At(across, share) }
}

type propBoundsKey struct{}

func propBounds(f *ui.Frame, prop scenery.Prop) geom.Rect {
	return ui.Memo(f, propBoundsKey{}, func(propBoundsKey) *scenery.PropBounds { return &scenery.PropBounds{} }).Of(prop)
}

func drawProp(f *ui.Frame, picture scenery.PropPicture, at geom.Point, tint pixels.Colour, angle float64) {
	box := pixels.Around(propBounds(f, picture.Prop), picture.Scale)
	middle := box.Min.Add(box.Max)
	r := at.Move(float64(middle.X)/2/f.Scale, float64(middle.Y)/2/f.Scale).
		Box(float64(box.Dx())/f.Scale, float64(box.Dy())/f.Scale)
	f.Painted(func(image.Point) canvas.Picture { return picture }, r, canvas.Look{Tint: tint, Angle: angle})
}
