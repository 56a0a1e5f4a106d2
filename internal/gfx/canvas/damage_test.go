package canvas

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestOnlyWhatChangedIsDamaged(t *testing.T) {
	square := func(x int) shape { return shape{bounds: image.Rect(x, x, x+10, x+10)} }
	a, b, c := square(0), square(300), square(600)
	tinted := b
	tinted.top.A = 1
	for name, test := range map[string]struct {
		now  []shape
		want damage
	}{
		"nothing":    {[]shape{a, b, c}, nil},
		"one gone":   {[]shape{a, c}, damage{b.bounds}},
		"last gone":  {[]shape{a, b}, damage{c.bounds}},
		"one added":  {[]shape{a, square(900), b, c}, damage{square(900).bounds}},
		"one tinted": {[]shape{a, tinted, c}, damage{b.bounds}},
		"one moved":  {[]shape{a, square(305), c}, damage{image.Rect(300, 300, 315, 315)}},
	} {
		if got := damage(nil).between([]shape{a, b, c}, test.now); !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
}

func TestAPointOutsideTheDamageLooksTheSame(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	layersAt := func(shapes []shape, at image.Point) []shape {
		return slices.DeleteFunc(slices.Clone(shapes), func(s shape) bool { return !at.In(s.bounds) })
	}
	for range 200 {
		all := make([]shape, 40)
		for i := range all {
			x, y := random.IntN(1500), random.IntN(1500)
			all[i].bounds = image.Rect(x, y, x+1+random.IntN(200), y+1+random.IntN(200))
		}
		old, now := all[:32], slices.Clone(all[8:])
		i, j := random.IntN(len(now)), random.IntN(len(now))
		now[i], now[j] = now[j], now[i]
		regions := damage(nil).between(old, now)
		if len(regions) > 8 {
			t.Fatalf("%d regions cost too many passes", len(regions))
		}
		for _, s := range all {
			for _, at := range []image.Point{s.bounds.Min, s.bounds.Max.Sub(image.Pt(1, 1))} {
				if !slices.ContainsFunc(regions, at.In) && !slices.Equal(layersAt(old, at), layersAt(now, at)) {
					t.Fatalf("%v changed, but is outside %v", at, regions)
				}
			}
		}
	}
}
