package journeystop

import (
	"image"
	"math"
	"slices"

	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/ui"
)

// hidden weighs what lies under a box. A hand on a lesser action would seem to mean it, so those count most. Words come
// next. The middle of the board and the activity's own controls only settle a tie.
func hidden(f *ui.Frame, own []ui.Node, board, box geom.Rect) (area float64) {
	box = f.Placed(box)
	add := func(r geom.Rect, weight float64) {
		if under := box.Intersect(r); !under.Empty() {
			area += under.W * under.H * weight
		}
	}
	add(f.Placed(board.Inset(board.W*0.15, 0)), 0.002)
	for _, text := range f.Texts {
		add(text.Rect, 1)
	}
	for _, n := range f.Nodes {
		switch {
		case !n.Focusable():
		case slices.ContainsFunc(own, func(other ui.Node) bool { return other.ID == n.ID }):
			add(n.Rect, 0.001)
		default:
			add(n.Rect, 100)
		}
	}
	return area
}

// A grip is a way to point at controls.
type grip struct {
	spot      geom.Point // on each control, in shares of its sides
	fromAbove bool
	size      float64
}

// clearestGrip is the way of pointing that hides least once it rests. The glove shrinks only to keep off words.
func clearestGrip(screen geom.Rect, targets []geom.Rect, size float64, hides func(geom.Rect) float64) (best grip) {
	across := []float64{0.88, 0.7, 0.5, 0.1}
	if len(targets) > 1 {
		across = []float64{0.5} // anywhere else, it would rest on one of them
	}
	const shrinking, offCentre = 20, 3 // in the measure of what is hidden
	least := math.Inf(1)
	for _, scale := range []float64{1, 0.75} {
		for _, down := range []float64{0.72, 0.88, 0.28, 0.12, 0.5} {
			for _, x := range across {
				for _, fromAbove := range []bool{false, true} {
					g := grip{geom.Pt(x, down), fromAbove, size * scale}
					box, _ := g.place(screen, g.rest(targets), 0)
					cost := hides(box) + (1-scale)*shrinking + math.Abs(x-0.5)*offCentre
					if !g.fits(screen, targets) {
						cost += screen.W * screen.H
					}
					if cost < least {
						best, least = g, cost
					}
				}
			}
		}
	}
	return best
}

func (g grip) rest(targets []geom.Rect) geom.Point {
	return targets[0].At(g.spot.X, g.spot.Y).Towards(targets[min(1, len(targets)-1)].At(g.spot.X, g.spot.Y), 0.5)
}

// fits reports whether the screen has the height for a lifted glove at the first target and the last.
func (g grip) fits(screen geom.Rect, targets []geom.Rect) bool {
	const reach = 1.1 // from the tip to the wrist, in the glove's sizes
	first, last := targets[0].At(0, g.spot.Y).Y, targets[len(targets)-1].At(0, g.spot.Y).Y
	if g.fromAbove {
		return min(first, last)-g.size*reach >= screen.Y
	}
	return max(first, last)+g.size*reach <= screen.Bottom()
}

// place keeps a glove whole on a screen.
func (g grip) place(screen geom.Rect, tip geom.Point, lift float64) (box geom.Rect, look canvas.Look) {
	wrist := geom.Pt(0.2+lift*0.1, 0.44+lift*0.16).Mul(g.size)
	if g.fromAbove {
		wrist, look.Angle = wrist.Mul(-1), math.Pi
	}
	at, room := tip.Add(wrist), screen.Inset(g.size/2, g.size/2)
	return geom.Pt(geom.Clamp(at.X, room.X, room.Right()), geom.Clamp(at.Y, room.Y, room.Bottom())).Square(g.size), look
}

// A glove points up, with its fingertip near the top left of a square.
type glove struct{ size int }

func (g glove) Paint() *image.RGBA {
	const ink pixels.Hex = 0x1c2430
	scale := float64(g.size)
	return pixels.Paint(g.size, g.size, func(at geom.Point) pixels.Colour {
		p := at.Mul(1 / scale)
		limb := func(x1, y1, x2, y2, radius float64) float64 {
			return pixels.Segment(p, geom.Pt(x1, y1), geom.Pt(x2, y2)) - radius
		}
		away := min(limb(0.3, 0.13, 0.38, 0.6, 0.08), limb(0.5, 0.42, 0.52, 0.6, 0.075), limb(0.64, 0.44, 0.65, 0.6, 0.075),
			limb(0.77, 0.49, 0.76, 0.64, 0.07), limb(0.17, 0.58, 0.38, 0.77, 0.075), limb(0.5, 0.72, 0.63, 0.71, 0.2))
		skin := pixels.White.To(0xd5dbe6, pixels.Smooth(0.4, 1, p.Y))
		return ink.Colour().To(skin, pixels.Cover(away*scale)).Alpha(pixels.Cover((away - 0.035) * scale))
	})
}
