package pile

import (
	"math"
	"slices"

	"lastone/engine"
	"lastone/internal/gfx/geom"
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
	if count -= p.spare(); count >= limit || count < 0 {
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

// partedSpread lays out the pile in its parts, each with its size.
func (s onePileScene) partedSpread(area geom.Rect, parts []int) spread {
	total := 0
	for _, part := range parts {
		total += part
	}
	cell := min(area.W/(float64(total)+0.6*float64(len(parts))), (area.H-22)/2.2, largestCell*0.8)
	label := max(cell*0.8, 22)
	row := area.Within(cell*(float64(total)+0.6*float64(len(parts))), cell*1.3+label+2)
	pieces := spread{cell: cell}
	for _, part := range parts {
		box := row.CutLeft(cell*(float64(part)+0.6), 0)
		s.drawPartLabel(box.CutBottom(label, 2).Centre(), label, part)
		bed := box.Within(cell*float64(part), cell)
		s.drawFrame(bed.Inset(-cell*0.17, -cell*0.13), s.f.Theme.Text)
		for i := range part {
			pieces.places = append(pieces.places, bed.Cell(i, part, 1, 0).Centre())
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
	parted = parted[:min(len(parted), max(int(area.H/66), 1), 3)]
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
	step, face := r.steps[i], min(area.H*0.6, area.W*0.1)
	area = area.Within(face*2.6+area.H*0.46*float64(step.From+2), area.H)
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
