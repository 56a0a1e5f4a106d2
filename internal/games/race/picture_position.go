package race

import (
	"cmp"
	"slices"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/games/game"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/talk"
	"lastone/internal/trick"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
)

// A field is where the pawns of a view are.
type field struct {
	landed  []int
	now     []float64 // between two stones, for one that is on its way
	heights []float64 // in a pawn's own heights
	top     int       // the furthest stone that is needed
}

func fieldOf(view game.View) (all field) {
	for _, player := range view.History.StateAt(view.Shown).Players {
		all.landed, all.now = append(all.landed, player.Points), append(all.now, float64(player.Points))
	}
	all.heights, all.top = make([]float64, len(all.now)), max(slices.Max(all.landed), 2)
	if view.Flight > 0 && view.Shown < view.History.Len() {
		step := view.History.Step(view.Shown)
		all.now[step.Seat] = anim.Mix(float64(step.From), float64(step.To), anim.InOut(view.Flight))
		all.heights[step.Seat], all.top = anim.Arc(view.Flight)*0.4, max(all.top, step.To)
	}
	return all
}

// aside is how many places a pawn stands from the middle of its stone, so that those which share one are side by side.
func (all field) aside(seat engine.Seat) (places float64) {
	for other, points := range all.now {
		if points == all.now[seat] {
			places += float64(cmp.Compare(other, int(seat))) / 2
		}
	}
	return places
}

// drawLanes gives each runner a lane. With aid, the die's faces lie under it.
func drawLanes(f *ui.Frame, area geom.Rect, view game.View, aided bool) {
	rules, all := view.History.Rules(), fieldOf(view)
	die, past, seats := solids(rules)[0], 0, len(all.now)
	if aided {
		past = strip{die: die, points: slices.Min(all.landed)}.past()
	}
	area = area.Within(area.W, float64(seats)*170)
	for seat := range engine.Seat(seats) {
		lane := drawLane(f, area.Cell(int(seat), 1, seats, 6), pixels.Seat(int(seat)))
		drawLaneName(f, lane.CutLeft(geom.Clamp(lane.W*0.13, 52, 110), 4), rules, seat)
		lane.CutRight(leastNumbered, 0)
		var band geom.Rect
		if aided {
			band = lane.CutBottom(lane.H*0.3, 2)
		}
		head := lane.CutTop(lane.H*0.5, 0).H
		row := newStoneRow(lane, all.top, past).naming(all.landed[seat])
		row.draw(f)
		row.drawFlag(f, head*0.75)
		if s := (strip{die: die, points: all.landed[seat]}); aided && s.points > 1 {
			s.draw(f, row, band, float64(die.faces))
			restingDie(f, die)(s.dieBox(row, band))
		}
		drawPawn(f, seat, row.foot(all.now[seat]), head, all.heights[seat]*head)
	}
}

// drawLane tints a lane, and returns the room in it.
func drawLane(f *ui.Frame, lane geom.Rect, colour pixels.Hex) geom.Rect {
	radius := min(lane.H*0.2, 18)
	f.Gradient(lane, radius, colour.Alpha(0.16), colour.Alpha(0.06))
	f.Outline(lane, radius, 1.5, colour.Alpha(0.6))
	return lane.Inset(6, min(lane.H*0.06, 8))
}

func drawLaneName(f *ui.Frame, box geom.Rect, rules engine.Rules, seat engine.Seat) {
	f.Text(box, talk.Name(rules, seat), ui.Type{
		Size: geom.Clamp(box.W*0.24, ui.SmallestText, 24), Weight: fonts.Bold, Align: ui.Centre, Elides: true, Repeats: true,
		Colour: pixels.Seat(int(seat)).To(pixels.White, 0.5),
	})
}

// cutLastRolls takes the bar for the latest rolls from an area.
func cutLastRolls(area *geom.Rect) geom.Rect {
	return area.CutBottom(geom.Clamp(area.H*0.15, 22, 60), geom.Clamp(area.H*0.04, 4, 14))
}

