package canvas

import (
	"image"
	"slices"
)

// damage is a few rectangles that cover all that must be painted again.
type damage []image.Rectangle

// add joins r to a neighbour when that wastes little, since each rectangle costs a pass over the list.
func (d damage) add(r image.Rectangle) damage {
	const most, cheap = 8, 80 * 80
	for {
		best, least := -1, 0
		for i, other := range d {
			if waste := area(r.Union(other)) - area(r) - area(other); best < 0 || waste < least {
				best, least = i, waste
			}
		}
		if best < 0 || least > cheap && len(d) < most {
			return append(d, r)
		}
		r = r.Union(d[best])
		d = slices.Delete(d, best, best+1)
	}
}

// between adds the bounds of every shape that is not in both lists in the same order.
func (d damage) between(old, current []shape) damage {
	const lookAhead = 200
	for i := range current {
		same := slices.Index(old[:min(len(old), lookAhead)], current[i])
		if same < 0 {
			d = d.add(current[i].bounds)
			continue
		}
		for _, gone := range old[:same] {
			d = d.add(gone.bounds)
		}
		old = old[same+1:]
	}
	for _, gone := range old {
		d = d.add(gone.bounds)
	}
	return d
}
