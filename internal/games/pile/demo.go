package pile

import (
	"math"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/games/game"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
	"lastone/sprites"
)

// A demo is a row of pieces between two players. Each take is drawn to its player's side and stays there with its
// number, so that the last picture tells the whole game.
type demo struct {
	turns  []demoTurn
	bomb   bool
	cell   float64
	badge  float64     // the size of a number's disc
	groups []geom.Rect // where each beat's pieces lie
	trays  []geom.Rect
	left   geom.Point // between the players' tokens
	end    geom.Rect  // for the prize or the bomb
}

const (
	demoStart  = 0.3
	demoEnding = 1.5
)

func newDemo(r geom.Rect, rules engine.Rules) demo {
	const between, trayRoom = 0.3, 0.9
	d := demo{turns: demoTurns(rules), bomb: rules.Game == engine.Bomb}
	order, cells := []int{0, 1, 2, 3}, 0.0
	if rules.Piles != nil { // the players go to and fro between two trays
		order, cells = []int{2, 1, 0, 3}, trayRoom*1.6
	}
	for _, b := range d.turns {
		cells += float64(b.take) + between
	}
	d.badge = geom.Clamp(r.H*0.2, 21, 32)
	ending := min(r.H*0.62, r.W*0.2)
	d.cell = max(min((r.W-ending-d.badge*1.4)/cells, (r.H-2*d.badge)/2.3), 1)
	r = r.Within(cells*d.cell+ending+d.badge*1.4, r.H)
	d.left, d.end = r.CutLeft(d.badge, d.badge*0.4).Centre(), r.CutRight(ending, 0)
	d.groups = make([]geom.Rect, len(order))
	for place, i := range order {
		if rules.Piles != nil && place%2 == 0 {
			r.CutLeft(d.cell*trayRoom*(0.3+0.35*float64(place)), 0)
			width := (float64(d.turns[i].take+d.turns[order[place+1]].take) + between) * d.cell
			d.trays = append(d.trays, r.At(0, 0.5).Move(width/2, 0).Box(width+d.cell*0.75, d.cell*2.15))
		}
		width := float64(d.turns[i].take) * d.cell
		d.groups[i] = r.CutLeft(width, between*d.cell).Centre().Box(width, d.cell)
	}
	return d
}

// lane is how far below the row a turn's side lies. The sides alternate.
func (d demo) lane(turn int) float64 {
	return float64(1-2*(turn%2)) * (d.cell*1.1 + d.badge/2)
}

func drawDemo(f *ui.Frame, r geom.Rect, rules engine.Rules, time float64) {
	d := newDemo(r, rules)
	d.play(f, time)
	for turn, b := range d.turns[:2] {
		table.DrawToken(f, b.seat, d.left.Move(0, d.lane(turn)), d.badge, 0)
	}
}

// play draws the takes and the ending.
func (d demo) play(f *ui.Frame, time float64) {
	for i, tray := range d.trays {
		drawTray(f, tray, d.cell*0.5, max(d.cell*0.135, 2.5), i)
	}
	// A forbidden try takes as long as a turn.
	turns := len(d.turns) + min(d.turns[1].tried, 1) + len(d.trays)/2
	turn := (time - demoStart) / (game.DemoTime - demoStart - demoEnding) * float64(turns)
	var refusals []func()
	if d.trays != nil {
		across, age := d.trays[0].At(1, 0.5).Towards(d.trays[1].At(0, 0.5), 0.5), turn
		refusals = append(refusals, func() { d.drawRefused(f, across.Box(d.cell*3.5, d.cell), age) })
		turn--
	}
	for i, b := range d.turns {
		if group, age := d.groups[i], turn; b.tried > 0 {
			d.drawTried(f, group.Centre().Move(-d.badge*1.15, d.lane(i)), b, age)
			group.W = float64(b.tried) * d.cell
			refusals = append(refusals, func() { d.drawRefused(f, group, age) })
			turn--
		}
		d.drawTake(f, i, turn)
		turn--
	}
	for _, draw := range refusals { // over the pieces of later turns too
		draw()
	}
	d.drawEnding(f, time-(game.DemoTime-demoEnding))
}

