package pile

import (
	"math"

	"lastone/engine"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/table"
)

// pairedSpread lays the pile out in pairs, and lights the odd one out in the colour of whoever has it.
func (s onePileScene) pairedSpread(area geom.Rect) spread {
	pieces := s.framedSpread(area, 2, 0)
	if state := s.state(); state.Left%2 == 1 {
		s.lightOddOne(pieces.at(state.Left), pieces.cell, state.Turn)
	}
	return pieces
}

func (s onePileScene) lightOddOne(at geom.Point, cell float64, seat engine.Seat) {
	table.Glow(s.f, at.Square(cell*2.3), pixels.White.Alpha(0.9))
	s.f.Mark(canvas.Disc, at.Square(cell*1.12), takerColour(seat), canvas.Look{})
}

// explainPairs gives each player a side, and shows there in pairs every pile that they met. The odd one is always on
// the same side.
func (s onePileScene) explainPairs(area geom.Rect, r replay) {
	if len(r.steps) == 0 {
		return
	}
	head := area.CutTop(geom.Clamp(area.H*0.17, 24, 72), 2)
	gap := geom.Clamp(area.W*0.1, 14, 90)
	side := (area.W - gap) / 2
	cellFor := func(first int) float64 {
		lines := float64(len(r.steps)-first+2) / 2
		return min(side/(float64(geom.Rows(r.steps[first].From, 2))*1.2+2.7), area.H/lines/2.7, 48)
	}
	for r.first < len(r.steps)-2 && cellFor(r.first) < geom.Clamp(area.H/16, 13, 22) {
		r.first++
	}
	cell := cellFor(r.first)
	line := area.H / (float64(len(r.steps)-r.first) + 1.8)
	lanes := [...]geom.Rect{area.Cell(0, 2, 1, gap), area.Cell(1, 2, 1, gap)}
	for i, lane := range lanes {
		seat := engine.Seat(i)
		s.drawLane(lane, seat)
		s.drawPlayer(geom.Pt(lane.Centre().X, head.Centre().Y), head.H*0.92, seat, r.ended() && seat == r.winner)
	}
	for i := r.first; i < len(r.steps) && r.share(i-1) == 1; i++ {
		step := r.steps[i]
		y := area.Y + line*float64(i-r.first+1)
		s.drawPairs(geom.Pt(lanes[step.Seat].Centre().X, y).Box(side, 2*cell), cell, step)
		if step.To == 0 && r.share(i) == 1 {
			end := geom.Pt(lanes[1-step.Seat].X+cell*1.05, y+line)
			s.figure(end, lang.Number(0), cell*1.1, s.f.Theme.Text)
		}
		if share := r.share(i); share > 0 {
			way := 1 - 2*float64(step.Seat)
			from, to := geom.Pt(area.Centre().X-way*gap*0.5, y+line*0.2), geom.Pt(area.Centre().X+way*gap*0.4, y+line*0.8)
			s.drawArrow(from, from.Towards(to, share), geom.Clamp(gap*0.05, 2, 4), takerColour(step.Seat))
			if size := math.Floor(min(gap*0.46, line*0.8)); size >= 18 && share > 0.5 {
				s.f.Mark(canvas.Disc, from.Towards(to, 0.42).Square(size), takerColour(step.Seat), canvas.Look{})
				s.figure(from.Towards(to, 0.42), lang.Number(step.Taken()), size*0.7, s.f.Theme.OnCap)
			}
		}
	}
}

// drawPairs draws the count that a step met, and its pieces in upright pairs.
func (s onePileScene) drawPairs(r geom.Rect, cell float64, step engine.Step) {
	s.figure(r.CutLeft(cell*2.1, 0).Centre(), lang.Number(step.From), cell*1.1, s.f.Theme.Text)
	for pair := range geom.Rows(step.From, 2) {
		box, count := r.CutLeft(cell*1.2, 0), 2*pair+1
		if count == step.From {
			s.lightOddOne(box.Centre().Move(cell*0.1, 0), cell, step.Seat)
			s.drawPiece(box.Centre().Move(cell*0.1, 0), cell*0.84, count)
			continue
		}
		s.drawFrame(box.Centre().Box(cell*1.1, cell*2.1), s.f.Theme.Text.Alpha(0.8))
		s.drawPiece(box.At(0.5, 0.27), cell*0.84, count)
		s.drawPiece(box.At(0.5, 0.73), cell*0.84, count+1)
	}
}
