package boardart

import (
	"image"
	"testing"

	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
)

func TestEverySquareLiesOnTheRoadAndRowsStayApart(t *testing.T) {
	for columns := 3; columns <= 12; columns++ {
		for squares := 2; squares <= 60; squares++ {
			c := Course{Squares: squares, Columns: columns, Pitch: geom.Pt(60, 80), Bend: 30}
			for square := 1; square <= squares; square++ {
				if off := c.Distance(c.At(square)); off > 0.01 {
					t.Fatalf("%+v: square %d is %.1f off the road", c, square, off)
				}
			}
			if between := c.Distance(c.At(2).Move(0, -40)); between < 39 {
				t.Fatalf("%+v: the verge is only %.1f from the road", c, between)
			}
		}
	}
}

// BenchmarkRoad paints the largest bed that a board asks for, and what a 4K screen would need.
func BenchmarkRoad(b *testing.B) {
	for name, k := range map[string]float64{"bounded": 1.5, "4K": 3} {
		course := Course{
			Squares: 50, Columns: 10, Goal: geom.Pt(820, 410).Mul(k), Pitch: geom.Pt(85, 90).Mul(k), Bend: 43 * k,
		}
		road := Road{Course: course, Width: 72 * k, Size: image.Pt(int(870*k), int(460*k))}
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				road.Paint()
			}
		})
	}
}

func TestMirroredStraightsDifferOnlyInGrain(t *testing.T) {
	for _, squares := range []int{8, 10, 14, 23, 30} {
		course := Course{Squares: squares, Columns: 10, Goal: geom.Pt(300, 130), Pitch: geom.Pt(30, 50), Bend: 16}
		road := Road{Course: course, Width: 34, Size: image.Pt(330, 160)}
		whole := pixels.Paint(road.Size.X, road.Size.Y, road.colours())
		for i, got := range road.Paint().Pix {
			if off := int(got) - int(whole.Pix[i]); off < -14 || off > 14 {
				t.Fatalf("with %d squares, pixel %d, %d is %d off", squares, i/4%road.Size.X, i/4/road.Size.X, off)
			}
		}
	}
}
