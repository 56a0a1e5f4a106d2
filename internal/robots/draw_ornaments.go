package robots

import (
	"lastone/internal/gfx/pixels"
)

// hat is what a robot wears in the middle of its head.
func (r Robot) hat() pixels.Drawing {
	switch r {
	case Pip:
		return pixels.Drawing{
			material(0x8be07a, 0x56b862, 0x2f8f6a).Of(pixels.Through(0, 4).Bend(-3, -10, 0, -22).Stroke(6)),
		}
	case Jinx:
		return pixels.Drawing{steel().Of(pixels.Through(0, 4, -8, -5, 8, -11, -7, -17, 7, -23, 0, -28).Stroke(4))}
	case Echo:
		band := pixels.Circle(0, 54, 73).Edge(10).Inside(slab(-90, -30, 180, 80, 0))
		return pixels.Drawing{steel().Of(band)}
	case Gobble:
		return pixels.Drawing{
			steel().Of(pixels.Through(-27, -27, 27, -27, 10, -8, 10, 6, -10, 6, -10, -8).Filled().Grown(2)),
			steel().Of(slab(-33, -33, 66, 9, 5)),
		}
	case Tick:
		return pixels.Drawing{steel().Of(slab(-3, -16, 6, 22, 2)), steel().Of(slab(-11, -22, 22, 10, 5))}
	case Doze:
		cloth := pixels.Through(-62, 8).Bend(-34, -48, 30, -39).Bend(66, -34, 86, -10).Bend(56, -20, 62, 8).Filled()
		d := pixels.Drawing{material(0x7f9df0, 0x4463b8, 0x26397a).Of(cloth)}
		for _, at := range pixels.Through(-30, -10, 2, -24, 34, -14) {
			spot := pixels.Path(pixels.Star(5, 6.5, 3))
			for i := range spot {
				spot[i] = spot[i].Add(at)
			}
			d = append(d, spot.Filled().Flat(pixels.Hex(0xffe9a0).Colour()))
		}
		return append(d, ivory().Of(slab(-70, 1, 140, 18, 9)))
	case Overlord:
		points := pixels.Through(-41, 3, -49, -35, -23, -18, 0, -46, 23, -18, 49, -35, 41, 3)
		return pixels.Drawing{
			gold().Of(points.Filled().Grown(2)),
			gold().Of(pixels.Circle(-49, -36, 5.5)), gold().Of(pixels.Circle(0, -47, 6)),
			gold().Of(pixels.Circle(49, -36, 5.5)), gold().Of(slab(-46, -3, 92, 10, 5)),
			ruby().Of(pixels.Circle(0, -17, 8)), gleam(pixels.Circle(-2.5, -20, 2), 0.8),
		}
	default:
		bow := pixels.Through(-14, -8, -14, 8, 14, -8, 14, 8).Filled().Grown(3)
		silk := material(0xfff6c8, 0xffd766, 0xd8952a)
		return pixels.Drawing{silk.Of(bow), silk.Of(pixels.Circle(0, 0, 5.5))}
	}
}

// trim is one of a pair, with a side of -1 on the viewer's left, or what hangs from the hat.
func (r Robot) trim(side float64) pixels.Drawing {
	shell := r.build().shell
	switch r {
	case Pip:
		k := 1 + 0.1*side
		leaf := pixels.Through(0, 0).Bend(8*k, -30*k, 41*k, -21*k).Bend(32*k, 7*k, 1, 0.5).Filled()
		vein := pixels.Through(2, -1).Bend(14, -12, 28*k, -15*k).Stroke(1.6)
		return pixels.Drawing{
			material(0xdcffb0, 0x96e67e, 0x48a850).Of(leaf.Grown(1).Facing(side)),
			vein.Facing(side).Flat(pixels.Hex(0x3f9c50).Alpha(0.7)),
		}
	case Jinx:
		d := pixels.Drawing{ivory().Of(slab(-17, -17, 34, 34, 8))}
		for _, at := range [...]float64{-8.5, 0, 8.5} {
			d = append(d, pixels.Circle(at, at, 3.7).Flat(shell.Dark.Colour()))
		}
		return d
	case Echo:
		return pixels.Drawing{
			steel().Of(slab(-15, -32, 30, 64, 15)),
			slab(5, -15, 4, 30, 2).Facing(side).Flat(shell.Middle.Colour()),
		}
	case Mimi:
		return pixels.Drawing{
			shell.Of(pixels.Through(-24, 6, 18, -34, 21, 26).Filled().Grown(6).Facing(side)),
			material(0xffffff, 0xffdcef, 0xf0a8d0).Of(pixels.Through(-8, 2, 13, -20, 15, 14).Filled().Grown(2).Facing(side)),
		}
	case Tick:
		return pixels.Drawing{
			steel().Of(slab(-3, -36, 6, 42, 3)),
			steel().Of(pixels.Circle(0, -6, 26).Inside(slab(-26, -32, 52, 26, 0))), steel().Of(slab(-28, -9, 56, 6, 3)),
		}
	default:
		return pixels.Drawing{ivory().Of(pixels.Circle(0, 9, 12))}
	}
}

// dress places what a robot wears, behind its head and in front.
func (r Robot) dress(head joint, s stance) (behind, before []piece) {
	crown := head.at(0, -r.build().tall).moved(s.hat).turned(s.hatTilt)
	pair := func(from joint, x, y, angle float64) []piece {
		return []piece{
			from.at(-x, y).turned(-angle - s.droop[0]).holds(leftTrim),
			from.at(x, y).turned(angle + s.droop[1]).holds(rightTrim),
		}
	}
	switch r {
	case Pip:
		return append(pair(crown, 0, -21, 0), crown.holds(hat)), nil
	case Jinx:
		crown = crown.turned(0.25)
		return []piece{crown.holds(hat), crown.at(0, -38).turned(s.droop[1]).holds(rightTrim)}, nil
	case Echo:
		return append([]piece{crown.holds(hat)}, pair(crown, 76, 56, 0)...), nil
	case Mimi:
		return pair(head, 42, -104, 0), []piece{crown.at(34, 7).turned(0.4).holds(hat)}
	case Tick:
		return append(pair(head, 40, -121, 0.63), crown.holds(hat)), nil
	case Doze:
		return nil, []piece{crown.holds(hat), crown.at(85, -14).turned(s.droop[1]).holds(rightTrim)}
	case Overlord:
		return nil, []piece{crown.holds(hat)}
	default:
		return []piece{crown.holds(hat)}, nil
	}
}
