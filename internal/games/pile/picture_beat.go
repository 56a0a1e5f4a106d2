package pile

import (
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
)

// beatMargin is the room beside the rows for the figure that leads from each to the next.
const beatMargin = 44

// beatColumns is the length of a row in which the pits line up, or 0 if none fits a width.
func (p onePilePicture) beatColumns(width float64) int {
	const shortest, closest = 5, 22
	period := p.period()
	if period == 0 {
		return 0
	}
	if columns := period * geom.Rows(shortest, period); float64(columns)*closest <= width {
		return columns
	}
	return 0
}

// beatTrail lays the stones up to high in rows of the beat. If they do not all fit, the row of focus is among them.
func (s onePileScene) beatTrail(area geom.Rect, high, focus int) trail {
	columns := s.beatColumns(area.W)
	if area.W-beatMargin >= float64(columns)*closestStones {
		area.CutRight(beatMargin, 0)
	}
	rows := max(int(area.H/31), 1)
	low := max(focus/columns+1-rows, 0) * columns
	t := layTrail(area, low, min(high, low+rows*columns-1), columns, false)
	if wide := t.size * 1.9 * float64(columns); wide < t.area.W {
		return layTrail(area.Within(wide, area.H), t.low, t.high, columns, false)
	}
	return t
}

// drawBeatBands puts a band behind each column of pits.
func (s onePileScene) drawBeatBands(t trail, strength float64) {
	for top := t.low; top < t.low+t.columns && top <= t.high; top++ {
		if !s.isGoal(top) {
			continue
		}
		band := t.at(top).Square(min(t.size*1.25, t.pitch.X))
		band.H += t.at(top+(t.high-top)/t.columns*t.columns).Y - t.at(top).Y
		s.f.Fill(band, band.W/2, s.f.Theme.Accent.Alpha(0.26*strength))
		s.f.Outline(band, band.W/2, 2, s.f.Theme.Accent.Alpha(0.8*strength))
	}
}

// explainBeat has the stones wrap into rows, and then plays the game over them.
func (s onePileScene) explainBeat(area geom.Rect, r replay) {
	columns := s.beatColumns(area.W)
	if columns == 0 {
		s.explainTraps(area, r)
		return
	}
	t := s.beatTrail(area, max(s.rules.Pile, 2*columns-1), 0)
	loose := layTrail(area, 0, t.high, max(int(area.W/(t.size*1.1)), columns), false)
	s.drawBeatBands(t, anim.Span(r.t, replayLead, 0.05))
	for count := range t.high + 1 {
		s.drawStone(loose.at(count).Towards(t.at(count), r.opening()), t.size, count, s.trueLook(count))
	}
	if r.opening() < 1 {
		return
	}
	if t.headroom(hop{}) >= 12 {
		s.drawReplayedHops(t, r)
	}
	for count := columns; count <= t.high && area.Right()-t.area.Right() >= beatMargin-1; count += columns {
		from := geom.Pt(t.area.Right()+7, t.at(count-columns).Y)
		s.drawArrow(from.Move(0, 4), from.Move(0, t.pitch.Y-8), 2.5, s.f.Theme.Accent)
		size := min(t.size*0.5, (area.Right()-from.X-8)/2.1)
		s.drawTerms(from.Move(5+max(size, ui.SmallestText), t.pitch.Y/2), size,
			[]term{{lang.Raw("+"), s.f.Theme.Accent}, {lang.Number(columns), s.f.Theme.Accent}})
	}
}