// drawTake shows a turn's pieces at an age in turns.
func (d demo) drawTake(f *ui.Frame, i int, age float64) {
	b, shown := d.turns[i], anim.Span(age, 0, 0.3)
	colour := pixels.Seat(int(b.seat))
	group := d.groups[i].Move(0, math.Copysign(d.cell*0.36, d.lane(i))*anim.InOut(anim.Span(age, 0.25, 0.5)))
	band := group.Inset(-d.cell*0.08, -d.cell*0.08)
	f.Fill(band, band.H/2, colour.Alpha(0.45*shown))
	f.Outline(band, band.H/2, 2, colour.Alpha(shown))
	for j := range b.take {
		one := piece{index: i*3 + j, at: group.Cell(j, b.take, 1, 0).Centre(), size: d.cell * pieceSize}
		one.jewelled = i == len(d.turns)-1 && j == b.take-1
		if d.bomb {
			drawPebble(f, one)
		} else {
			drawCoin(f, one)
		}
	}
	if age > 0 {
		d.drawNumber(f, d.groups[i].Centre().Move(0, d.lane(i)), b.take, colour.Colour())
	}
}

func (d demo) drawNumber(f *ui.Frame, at geom.Point, n int, colour pixels.Colour) {
	f.Mark(canvas.Disc, at.Square(d.badge), f.Theme.OnCap, canvas.Look{})
	f.Outline(at.Square(d.badge), d.badge/2, 2, colour)
	f.Text(at.Square(d.badge), lang.Number(n),
		ui.Type{Size: max(math.Floor(d.badge*0.62), ui.SmallestText), Weight: fonts.Bold, Align: ui.Centre})
}

// drawTried leaves a forbidden number with a cross on it.
func (d demo) drawTried(f *ui.Frame, at geom.Point, b demoTurn, age float64) {
	if age > 0 {
		d.drawNumber(f, at, b.tried, f.Theme.Warning)
		corner := at.Move(-d.badge*0.42, -d.badge*0.36).Square(d.badge * 0.7)
		f.Mark(canvas.Disc, corner, f.Theme.Warning, canvas.Look{})
		f.Mark(canvas.Cross, corner.Inset(corner.W*0.14, corner.W*0.14), f.Theme.OnCap, canvas.Look{})
	}
}

// drawRefused rings some pieces for a turn, and crosses them out.
func (d demo) drawRefused(f *ui.Frame, group geom.Rect, age float64) {
	shown := min(anim.Span(age, 0, 0.15), 1-anim.Span(age, 0.9, 0.15))
	band := group.Inset(-d.cell*0.12, -d.cell*0.12)
	if !f.ReducedMotion {
		band = band.Move(d.cell*0.12*anim.Wobble(anim.Span(age, 0.2, 0.7), 2), 0)
	}
	f.Fill(band, band.H/2, pixels.Black.Alpha(0.55*shown))
	f.Outline(band, band.H/2, 2, f.Theme.Warning.Alpha(shown))
	f.Mark(canvas.Cross, band.Centre().Square(d.cell*1.2), f.Theme.Warning.Alpha(shown), canvas.Look{})
}

// drawEnding shows what the last piece brings its taker, at a time after it is taken.
func (d demo) drawEnding(f *ui.Frame, time float64) {
	const demoTurn = 0.45
	last, size, centre := len(d.turns)-1, d.end.W, d.end.Centre()
	switch seat := d.turns[last].seat; {
	case !d.bomb && time > 0:
		share := anim.Out(anim.Span(time, 0, demoTurn))
		table.DrawToken(f, seat, centre.Move(0, size*0.45), size*0.45, 0)
		drawPrize(f, d.groups[last].Centre().Towards(centre.Move(0, -size*0.16), share), anim.Mix(d.cell, size*0.66, share))
	case !d.bomb:
	case time < demoTurn:
		drawSwollenBomb(f, centre.Move(-size*0.1, 0), size*0.66, 0.8, anim.Span(time, 0, demoTurn), time)
	default:
		drawBang(f, centre, size, 1.15*anim.Overshoot(anim.Span(time, demoTurn, 0.25)), 0)
		table.DrawToken(f, seat, centre, size*0.42, 0)
		f.Sprite(sprites.Soot, 0, centre.Move(size*0.04, size*0.04).Square(size*0.5), canvas.Look{Fade: 0.15})
	}
}
