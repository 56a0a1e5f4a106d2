package pile

import (
	"cmp"
	"math"
	"slices"

	"lastone/engine"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
	"lastone/internal/ui/sound"
	"lastone/sprites"
)

// bombBoard scatters pebbles round a bomb in a wooden box. Several piles lie in compartments beside it.
type bombBoard struct{ board }

const (
	lidTime  = 0.45
	beatTime = 0.6 // from the last pebble's landing to the bang
)

func (*bombBoard) Opening() anim.Script {
	script := anim.Script{Length: lidTime + dealTime + table.DropTime}
	script.Play(lidTime*0.8, sound.Knock)
	script.Play(lidTime+table.DropTime*anim.DropLands, sound.Rattle)
	script.Play(script.Length, sound.Fuse)
	return script
}

func (b *bombBoard) Script(step engine.Step) anim.Script {
	script := b.takeScript(step, sound.Knock)
	script.Play(b.leaves(step, 0), sound.Fuse)
	if step.To > 0 {
		return script
	}
	script.Play(script.Length, sound.Fuse)
	script.Play(script.Length+beatTime, sound.Boom)
	script.Length += beatTime + blastTime
	return script
}

// blastAge is the time since the bang, which is negative before it.
func blastAge(s table.Snapshot) float64 {
	switch {
	case s.Moving && s.Step.To == 0:
		return s.Time - (s.Length - blastTime)
	case s.State.Over():
		return blastTime
	default:
		return math.Inf(-1)
	}
}

func bombSize(floor geom.Rect) float64 { return min(floor.H*0.58, floor.W*0.42) }

func bombPlace(floor geom.Rect) geom.Point { return floor.Centre().Move(0, floor.H*0.04) }

// A scattering is some pebbles on a floor.
type scattering struct {
	floor geom.Rect
	slots int
}

// arrange finds the widest honeycomb that holds every pebble clear of the bomb and its fuse.
func (s scattering) arrange() arrangement {
	floor := s.floor.Centre().Box(max(s.floor.W, 16), max(s.floor.H, 16)) // no honeycomb fits in nothing
	bomb, size := bombPlace(floor), bombSize(floor)
	var spots []geom.Point
	cell := max(min(floor.W, floor.H)*0.27, 1)
	for ; len(spots) < s.slots; cell *= 0.98 {
		spots = slices.DeleteFunc(honeycomb(floor, cell), func(p geom.Point) bool {
			return cell > 2 && (p.Sub(bomb).Len() < size*0.42+cell*0.46 ||
				pixels.Segment(p, bomb.Move(size*0.3, -size*0.48), bomb.Move(size*0.62, -size*0.52)) < size*0.05+cell*0.42)
		})
	}
	slices.SortFunc(spots, func(p, q geom.Point) int { return cmp.Compare(p.Sub(bomb).Len(), q.Sub(bomb).Len()) })
	spots = spots[:s.slots]
	// The box empties in a spiral, so that the pebbles of one take lie together and the rest stay round the bomb.
	hour := func(p geom.Point) float64 { return geom.Pt(p.Y-bomb.Y, bomb.X-p.X).Angle() }
	inner := geom.Rows(s.slots, 3)
	for _, ring := range [][]geom.Point{spots[:inner], spots[inner:]} {
		slices.SortFunc(ring, func(p, q geom.Point) int { return cmp.Compare(hour(q), hour(p)) })
	}
	for i := range spots {
		spots[i] = spots[i].Add(geom.Polar(cell*0.07, pixels.Hash(i, 5)*2*math.Pi))
	}
	return arrangement{places: spots, size: cell * 0.88}
}

func honeycomb(r geom.Rect, cell float64) []geom.Point {
	columns, rows := max(int(r.W/cell), 1), max(int((r.H-cell)/(cell*0.88))+1, 1)
	inner := r.Inset(cell/2, cell/2)
	var spots []geom.Point
	for row := range rows {
		for column := range columns - row%2 {
			spots = append(spots, inner.At((float64(column)+float64(row%2)/2)/float64(max(columns-1, 1)),
				float64(row)/float64(max(rows-1, 1))))
		}
	}
	return spots
}

// placeBox shows what goes above or below the box, and returns the room for that.
func (b *bombBoard) placeBox(f *ui.Frame, s table.Snapshot, area geom.Rect, control table.Controller) geom.Rect {
	if b.rules.Piles != nil {
		drawPileKeys(f, &area, control)
		return area.Inset(0, area.H*0.01).Within(860, min(area.W*1.5, 560))
	}
	b.drawCount(f, s, &area)
	area.CutBottom(area.H*0.02, 0)
	return area.Within(min(area.H*2.6, max(area.H*1.85, 320), 720), min(area.W*1.15, 460))
}

