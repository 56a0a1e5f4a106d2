package boardart

import (
	"testing"

	"lastone/internal/gfx/geom"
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