// drawLastRolls shows each seat's latest die and its sum.
func (p picture) drawLastRolls(f *ui.Frame, bar geom.Rect, view game.View) {
	rules := view.History.Rules()
	seats, shown := rules.Seats(), view.Shown
	if view.Flight > 0 {
		shown = min(shown+1, view.History.Len())
	}
	for seat := range engine.Seat(seats) {
		cell := bar.Cell(int(seat), seats, 1, 6).Within(320, bar.H)
		cell = drawLane(f, cell, p.tokens.Colour(seat))
		size := min(cell.H, cell.W/5)
		if face := cell.CutLeft(size, 4); view.Props.Face != nil {
			view.Props.Face(f, face.Centre().Square(size), seat)
		} else {
			drawPawn(f, p.tokens.Of(seat), face.Centre().Move(0, size/2), size, 0)
		}
		style := game.FigureType(cell.H*0.5, f.Theme.Text)
		words := lang.Number(rules.Start)
		for i := max(shown-seats, 0); i < shown; i++ {
			if step := view.History.Step(i); step.Seat == seat {
				die := p.die(step.Faces)
				die.drawAtRest(f, step.Number, cell.CutLeft(size, 2).Centre(), size*dieShare)
				words = f.FirstFitting(cell.W, style, lang.Raw(sum(step)), lang.Number(step.To))
				if step.Added() {
					style.Colour = faceColour(trick.Back).To(pixels.White, 0.3)
				}
			}
		}
		f.Text(cell, words, style)
	}
}

// drawPlainRace is the game's own road.
func (p picture) drawPlainRace(f *ui.Frame, area geom.Rect, view game.View) {
	all := fieldOf(view)
	p.drawLastRolls(f, cutLastRolls(&area), view)
	course := newTrack(view.History.Rules(), len(all.now), area)
	course.draw(f, reach{})
	for seat := range engine.Seat(len(all.now)) {
		course.mark(f, all.landed[seat], seat, pixels.Seat(int(seat)).Colour())
	}
	for seat := engine.Seat(len(all.now) - 1); seat >= 0; seat-- {
		foot, size := course.stand(all.now, seat)
		course.drawPiece(f, seat, foot, size, all.heights[seat]*size)
	}
}

// An aidedRace is the layout of every die from where the next to roll stands.
type aidedRace struct {
	spread
	strips     []strip
	mover      engine.Seat
	showsRolls bool // there is room for the latest rolls
}

func (p picture) layOutAided(area geom.Rect, view game.View) (a aidedRace) {
	rules, all := view.History.Rules(), fieldOf(view)
	a.mover = view.History.StateAt(view.Shown).Turn
	if rules.IsComputer(a.mover) && !p.atTable {
		a.mover = engine.You
	}
	for _, faces := range rules.Dice {
		a.strips = append(a.strips, strip{die: p.die(faces), points: max(all.landed[a.mover], 2)})
	}
	if area.H >= 220 {
		a.showsRolls = true
		cutLastRolls(&area)
	}
	a.spread = newSpread(area, a.strips, max(all.top, rules.Start), 1, all.landed...)
	return a
}

func (p picture) drawAidedRace(f *ui.Frame, area geom.Rect, view game.View) {
	all, layout := fieldOf(view), p.layOutAided(area, view)
	strips := layout.strips
	if layout.showsRolls {
		p.drawLastRolls(f, cutLastRolls(&area), view)
	}
	layout.drawRoad(f, strips)
	if all.landed[layout.mover] > 1 {
		f.Speak(ui.RoleText, area, stripWords(strips))
		for i, s := range strips {
			if band := layout.band(i); s.die.faces == view.Aim.Die {
				f.Outline(layout.frame(i, s), band.H*0.25, 2.5, f.Theme.Text)
			}
			s.draw(f, layout.stoneRow, layout.band(i), float64(s.die.faces))
			restingDie(f, s.die)(s.dieBox(layout.stoneRow, layout.band(i)))
		}
	}
	size := layout.pawnSize()
	for seat := engine.Seat(len(all.now) - 1); seat >= 0; seat-- {
		foot := layout.foot(all.now[seat])
		foot.X += size * 0.72 * all.aside(seat)
		drawPawn(f, p.tokens.Of(seat), foot, size, all.heights[seat]*size)
	}
}
