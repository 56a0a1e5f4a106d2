package pile

import (
	"math"
	"slices"

	"lastone/engine"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/ui/anim"
)

// fibonacciRun lists the Fibonacci numbers for as long as they are the traps, which the largest take puts an end to.
// From the limit on they are not. Both leave out the bomb's last pebble.
func (p onePilePicture) fibonacciRun() (run []int, limit int) {
	run = []int{1, 2}
	for limit = 3; limit+p.spare() <= engine.MaxPile; limit++ {
		due := limit == run[len(run)-1]+run[len(run)-2]
		if due != p.isTrap(limit+p.spare()) {
			break
		}
		if due {
			run = append(run, limit)
		}
	}
	return run, limit
}

// fibonacciParts splits a count into the run's numbers, in the order of taking. It is nil beyond the run.
func (p onePilePicture) fibonacciParts(count int) (parts []int) {
	run, limit := p.fibonacciRun()
	count -= p.spare()
	if count >= limit || count < 0 {
		return nil
	}
	parts = slices.Repeat([]int{1}, p.spare())
	for _, part := range slices.Backward(run) {
		if part <= count {
			parts, count = append(parts, part), count-part
		}
	}
	slices.Reverse(parts)
	return parts
}

// trueParts gives a position's parts only if they tell the truth: taking the smallest wins, or else nothing does.
func (p onePilePicture) trueParts(state engine.State) []int {
	parts, winning := p.fibonacciParts(state.Left), p.solver.Winning(state)
	if len(parts) == 0 {
		return nil
	}
	if slices.Contains(winning, engine.Move{Take: parts[0]}) ||
		len(winning) == 0 && !slices.Contains(p.fittingTakes(state), parts[0]) {
		return parts
	}
	return nil
}

// partedSpread lays out the pile in its parts, each a block with its size beneath.
func (s onePileScene) partedSpread(area geom.Rect, parts []int) spread {
	const margin = 0.8
	label := math.Floor(geom.Clamp(area.H*0.26, 22, 56))
	var rows int
	var cell, width float64
	for try := 1; try <= 4; try++ {
		wide := 0.0
		for _, part := range parts {
			wide += float64(geom.Rows(part, try)) + margin
		}
		if fits := min(area.W/wide, (area.H-label-4)/(float64(try)+0.3), largestCell*0.8); try == 1 || fits > cell*1.1 {
			rows, cell, width = try, max(fits, 0), wide
		}
	}
	row, pieces := area.Within(cell*width, cell*(float64(rows)+0.3)+label+4), spread{cell: cell}
	label = min(label, max(math.Floor(cell*1.3), 22))
	for i, part := range parts {
		across := geom.Rows(part, rows)
		down := geom.Rows(part, across)
		box := row.CutLeft(cell*(float64(across)+margin), 0)
		under := box.CutBottom(label, 4)
		s.drawPartLabel(under.Centre(), label, part)
		if i > 0 && cell >= 22 {
			before := float64(geom.Rows(parts[i-1], rows))
			s.figure(under.At(0, 0.5).Move((float64(across)-before)*cell/4, 0), lang.Raw("+"), label*0.7, s.f.Theme.Text)
		}
		bed := box.At(0.5, 1).Move(0, -cell*(float64(down)/2+0.13)).Box(cell*float64(across), cell*float64(down))
		s.f.Fill(bed.Inset(-cell*0.15, -cell*0.13), cell*0.6, pixels.White.Alpha(0.09))
		s.f.Outline(bed.Inset(-cell*0.15, -cell*0.13), cell*0.6, 2, s.f.Theme.Text)
		for j := range part {
			pieces.places = append(pieces.places, bed.Cell(j, across, down, 0).Centre())
		}
	}
	return pieces
}

func (s onePileScene) drawPartLabel(at geom.Point, size float64, part int) {
	if s.spare() == 0 && s.isTrap(part) {
		s.drawStone(at, size, part, stoneLook{pit: true})
	} else {
		s.figure(at, lang.Number(part), size*0.6, s.f.Theme.Text)
	}
}

