package scenery

import (
	"image"
	"math"

	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
)

// A field is a smooth function that is worked out at few pixels, and blended between them.
type field struct {
	values  []float64
	columns int
	perStep float64
}

func sample(size image.Point, step float64, value func(p geom.Point) float64) *field {
	f := &field{columns: int(float64(size.X)/step) + 2, perStep: 1 / step}
	f.values = make([]float64, f.columns*(int(float64(size.Y)/step)+2))
	for i := range f.values {
		pixels.GiveWayAt(i, 1)
		f.values[i] = value(geom.Pt(float64(i%f.columns), float64(i/f.columns)).Mul(step))
	}
	return f
}

func (f *field) at(x, y float64) float64 {
	if y < 0 {
		y = 0
	}
	x, y = x*f.perStep, y*f.perStep
	column, row := int(x), int(y)
	u, v, near := x-float64(column), y-float64(row), f.values[row*f.columns+column:]
	above, below := near[0]+(near[1]-near[0])*u, near[f.columns]+(near[f.columns+1]-near[f.columns])*u
	return above + (below-above)*v
}

// across fills a row with the values at the centres of its pixels, which is quicker than asking at each.
func (f *field) across(y float64, row []float64) {
	down := int(y * f.perStep)
	v, above, below := y*f.perStep-float64(down), f.values[down*f.columns:], f.values[(down+1)*f.columns:]
	x := 0
	for column := 0; x < len(row); column++ {
		left := above[column] + (below[column]-above[column])*v
		rise := above[column+1] + (below[column+1]-above[column+1])*v - left
		for u := (float64(x)+0.5)*f.perStep - float64(column); u < 1 && x < len(row); u += f.perStep {
			row[x] = left + rise*u
			x++
		}
	}
}

// coast is the signed distance to the edge of some land, all in pixels. unit is the size of its details.
func (s *style) coast(land geom.Rect, unit float64) func(p geom.Point) float64 {
	shape := pixels.Rounded(land, min(land.W, land.H)*0.36)
	return func(p geom.Point) float64 {
		bays := pixels.Noise(p.X/(unit*120)+s.seed, p.Y/(unit*120))
		return shape.Distance(p) + unit*(24*bays+7*pixels.Noise(p.X/(unit*38), p.Y/(unit*38)+s.seed)-9)
	}
}

// paintLand paints the ground, its cliff and the shallows round it.
func (s *style) paintLand(size image.Point, land geom.Rect, unit float64) *image.RGBA {
	step := max(6*unit, 3)
	coast := sample(size, step, s.coast(land, unit))
	meadows := sample(size, step, func(p geom.Point) float64 {
		x, y := p.X/(unit*130), p.Y/(unit*62) // slanted and mixed, to hide the noise's square grid
		return 0.65*pixels.Noise(x+0.5*y+s.seed, y-0.5*x+99) + 0.35*pixels.Noise(2.3*x, 2.3*y+s.seed)
	})
	light, dark, shore := s.ground.Light.Colour(), s.ground.Dark.Colour(), s.shore.Colour()
	cliff, foam, shallows := s.cliff.Colour(), s.shallows.To(pixels.White, 0.7), s.shallows.Colour()
	drop, beach, perW, perH := 17*unit, 8*unit, 1/land.W, 1/land.H
	offshore := func(p geom.Point, edge float64) pixels.Colour {
		foot := min(coast.at(p.X, p.Y-drop), edge)
		if foot > 20*unit {
			return pixels.Colour{}
		}
		colour := shallows.Alpha(0.5 * pixels.Smooth(20*unit, 0, foot))
		colour = colour.Under(foam.Alpha(0.75*pixels.Cover(foot-3*unit) + 0.25*pixels.Cover(math.Abs(foot-10*unit)-unit)))
		if foot < 1 {
			rock := cliff.Lit(1.05 - 0.4*edge/drop + 0.2*pixels.Noise(p.X/(unit*9), p.Y/(unit*60)))
			colour = colour.Under(rock.Alpha(pixels.Cover(foot)))
		}
		return colour.Under(shore.Alpha(pixels.Cover(edge)))
	}
	edges, growth := make([]float64, size.X), make([]float64, size.X)
	openSea := 20*unit + 2*drop // no cliff or shallows reach so far
	return pixels.PaintRows(size.X, size.Y, func(down int, row []pixels.Colour) {
		y := float64(down) + 0.5
		coast.across(y, edges)
		meadows.across(y, growth)
		shade := 0.14 + 0.62*(y-land.Y)*perH
		for x, edge := range edges {
			if edge <= -1 {
				u := (float64(x)+0.5-land.X)*perW - 0.36
				row[x] = light.To(dark, shade+0.9*u*u-0.13*pixels.Unit((growth[x]-0.56)*70))
				if edge > -beach-4*unit {
					row[x] = row[x].Lit(0.86).To(row[x], (-edge-beach)/(4*unit)).To(shore, pixels.Cover(-edge-beach))
				}
			} else if edge < openSea {
				row[x] = offshore(geom.Pt(float64(x)+0.5, y), edge)
			}
		}
	})
}
