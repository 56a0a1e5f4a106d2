package pile

import (
	"lastone/engine"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/robots"
)

// drawHabit sets the robot's takes in a row beneath the child's. With linked, signs show what ties them together.
func (s onePileScene) drawHabit(area geom.Rect, r replay, linked bool) {
	offset := int(s.rules.First) // a column starts with the child's take
	all := geom.Rows(len(r.steps)+offset, 2)
	face := min(area.H*0.3, area.W*0.14, 84)
	heads := area.CutLeft(face, face*0.25)
	columns := max(min(all, int(area.W/36)), 1)
	skipped := 0
	if !linked { // a habit is plainest at the start of a game, but play needs the latest takes
		columns = max(min(int(area.W/36), max(all, 6)), 1)
		skipped = max(all-columns, 0)
	} else {
		r.steps = r.steps[:min(len(r.steps), 2*columns-offset)]
	}
	area = area.Within(area.W, area.W/float64(columns)*5)
	heads.Y, heads.H = area.Y, area.H
	gap := 4.0
	if linked {
		gap = geom.Clamp(area.H*0.14, 18, 56)
	}
	for seat := range engine.Seat(2) {
		s.drawLane(area.Cell(int(seat), 1, 2, gap), seat)
		s.drawPlayer(heads.Cell(int(seat), 1, 2, gap).Centre(), face, seat, r.ended() && seat == r.winner)
	}
	for i, step := range r.steps {
		column := (i+offset)/2 - skipped
		if column < 0 || r.share(i) == 0 {
			continue
		}
		whole := area.Cell(column, columns, 1, 0)
		box := whole.Cell(int(step.Seat), 1, 2, gap)
		if linked && step.Seat == engine.Computer && r.share(i) == 1 {
			s.linkHabit(whole, box, gap, r.steps[:i+1])
		}
		s.drawTower(box.Inset(box.W*0.14, box.H*0.05), step)
	}
}

// drawTower draws a take as a stack of pieces over its number.
func (s onePileScene) drawTower(box geom.Rect, step engine.Step) {
	label := geom.Clamp(box.H*0.26, 16, 44)
	s.figure(box.CutBottom(label, 0).Centre(), lang.Number(step.Taken()), label*0.9, s.f.Theme.Text)
	across, cell := 1, 0.0
	for try := 1; try <= s.rules.Max; try++ {
		if fits := min(box.W/float64(try), box.H/float64(geom.Rows(s.rules.Max, try))); fits > cell*1.3 {
			across, cell = try, fits
		}
	}
	across = min(across, step.Taken())
	rows := geom.Rows(step.Taken(), across)
	bed := box.At(0.5, 1).Move(0, -cell*float64(rows)/2).Box(cell*float64(across), cell*float64(rows))
	s.f.Gradient(bed, cell/2, takerColour(step.Seat), takerColour(step.Seat).Lit(0.8))
	for i := range step.Taken() {
		s.drawPiece(bed.Cell(i, across, rows, 0).Centre(), cell*0.8, step.From-i)
	}
}

// linkHabit draws the sign of the robot's habit at the last of some steps, if that step kept to it.
func (s onePileScene) linkHabit(column, box geom.Rect, gap float64, steps []engine.Step) {
	last, ink := len(steps)-1, s.f.Theme.Accent
	took, size := steps[last].Taken(), min(gap*0.8, column.W*0.4)
	switch level, takes := s.rules.Level, takesOf(s.rules); {
	case level == engine.Mimi && last > 0 && took == steps[last-1].Taken():
		s.f.Outline(column.Inset(3, 0), min(column.W*0.2, 18), 2, ink)
		s.figure(column.Centre(), lang.Raw("="), gap, ink)
	case level == engine.Gobble && took == s.rules.Max:
		s.f.Outline(box.Inset(3, 2), min(column.W*0.2, 18), 2, ink)
		if last >= 2 && steps[last-2].Taken() == took {
			s.f.Mark(canvas.Disc, box.At(0, 0.5).Square(max(size*0.8, 16)), ink, canvas.Look{})
			s.figure(box.At(0, 0.5), lang.Raw("="), size*0.7, s.f.Theme.OnLit)
		}
	case level == engine.Tick && took == takes[last/2%len(takes)]:
		run := float64(last / 2 % len(takes))
		if took == s.rules.Max {
			box.X, box.W = box.X-run*box.W, (run+1)*box.W
			s.f.Outline(box.Inset(3, 2), min(column.W*0.2, 18), 2, ink)
		} else {
			s.drawArrowhead(box.At(0.97, 0.5), 0, size*0.6, ink)
		}
	case robot(s.rules, engine.Computer) == robots.Echo && last > 0 && took+steps[last-1].Taken() == s.rules.Max+1:
		s.f.Outline(column.Inset(3, 0), min(column.W*0.2, 18), 2, ink)
		s.drawTerms(column.Centre(), size, []term{{lang.Raw("="), s.f.Theme.Text}, {lang.Number(s.rules.Max + 1), ink}})
	}
}