// trapSums lists each two traps that make the next, up to the first sum that passes the pile.
func (p onePilePicture) trapSums() (sums [][3]int) {
	run, _ := p.fibonacciRun()
	for i := 3; i < len(run) && p.spare() == 0 && (i < 5 || run[i-1] < p.rules.Pile); i++ {
		sums = append(sums, [...]int{run[i-2], run[i-1], run[i]})
	}
	return sums
}

// explainFibonacci has two traps slide together to make the next, and shows the winner's piles in their parts.
func (s onePileScene) explainFibonacci(area geom.Rect, r replay) {
	var parted []int
	for i, step := range r.steps {
		if parts := s.trueParts(s.view.History.StateAt(i)); step.Seat == r.winner && len(parts) > 1 && parts[0] == step.Taken() {
			parted = append(parted, i)
		}
	}
	sums := s.trapSums()
	if len(sums) > 0 && area.H < 120 {
		s.drawTrapSums(area, sums, r)
		return
	}
	if len(sums) > 0 {
		s.drawTrapSums(area.CutTop(geom.Clamp(area.H*0.19, 42, 84), 6), sums, r)
	}
	if len(parted) == 0 || area.H >= twoPartHeight {
		room := area
		if len(parted) > 0 {
			room = s.cutTrail(&area, 0.34, false)
		}
		t := fitTrail(room, s.rules.Pile, 0, false)
		s.drawStones(t, s.trueLook)
		s.drawReplayedHops(t, r)
	}
	if len(parted) > 1 { // the first pile, and the last if there is room for both
		parted = []int{parted[0], parted[len(parted)-1]}
		if area.H < 200 {
			parted = parted[:1]
		}
	}
	for row, i := range parted {
		if r.share(i-1) == 1 {
			s.drawPartedTake(area.Cell(row, 1, len(parted), 4), r, i)
		}
	}
}

func (s onePileScene) drawTrapSums(area geom.Rect, sums [][3]int, r replay) {
	const wide = 5.2
	sums = sums[:min(len(sums), max(int(area.W/(wide*26)), 1))]
	size := math.Floor(min(area.W/float64(len(sums))/wide, area.H*0.72))
	area = area.Within(size*wide*float64(len(sums)), area.H)
	for i, sum := range sums {
		at, each := area.Cell(i, len(sums), 1, 0).Centre(), 0.6/float64(len(sums))
		share := anim.InOut(anim.Span(r.t, each*float64(i), each))
		s.drawFrame(at.Box(size*(wide-0.25), size*1.36), s.f.Theme.Text.Alpha(0.35))
		made := at.Move(size*1.7, 0)
		for j, part := range sum[:2] {
			from := at.Move(size*1.7*float64(j-1), 0)
			if share > 0 && share < 1 {
				s.drawBareStone(from.Towards(made, share), size, stoneLook{pit: true})
			}
			s.drawStone(from, size, part, stoneLook{pit: true})
			s.figure(from.Move(size*0.85, 0), lang.Raw([...]string{"+", "="}[j]), size*0.6, s.f.Theme.Text)
		}
		if share == 1 {
			s.drawStone(made, size, sum[2], stoneLook{pit: true})
		}
	}
}

// drawPartedTake shows a pile in its parts, of which a player takes the smallest.
func (s onePileScene) drawPartedTake(area geom.Rect, r replay, i int) {
	step, face := r.steps[i], min(area.H*0.6, area.W*0.09)
	area = area.Within(face*2.6+area.H*0.46*float64(step.From+3), area.H)
	s.drawPlayer(area.CutLeft(face, 0).Centre(), face, step.Seat, r.ended())
	s.drawTerms(area.CutLeft(max(face*1.6, 36), 0).Centre(), face*0.6,
		[]term{{lang.Number(step.From), s.f.Theme.Text}, {lang.Raw("="), s.f.Theme.Text}})
	pieces := s.partedSpread(area, s.fibonacciParts(step.From))
	if r.share(i) > 0 {
		s.drawBeds(pieces, step.From, step.To, takerColour(step.Seat))
	}
	for count := 1; count <= step.From; count++ {
		s.drawPiece(pieces.at(count), pieces.cell*0.82, count)
	}
}
