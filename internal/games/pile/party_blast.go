package pile

import (
	"math"
	"slices"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
	"lastone/internal/ui/sound"
	"lastone/sprites"
)

// The times after a party's bang, in seconds.
const (
	aftermathTime = 2.3
	newBombTime   = 0.35 // from the new bomb's drop to the first pebble's
	refillGap     = 0.075
)

// Script follows the take of the last pebble with the bomb's stunt, the bang and the refill.
func (b *partyBoard) Script(step engine.Step) anim.Script {
	if step.To > 0 {
		return b.bombBoard.Script(step)
	}
	script := b.takeScript(step, sound.Knock)
	b.stunt.cue(&script, script.Length)
	script.Length += windUpTime
	script.Play(script.Length, sound.Kaboom)
	script.Say(script.Length, isOut(b.rules, step.Seat))
	script.Length += aftermathTime
	if step.Refill == 0 {
		return script
	}
	script.Say(script.Length, lang.T("party.refilled"))
	script.Play(script.Length+table.DropTime*anim.DropLands, sound.Hop)
	script.Length += newBombTime
	for range step.Refill {
		script.Play(script.Length+table.DropTime*anim.DropLands, sound.Knock)
		script.Length += refillGap
	}
	script.Length += table.DropTime
	return script
}

// sinceLanding is the time since the last pebble of a round reached its taker, which is negative before that.
func (b *partyBoard) sinceLanding(s table.Snapshot) float64 {
	if !s.Moving || s.Step.To > 0 {
		return math.Inf(-1)
	}
	return s.Time - b.takeTime(s.Step)
}

// drawExplosion shows the wind-up and the bang. With reduced motion they are two still pictures in the box.
func (b *partyBoard) drawExplosion(f *ui.Frame, s table.Snapshot, at *table.Places, time float64) {
	box, floor := b.drawEmptyBox(f, s, at)
	victim, decoy, blast := s.Step.Seat, nextIn(s.State, s.Step.Seat), time-windUpTime
	figure := at.Figures[victim]
	run := bombRun{
		home: bombPlace(floor), victim: figure.At(0.5, 0.35), decoy: at.Figures[decoy].Centre(), size: bombSize(floor),
	}
	run.ceiling = f.Safe.Y - run.size*1.5
	for seat, player := range s.State.Players {
		if !player.Out {
			at.Acts[seat].Duck = b.stunt.duck(time, engine.Seat(seat) == decoy)
		}
	}
	if blast < 0 {
		at.Acts[victim].Dread = true
		b.drawPurses(f, s, at)
		at.Over = func() { b.drawWindUp(f, run, figure, time) }
		return
	}
	at.Acts[victim] = table.Act{Blown: blast + 1e-6}
	at.Over = func() {
		size := geom.Clamp(min(at.Room.W, at.Room.H)*0.36, 90, 200)
		if f.ReducedMotion {
			drawBoom(f, box.At(0.5, 0.4), min(size, box.H*0.6), 1, 0)
		} else {
			drawPartyBlast(f, at.Room, figure.Centre(), size, blast, int(b.stunt))
		}
		if blast > 0.8 || f.ReducedMotion {
			drawVerdict(f, at.Board, box, isOut(b.rules, victim), blast-0.8)
		}
	}
}

func (b *partyBoard) drawWindUp(f *ui.Frame, run bombRun, figure geom.Rect, time float64) {
	doom := anim.Span(time, arriveTime-0.1, windUpTime-arriveTime+0.1)
	if f.ReducedMotion {
		drawBomb(f, run.home, run.size, 0.15, 0)
		return
	}
	place := b.stunt.place(run, time)
	if b.stunt.isOut(time) {
		table.CastShadow(f, place, run.size*0.9, 0, 0)
		f.Sprite(sprites.Bomb, 0, place.Square(run.size), canvas.Look{})
		wisp := anim.Span(time, hushTime, relightTime-hushTime)
		drawSmoke(f, 0, place.Move(run.size*0.34, -run.size*(0.52+0.4*wisp)), run.size, 0.25+0.3*wisp,
			canvas.Look{Fade: wisp})
		return
	}
	if mark := anim.Span(time, hushTime+0.4, 0.6); b.stunt == soaring && mark > 0 && time < arriveTime {
		for _, ring := range []float64{1, 0.55} {
			scale := ring * (1.9 - 0.9*anim.Out(mark))
			f.Mark(canvas.Ring, figure, f.Theme.Warning.Alpha(mark), canvas.Look{}.Scaled(scale, scale))
		}
	}
	// It beats twice, like a heart, while everyone holds their breath.
	beat := anim.Arc(anim.Span(time, 0, 0.2)) + anim.Arc(anim.Span(time, 0.24, 0.2))
	drawSwollenBomb(f, place, run.size, anim.Mix(0.5, 0.2, time/windUpTime), max(doom, 0.42*beat), time)
}

