package robots

import (
	"image"
	"math"

	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/ui"
)

// Draw shows the whole robot as large as fits, standing on the bottom of area. It returns where its hands are, the
// viewer's left one first. While it is Reaching, the second is left for the caller to draw.
func (r Robot) Draw(f *ui.Frame, area geom.Rect, pose Pose) (hands [2]geom.Point) {
	stage := standing(area, f.Scale)
	pieces, hands := r.figure(pose.Mood, pose.clock(f), stage.bold())
	r.show(f, stage, pieces)
	for i, hand := range hands {
		hands[i] = stage.origin.Add(hand.Mul(stage.scale)).Mul(1 / f.Scale)
	}
	return hands
}

// DrawHead shows the head alone, as large as fits.
func (r Robot) DrawHead(f *ui.Frame, area geom.Rect, pose Pose) {
	stage := r.framed(area, f.Scale)
	r.show(f, stage, r.bust(pose.Mood, pose.clock(f), stage.bold()))
}

// DrawHand shows one hand by itself, size across.
func (r Robot) DrawHand(f *ui.Frame, at geom.Point, size float64) {
	r.show(f, newStage(at, size/(2*handRadius), f.Scale), []piece{joint{}.holds(rightHand)})
}

// clock keeps the frames coming while a gesture plays. A pose without an age is a still picture.
func (p Pose) clock(f *ui.Frame) clock {
	if f.ReducedMotion || p.Age >= GestureTime {
		return GestureTime
	}
	f.Moving = f.Moving || p.Age > 0
	return clock(max(p.Age, 0))
}

// A stage is where the origin of the art is on the screen, and how many pixels make one of its units.
type stage struct {
	origin geom.Point
	scale  float64
}

func whole(p geom.Point) geom.Point { return geom.Pt(math.Round(p.X), math.Round(p.Y)) }

// newStage keeps to steps of scale, so that an area which moves or barely changes has nothing painted again.
func newStage(origin geom.Point, scale, density float64) stage {
	return stage{whole(origin.Mul(density)), math.Floor(scale*density*256+1e-6) / 256}
}

func standing(area geom.Rect, density float64) stage {
	const width, height, floor = 224, 256, 8
	scale := min(area.W/width, area.H/height)
	return newStage(area.At(0.5, 1).Move(0, -floor*scale), scale, density)
}

func (r Robot) framed(area geom.Rect, density float64) stage {
	b := r.build()
	scale := min(area.W/b.span, area.H/b.top)
	return newStage(area.Centre().Move(0, b.top/2*scale), scale, density)
}

// bold enlarges a face that has few pixels.
func (s stage) bold() float64 { return 1.05 + 0.17*pixels.Smooth(0.5, 0.2, s.scale) }

// place returns a piece's picture, the rectangle that it fills in pixels, and how it is turned and tinted.
func (r Robot) place(s stage, p piece) (partPicture, geom.Rect, canvas.Look) {
	picture := partPicture{r, p.part, s.scale * p.size}
	box := pixels.Around(r.drawing(p.part).Bounds(), picture.scale)
	pivot := joint{p.origin.Mul(s.scale), math.Remainder(p.angle, 2*math.Pi)}
	if pivot.angle == 0 {
		pivot.origin = whole(pivot.origin) // so that it is sharp
	}
	twice := box.Min.Add(box.Max)
	centre := pivot.at(float64(twice.X)/2*p.stretch.X, float64(twice.Y)/2*p.stretch.Y).origin.Add(s.origin)
	look := canvas.Look{Tint: p.tint, Angle: pivot.angle}.Scaled(p.stretch.X, p.stretch.Y)
	return picture, centre.Box(float64(box.Dx()), float64(box.Dy())), look
}

func (r Robot) show(f *ui.Frame, s stage, pieces []piece) {
	for _, p := range pieces {
		if s.scale <= 0 || p.tint.A == 0 {
			continue
		}
		picture, box, look := r.place(s, p)
		area := box.Centre().Mul(1/f.Scale).Box(box.W/f.Scale, box.H/f.Scale)
		f.Painted(func(image.Point) canvas.Picture { return picture }, area, look)
	}
}
