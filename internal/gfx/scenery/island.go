package scenery

import (
	"cmp"
	"image"
	"image/draw"
	"slices"

	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
)

// An Island is the whole still picture of one: its land, its road and all that stands on it.
type Island struct {
	Word   string  // says which
	W, H   float64 // as given to Lay
	Pixels image.Point
}

// usualDisc is the width of a stop beside which things have the sizes that they are drawn at.
const usualDisc = 72

// Paint implements canvas.Picture.
func (i Island) Paint() *image.RGBA {
	plan, s, scale := Lay(i.W, i.H), styleOf(i.Word), float64(i.Pixels.X)/i.W
	unit := plan.Disc / usualDisc
	land := plan.land.Centre().Mul(scale).Box(plan.land.W*scale, plan.land.H*scale)
	picture := s.paintLand(i.Pixels, land, unit*scale)
	s.paintRoad(picture, &plan, scale)
	for _, thing := range s.scatter(&plan, geom.Rect{W: i.W, H: i.H}, scale) {
		thing.stamp(picture, thing.at.Mul(scale))
	}
	return picture
}

// An Islet is a scrap of an island with its landmark, on whose right a robot can stand.
type Islet struct {
	Word   string
	Pixels image.Point
}

// Paint implements canvas.Picture.
func (i Islet) Paint() *image.RGBA {
	s, w, h := styleOf(i.Word), float64(i.Pixels.X), float64(i.Pixels.Y)
	picture := s.paintLand(i.Pixels, geom.Rect{X: w * 0.05, Y: h * 0.56, W: w * 0.9, H: h * 0.32}, min(w, h)/400)
	cut(s.landmark, min(w/330, h/230)).stamp(picture, geom.Pt(w*0.29, h*0.72))
	return picture
}

// A cutout is a painted drawing, which knows where its foot is.
type cutout struct {
	picture *image.RGBA
	box     image.Rectangle
}

func cut(d pixels.Drawing, scale float64) cutout {
	return cutout{d.Paint(scale), pixels.Around(d.Bounds(), scale)}
}

func (c cutout) stamp(on *image.RGBA, at geom.Point) {
	pixels.GiveWay()
	draw.Draw(on, c.box.Add(image.Pt(int(at.X), int(at.Y))), c.picture, image.Point{}, draw.Over)
}

// paintRoad goes piece by piece, since a stroke is measured from all of its path.
func (s *style) paintRoad(on *image.RGBA, plan *Plan, scale float64) {
	const pieces, steps = 4 * Stops, 4
	width := plan.Disc * 0.32
	for _, coat := range []struct {
		drop   float64
		colour pixels.Colour
	}{{width * 0.2, s.ground.Dark.Colour().Lit(0.62)}, {0, s.road.Colour()}} {
		for piece := range pieces {
			var path pixels.Path
			for step := range steps + 1 {
				path = append(path, plan.Road(float64(piece*steps+step)*Stops/(pieces*steps)-1).Move(0, coat.drop))
			}
			cut(pixels.Drawing{path.Stroke(width).Flat(coat.colour)}, scale).stamp(on, geom.Point{})
		}
	}
	dot := cut(pixels.Drawing{pixels.Circle(0, 0, width*0.09).Flat(s.road.Colour().Lit(0.68))}, scale)
	last := plan.start
	for place := -1.0; place < Stops-1; place += 0.005 {
		if at := plan.Road(place); at.Sub(last).Len() > width*0.62 {
			dot.stamp(on, at.Mul(scale))
			last = at
		}
	}
}

type placed struct {
	cutout
	at geom.Point
}

// scatter finds free places for the landmark and then for ever smaller things, and lists them from the back.
func (s *style) scatter(plan *Plan, whole geom.Rect, scale float64) []placed {
	unit, taken, tries := plan.Disc/usualDisc, plan.kept(), 0
	coast := s.coast(plan.land, unit)
	var all []placed
	// put stands up to a number of a thing, on ground or at sea as it suits, and reports whether any found room.
	put := func(d pixels.Drawing, size float64, most int, suits func(coast float64) bool) bool {
		var painted cutout
		size *= unit
		bounds := d.Bounds()
		for try := 0; try < 260 && most > 0; try++ {
			tries++
			at := whole.At(pixels.Hash(tries, int(s.seed)), pixels.Hash(int(s.seed)+99, tries))
			box := at.Add(bounds.Centre().Mul(size)).Box(bounds.W*size, bounds.H*size)
			core := box.Inset(box.W*0.14, box.H*0.08)
			if !whole.Has(box.At(0, 0)) || !whole.Has(box.At(1, 1)) ||
				!suits(coast(geom.Pt(core.X, at.Y))/unit) || !suits(coast(geom.Pt(core.Right(), at.Y))/unit) ||
				slices.ContainsFunc(taken, func(r geom.Rect) bool { return !r.Intersect(core).Empty() }) {
				continue
			}
			if painted.picture == nil {
				painted = cut(d, size*scale)
			}
			all, taken, most = append(all, placed{painted, at}), append(taken, core), most-1
		}
		return painted.picture != nil
	}
	inland := func(coast float64) bool { return coast < -15 }
	for size := 1.3; size > 0.5 && !put(s.landmark, size, 1, inland); {
		size -= 0.06
	}
	crowd := int(plan.land.W*plan.land.H/(unit*unit)/190000) + 1
	for _, size := range []float64{1.1, 0.8} {
		for _, thing := range s.things {
			put(thing, size, crowd, inland)
		}
	}
	put(s.speck, 1, 11*crowd, inland)
	put(wave(), 1, 3*crowd, func(coast float64) bool { return coast > 38 })
	slices.SortStableFunc(all, func(a, b placed) int { return cmp.Compare(a.at.Y, b.at.Y) })
	return all
}