// drawPartyBlast is the bang on a player, with a ring of air, flying pebbles and its own word. The kind varies it.
func drawPartyBlast(f *ui.Frame, room geom.Rect, at geom.Point, size, time float64, kind int) {
	if time >= blastTime {
		return
	}
	jolt(f, size*1.3, time)
	if wave := anim.Span(time, 0, 0.45); wave < 1 {
		scale := 1 + 4*anim.Out(wave)
		f.Mark(canvas.Ring, at.Square(size), pixels.Hex(0xffe9b0).Alpha(0.8*(1-wave)),
			canvas.Look{Coarse: true}.Scaled(scale, scale))
	}
	drawBlast(f, at, size*0.85, time)
	inwards := room.Centre().Sub(at).Angle()
	for i := range 16 {
		life := anim.Span(time, 0, 1+0.45*pixels.Hash(i, kind))
		way := geom.Polar(size*(1.2+3*pixels.Hash(i, kind+7)), inwards+(pixels.Hash(i, kind+13)-0.5)*3.6)
		drawPebble(f, piece{
			index: i, at: at.Add(way.Mul(1 - (1-life)*(1-life))), size: size * 0.22, spin: 2 * life,
			height: size * 0.7 * anim.Drop(0.12+0.88*life) * min(life*6, 1), fade: anim.Span(life, 0.85, 0.15),
		})
	}
	if shown := anim.Span(time, 0.04, 0.22); shown > 0 && time < 0.85 {
		inside := room.Inset(min(size*0.9, room.W/2), min(size*0.55, room.H/2))
		word := at.Towards(room.Centre(), 0.3*anim.Out(shown)+0.2*time)
		word = geom.Pt(geom.Clamp(word.X, inside.X, inside.Right()), geom.Clamp(word.Y, inside.Y, inside.Bottom()))
		drawBoom(f, word, size, anim.Overshoot(shown)*(1-anim.InOut(anim.Span(time, 0.7, 0.15))), 0.14*(float64(kind)-1.5))
	}
}

// drawBoom is a comic's star with the word on it.
func drawBoom(f *ui.Frame, at geom.Point, size, scale, angle float64) {
	drawBang(f, at, size, 2.3*scale, 0)
	word, style := lang.T("party.boom"), ui.Type{Size: math.Round(size * 0.4), Weight: fonts.Bold}
	scale *= min(size*1.4/f.Width(word, style), 1.3)
	for _, layer := range []struct {
		offset float64
		ink    pixels.Hex
	}{{size * 0.022, 0x3a0d08}, {0, 0xe0261a}} {
		plane := canvas.Plane{
			Centre: at.Move(layer.offset, layer.offset), Right: geom.Polar(scale, angle),
			Down: geom.Polar(scale, angle+math.Pi/2),
		}
		f.SlantLetters(f.Words.Written(word), fonts.Style{Weight: style.Weight, Size: style.Size}, plane, layer.ink.Colour())
	}
}

// drawVerdict says who is out, on a panel at the foot of the box.
func drawVerdict(f *ui.Frame, board, box geom.Rect, text lang.Text, age float64) {
	style := ui.Type{Size: f.Pick(40, 28, 20), Weight: fonts.Bold, Colour: f.Theme.Accent, Align: ui.Centre, Elides: true}
	pad := style.Size * 0.5
	width := min(f.Width(text, style)+2*pad+2, board.W)
	height := min(f.Height(text, style, width-2*pad), 2*style.Leading()) + pad
	panel := geom.Rect{X: board.Centre().X - width/2, Y: box.Bottom() - height - box.H*0.1, W: width, H: height}
	if !f.ReducedMotion {
		panel.Y += 20 * (1 - anim.Overshoot(anim.Span(age, 0, 0.3)))
	}
	f.Overlay(panel)
	f.Wrapped(panel.Inset(pad, 2), text, style)
}

// drawRefill drops a new bomb into the box, and then the next round's pebbles one by one.
func (b *partyBoard) drawRefill(f *ui.Frame, s table.Snapshot, at *table.Places, time float64) {
	s.State, s.Moving = s.History.StateAt(s.Shown+1), false
	next := b.bombBoard
	next.rules = withFilling(b.rules, s.State)
	counted := s
	counted.State.Left = min(int(math.Ceil(max(time-newBombTime-table.DropTime*anim.DropLands, 0)/refillGap)), s.State.Left)
	box := next.placeBox(f, counted, at.Board, nil)
	drawBox(f, box)
	bomb, size, piles := next.layOut(f, s, box, nil)
	if !f.ReducedMotion {
		bomb.Y -= size * 0.9 * anim.Drop(anim.Span(time, 0, table.DropTime))
	}
	drawBomb(f, bomb, size, 1, s.Flicker(f))
	at.Over = func() {
		for i, one := range slices.Concat(piles...) {
			if fall := anim.Span(time, newBombTime+refillGap*float64(i), table.DropTime); fall > 0 {
				b.paint(f, one.dropped(f, fall))
			}
		}
	}
}