// cutBombCompartment takes the bomb's own compartment off the floor, and returns the bomb's place and size in it.
func cutBombCompartment(floor *geom.Rect) (geom.Point, float64) {
	if floor.H > 0.9*floor.W {
		berth := floor.CutTop(floor.H*0.27, 0)
		return berth.At(0.5, 0.6), berth.H * 0.72
	}
	berth := floor.CutLeft(min(floor.W*0.21, floor.H*0.6), 0)
	return berth.At(0.4, 0.55), berth.W * 0.72
}

func rimOf(box geom.Rect) float64 { return 0.075 * min(box.W, box.H) }

func floorOf(box geom.Rect) geom.Rect {
	rim := rimOf(box)
	return box.Inset(rim*1.25, rim*1.5).Move(0, -rim/4)
}

func drawBox(f *ui.Frame, box geom.Rect) {
	rim := rimOf(box)
	f.Shadow(box.Move(rim*0.2, rim*0.45), rim, 14, pixels.Black.Alpha(0.5))
	f.Sprite(sprites.Box, 0, box, canvas.Look{})
}

// layOut shows any compartments in the box, and returns where the bomb and the pebbles lie.
func (b *bombBoard) layOut(
	f *ui.Frame, s table.Snapshot, box geom.Rect, control table.Controller,
) (bomb geom.Point, size float64, piles [][]piece) {
	floor := floorOf(box)
	if b.rules.Piles == nil {
		pebbles := ui.Memo(f, scattering{floor, b.rules.Pile}, scattering.arrange).lying(s.State.Left)
		return bombPlace(floor), bombSize(floor), [][]piece{pebbles}
	}
	floor = floor.Inset(0, -rimOf(box)*0.3)
	bomb, size = cutBombCompartment(&floor)
	return bomb, size, b.drawTrays(f, s, floor, 0.3, control)
}

func (b *bombBoard) Draw(f *ui.Frame, s table.Snapshot, at *table.Places, control table.Controller) {
	pictured := b.drawPattern(f, s, at, control)
	if pictured {
		return
	}
	box := b.placeBox(f, s, at.Board, control)
	floor, blast := floorOf(box), blastAge(s)
	at.Flinch = flinch(blast)
	if blast >= 0 {
		b.drawPurses(f, s, at)
		drawWreck(f, s, at, box, bombSize(floor), blast)
		return
	}
	drawBox(f, box)
	b.drawPurses(f, s, at)

	bomb, size, piles := b.layOut(f, s, box, control)
	doom := anim.Span(blast, -fuseRaceTime, fuseRaceTime)
	if !f.ReducedMotion { // from a compartment, it hops to the middle
		bomb = bomb.Towards(bombPlace(floor), anim.InOut(doom))
	}
	b.drawLitBomb(f, s, bomb, size, doom)
	lid := anim.Span(s.Dealing, 0.08, lidTime)
	s.Dealing -= lidTime
	b.drawPieces(f, s, at, piles, control)
	drawLid(f, box, lid)
}

// fuseRaceTime is how long the fuse races before the bang.
const fuseRaceTime = beatTime + flightTime*0.6

// flinch rises as the fuse races, and falls as the smoke clears.
func flinch(blast float64) float64 {
	return anim.InOut(anim.Span(blast, -fuseRaceTime, 0.3)) - anim.InOut(anim.Span(blast, 0.6, 0.5))
}

// drawWreck shows the box at a time after the bang, and for good.
func drawWreck(f *ui.Frame, s table.Snapshot, at *table.Places, box geom.Rect, size, blast float64) {
	at.Soot[s.History.Step(s.History.Len()-1).Seat], at.ResultShare = anim.Span(blast, 0.05, 0.25), 0
	drawCrater(f, box, size)
	drawPlanks(f, box, blast)
	if blast < blastTime {
		jolt(f, size, blast)
		drawBlast(f, box.Centre(), size, blast)
	}
}

func (b *bombBoard) drawLitBomb(f *ui.Frame, s table.Snapshot, at geom.Point, size, doom float64) {
	left, flicker := s.State.Left-b.landed(s), s.Flicker(f)
	fuse := float64(left) / float64(b.rules.Pile)
	tremble := size * 0.03 * (1 - anim.Out(fuse))
	at = at.Move(tremble*math.Sin(flicker*47), tremble*0.4*math.Sin(flicker*61))
	drawSwollenBomb(f, at, size, 0.5+0.5*fuse, doom, flicker)
}

// drawLid swings the lid up about its far edge, until only that edge is seen.
func drawLid(f *ui.Frame, box geom.Rect, open float64) {
	switch {
	case open >= 1:
	case f.ReducedMotion:
		f.Sprite(sprites.Lid, 0, box, canvas.Look{Fade: open})
	default:
		angle := anim.InOut(open) * math.Pi * 0.56
		length := math.Cos(angle)
		look := canvas.Look{
			Tint: pixels.White.Colour().Lit(1 - 0.45*math.Sin(angle)), Fade: anim.Span(open, 0.8, 0.2), Coarse: true,
		}
		f.Sprite(sprites.Lid, 0, box.Move(0, box.H*(length-1)/2), look.Scaled(1+0.05*math.Sin(angle), length))
	}
}
