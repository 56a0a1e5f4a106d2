package pile

import (
	"math"

	"lastone/engine"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/gfx/props"
	"lastone/internal/lang"
	"lastone/internal/table"
)

// A trail is a run of stepping stones, one for each count, in rows that are read like lines of text.
type trail struct {
	area               geom.Rect
	low, high, columns int
	pitch              geom.Point // between stones, and between rows
	size               float64    // of a stone
	below              float64    // the room under a row's stones
}

// The least and the greatest distance between stones, and the height that a row likes, in such distances.
const closestStones, widestStones, trailRow = 27, 92, 1.85

// ampleStone is the size beyond which stones gain less from another row than their hops lose.
const ampleStone = 32

// layTrail lays some stones in so many columns. With under, hops can be drawn beneath them too.
func layTrail(area geom.Rect, low, high, columns int, under bool) trail {
	columns = max(columns, 1)
	rows := float64(max(geom.Rows(high-low+1, columns), 1))
	t := trail{low: low, high: high, columns: columns}
	t.pitch.X = min(area.W/float64(columns), widestStones)
	t.pitch.Y = min(area.H/rows, t.pitch.X*rowHeight(under)*1.25)
	t.size = math.Floor(min(t.pitch.X*0.86, max(t.pitch.Y/rowHeight(under), min(t.pitch.Y*0.8, 24))))
	t.below = (t.pitch.Y - t.size) * 0.12
	if under {
		t.below = (t.pitch.Y - t.size) * 0.46
	}
	t.area = area.Within(t.pitch.X*float64(columns), t.pitch.Y*rows)
	return t
}

func rowHeight(under bool) float64 {
	if under {
		return trailRow + 0.65
	}
	return trailRow
}

// fitTrail shows the stones up to high in few rows. If they do not all fit, it shows those that lead down from focus.
func fitTrail(area geom.Rect, high, focus int, under bool) trail {
	across := max(int(area.W/closestStones), 1)
	rows := max(int(area.H/(closestStones*rowHeight(under))), 1)
	if high >= across*rows {
		top := min(max(focus, across*rows-1), high)
		return layTrail(area, top-across*rows+1, top, across, under)
	}
	var best trail
	for try := geom.Rows(high+1, across); try <= rows; try++ {
		if t := layTrail(area, 0, high, geom.Rows(high+1, try), under); best.size < ampleStone && t.size > best.size*1.35 {
			best = t
		}
	}
	return best
}

func (t trail) has(count int) bool { return count >= t.low && count <= t.high }

// place is the point of a count, which may lie between stones, and its row.
func (t trail) place(count float64) (at geom.Point, row int) {
	along := count - float64(t.low) + 0.5
	row = int(math.Floor(along / float64(t.columns)))
	return geom.Pt(t.area.X+(along-float64(row*t.columns))*t.pitch.X,
		t.area.Y+float64(row+1)*t.pitch.Y-t.below-t.size/2), row
}

func (t trail) at(count int) geom.Point {
	at, _ := t.place(float64(count))
	return at
}

// A stoneLook is what is known of a stone.
type stoneLook struct {
	pit     bool
	flagged bool // by the child
	unlit   bool // it has not been worked out yet
}

// pitInk is the colour of the number in a pit.
const pitInk pixels.Hex = 0xffcf5c

func (s onePileScene) drawStone(at geom.Point, size float64, count int, look stoneLook) {
	if count == 0 {
		s.drawLastStone(at, size)
		return
	}
	ink := s.drawBareStone(at, size, look)
	s.figure(at, lang.Number(count), size*0.46, ink)
}

// drawBareStone draws a stone or a pit, and returns the colour for its number.
func (s onePileScene) drawBareStone(at geom.Point, size float64, look stoneLook) pixels.Colour {
	f, r, ink := s.f, at.Square(size), s.f.Theme.OnCap
	f.Fill(r.Move(size*0.02, size*0.08), size/2, pixels.Black.Alpha(0.3))
	switch {
	case look.pit:
		f.Gradient(r, size/2, pixels.Hex(0xb9772f).Colour(), pixels.Hex(0xe8ab5c).Colour())
		f.Gradient(r.Inset(size*0.08, size*0.08), size/2, pixels.Hex(0x0d0603).Colour(), pixels.Hex(0x4a2c14).Colour())
		ink = pitInk.Colour()
	case look.unlit:
		f.Gradient(r, size/2, pixels.Hex(0xb4c2c2).Colour(), pixels.Hex(0x8d9fa1).Colour())
		f.Outline(r, size/2, 1.5, pixels.White.Alpha(0.4))
	default:
		f.Gradient(r, size/2, pixels.Hex(0xfff6df).Colour(), pixels.Hex(0xe6d2a6).Colour())
		f.Outline(r, size/2, 1.5, pixels.White.Alpha(0.9))
	}
	if look.pit || look.flagged {
		cloth := pixels.Hex(0xf0483a).Colour()
		if look.flagged {
			cloth = takerColour(engine.You)
		}
		top := at.Move(size*0.36, -size*0.62)
		f.Mark(canvas.Play, top.Move(size*0.1, size*0.12).Square(size*0.36), cloth, canvas.Look{})
		f.Line(top, top.Move(0, size*0.4), max(size*0.04, 1.5), pixels.Hex(0xf3dfb6).Colour())
	}
	return ink
}

// drawLastStone draws the empty table: a star to reach, or the bomb to keep off.
func (s onePileScene) drawLastStone(at geom.Point, size float64) {
	if s.spare() == 1 {
		drawBombEmblem(s.f, at, size*0.9)
		return
	}
	table.Glow(s.f, at.Square(size*1.6), s.f.Theme.Accent.Alpha(0.55))
	props.DrawStar(s.f, at.Square(size*1.08), true)
}

func (s onePileScene) drawStones(t trail, look func(count int) stoneLook) {
	for count := t.low; count <= t.high; count++ {
		s.drawStone(t.at(count), t.size, count, look(count))
	}
}

func (s onePileScene) trueLook(count int) stoneLook { return stoneLook{pit: s.isTrap(count)} }

func (s onePileScene) ringStone(t trail, count int, colour pixels.Colour) {
	if t.has(count) {
		ring := t.at(count).Square(t.size*1.14 + 6)
		s.f.Outline(ring, ring.H/2, geom.Clamp(t.size*0.07, 2.5, 5), colour)
	}
}
