package race

import (
	"math"
	"slices"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/gfx/boardart"
	"lastone/internal/gfx/dieshape"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
)

const (
	demoStart    = 8
	demoRollTime = 1.5
)

// demoRolls go down, are thrown back, and land on 1. Each is as it stands at a time.
func demoRolls(rules engine.Rules, time float64) []roll {
	var rolls []roll
	for i, step := range []engine.Step{
		{Faces: 8, Number: 6, From: demoStart, To: 2},
		{Faces: 6, Number: 3, From: 2, To: 5},
		{Faces: 4, Number: 4, From: 5, To: 1},
	} {
		t := timing{picked: 0.15, thrown: 0.45, landed: 0.75, setOff: 0.85, arrived: 1.35}
		if !picks(rules) {
			step.Faces, t.thrown, t.landed, t.setOff = max(rules.Faces, 6), 0.1, 0.5, 0.7
		}
		if step.Added() {
			t.setOff, t.arrived = t.landed+wobbleTime, 1.4
		}
		rolls = append(rolls, roll{step, t, time - demoRollTime*float64(i)})
	}
	return rolls
}

// drawDemo plays three rolls on a short road. Their sums stay, so that the last picture holds the whole rule.
func drawDemo(f *ui.Frame, r geom.Rect, rules engine.Rules, time float64) {
	r = r.Within(r.H*4, r.W*0.42)
	cards, rolls := r.CutBottom(r.H*0.33, r.H*0.03), demoRolls(rules, time)
	now := rolls[min(max(int(time/demoRollTime), 0), len(rolls)-1)]
	pitch := r.W / (demoStart + 0.5)
	stone := min(pitch*0.8, r.H*0.44)
	way := road{rules: engine.Rules{Start: demoStart, Dice: []int{4, 6, 8}}, stone: stone, course: boardart.Course{
		Squares: demoStart, Columns: demoStart, Pitch: geom.Pt(pitch, stone*2), Bend: stone / 2,
		Goal: r.At(0.5, 1).Move(pitch*(demoStart-1)/2, -stone*0.78),
	}}
	var lit reach
	if picks(rules) && now.now >= now.picked && now.now < now.arrived {
		lit = newReach(engine.State{Players: []engine.Player{{Points: now.From}}}, now.Faces)
	}
	way.draw(f, lit)
	points := now.points(f)
	way.mark(f, int(math.Round(points)), 0, table.Tokens{}.Colour(0).Colour())
	foot, size := way.stand([]float64{points}, 0)
	way.drawPiece(f, 0, foot.Add(now.bump(f, way)), size, now.hop(f, way)*size)
	if points == 1 {
		drawCrown(f, foot, size, anim.Span(now.now, now.arrived, crownTime))
	}
	for i, one := range rolls {
		card := cards.Cell(i, len(rolls), 1, cards.W*0.012)
		f.Panel(card)
		switch {
		case one.now < 0:
		case picks(rules) && one.now < one.thrown:
			drawDemoPick(f, card, way.rules, one)
		default:
			drawDemoRoll(f, card, way.rules, one, picks(rules))
		}
	}
}

func drawDemoPick(f *ui.Frame, card geom.Rect, tray engine.Rules, r roll) {
	for i, faces := range tray.Dice {
		cell, die := card.Inset(4, 3).Cell(i, len(tray.Dice), 1, 0), solid{faces, trayColour(i, len(tray.Dice))}
		if faces == r.Faces && r.now >= r.picked {
			f.Outline(cell, 6, 2, f.Theme.Text)
		}
		die.drawAtRest(f, faces, cell.Centre(), min(cell.W, cell.H)*0.42)
	}
}

func drawDemoRoll(f *ui.Frame, card geom.Rect, tray engine.Rules, r roll, picked bool) {
	body, room := red, card.Inset(card.W*0.03, 0)
	if picked {
		body = trayColour(slices.Index(tray.Dice, r.Faces), len(tray.Dice))
	}
	die, spot := solid{r.Faces, body}, room.CutLeft(min(card.H*0.9, card.W*0.25), 0)
	pose, share := die.shape(f).Rest(r.Number), anim.Span(r.now, r.thrown, r.landed-r.thrown)
	if share < 1 && !f.ReducedMotion {
		pose = dieshape.Tumble(die.shape(f).Rest(die.faces), pose, share, 1)
	}
	drawDie(f, die, pose, r.Number, spot.Centre(), spot.W*0.52, anim.Arc(share)*spot.W*0.4)
	if r.now < r.landed {
		return
	}
	style := ui.Type{
		Size: max(math.Floor(room.W*0.19), ui.SmallestText), Weight: fonts.Bold, Colour: f.Theme.Good, Align: ui.Centre,
	}
	if r.Added() {
		style.Colour = f.Theme.Warning
	}
	f.Text(room, f.FirstFitting(room.W, style, r.sum(), lang.Raw(change(r.Step))), style)
}
