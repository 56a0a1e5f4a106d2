package pile

import (
	"math"
	"slices"

	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/trick"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
)

// handleStones draws the stones on which a child marks the traps, or steps backwards.
func handleStones(f *ui.Frame, area geom.Rect, handling game.Handling, own pieceDrawer) {
	picture := newOnePilePicture(trick.Traps, handling.Rules, own)
	h := stoneHandling{onePileScene{picture, f, game.View{Props: handling.Props}}, handling}
	if handling.Kind == trick.StepBack {
		h.stepBack(area)
	} else {
		f.FromLeft(area, func() { h.markTraps(area) })
	}
}

type stoneHandling struct {
	onePileScene
	game.Handling
}

// progress is how far the answer to the last number has been shown.
func (h stoneHandling) progress() float64 {
	if h.f.ReducedMotion {
		return 1
	}
	return anim.Span(h.Age, 0, 0.8)
}

// drawCounted takes room, if there is plenty, for the pieces that a stone stands for.
func (h stoneHandling) drawCounted(area *geom.Rect, count int, spare float64) {
	if spare < 56 {
		return
	}
	room := area.CutTop(min(spare, area.H*0.3), 6)
	label := min(room.H, 72)
	pieces := h.heap(room.Inset(label*0.6, 0).Move(label*0.6, 0), count, 60)
	h.figure(geom.Pt(pieces.at(count).X-pieces.cell/2-label*0.6, room.Centre().Y), lang.Number(count), label*0.7, h.f.Theme.Text)
	for i := 1; i <= count; i++ {
		h.drawPiece(pieces.at(i), pieces.cell*0.84, i)
	}
}

// drawHopsFrom draws every hop from a stone. With why, it picks out one that wins, or shows the rival winning where each lands.
func (h stoneHandling) drawHopsFrom(t trail, count int, why bool, seat engine.Seat) {
	state, counted := engine.State{Left: count}, t.size >= 36
	take, wins := h.solver.WinningTake(count)
	if !why || !wins {
		h.drawFan(t, state, hop{colour: takerColour(seat), share: 1, dotted: true, counted: counted})
	}
	switch {
	case why && wins:
		winning := hopOf(engine.Step{Seat: seat, From: count, To: count - take}, h.progress())
		winning.counted = counted
		h.drawHop(t, winning)
		if winning.share == 1 {
			h.ringStone(t, winning.to, winning.colour)
		} else if at, _, seen := t.along(winning, winning.share); seen {
			h.drawPlayer(at, t.size*0.7, seat, false)
		}
	case why:
		takes := h.fittingTakes(state)
		for _, take := range takes[:int(h.progress()*float64(len(takes)))] {
			if t.has(count - take) {
				h.drawPlayer(t.at(count-take).Move(0, t.size*0.68), max(t.size*0.6, 18), 1-seat, true)
			}
		}
	}
}

func (h stoneHandling) crossStone(t trail, count int) {
	h.f.Badge(t.at(count).Move(t.size*0.34, t.size*0.34).Square(max(t.size*0.36, 14)), canvas.Cross, h.f.Theme.Warning)
}

func (h stoneHandling) hopWords(count int) lang.Text {
	var reached []int
	for _, take := range h.fittingTakes(engine.State{Left: count}) {
		reached = append(reached, count-take)
	}
	return lang.T("stones.reach").Int("count", count).With("counts", lang.Choices(numbers(reached)...))
}

// pressableTrail lays out every stone in the fewest rows that give a finger room, or else as far apart as can be.
func pressableTrail(area geom.Rect, high int) trail {
	var best trail
	score := func(t trail) float64 { return min(t.pitch.X, t.pitch.Y, ui.Target)*100 + t.size }
	for rows := 1; rows <= high; rows++ {
		if t := layTrail(area, 0, high, geom.Rows(high+1, rows), false); score(t) > score(best) {
			best = t
		}
		if min(best.pitch.X, best.pitch.Y) >= ui.Target {
			break
		}
	}
	return best
}

func (h stoneHandling) markTraps(area geom.Rect) {
	pile, open := h.rules.Pile, len(h.Numbers) > 0
	asked := game.NumberIDs.Number(h.f.State.Focus)
	refuted := open && h.Wrong && h.Last > 0 && (asked == h.Last || h.Age < game.HandlingTime)
	if refuted {
		asked = h.Last
	}
	if asked < 1 || asked > pile || !open {
		asked = pile
	}
	rows := geom.Rows(pile+1, max(int(area.W/ui.Target), 1))
	h.drawCounted(&area, asked, area.H-float64(rows)*ui.Target*trailRow-20)
	t, landing := pressableTrail(area, pile), 0
	if take, wins := h.solver.WinningTake(asked); refuted && wins && h.progress() == 1 {
		landing = asked - take
	}
	h.drawStones(t, func(count int) stoneLook {
		found := slices.Contains(h.Done, count)
		return stoneLook{pit: (found || count == landing) && h.isTrap(count), flagged: found && h.isTrap(count)}
	})
	if !open {
		h.f.Speak(ui.RoleText, area, h.trapWords())
		return
	}
	h.drawHopsFrom(t, asked, refuted, engine.Computer)
	for count := 1; count <= pile; count++ {
		h.offerStone(t, count)
	}
	h.f.Speak(ui.RoleText, area, h.hopWords(asked))
}

// offerStone makes a stone a control. One that has been tried stays one, so that the focus keeps its place.
func (h stoneHandling) offerStone(t trail, count int) {
	b := ui.Button{
		ID: game.NumberIDs.ID(count), Label: lang.Number(count), Toggles: true, Default: count == 1,
		On: slices.Contains(h.Done, count) && h.isTrap(count), Do: func() {},
	}
	offered := slices.Contains(h.Numbers, count)
	if offered {
		b.Do = func() { h.Choose(count) }
	}
	if !b.On && (!offered || h.Wrong && h.Last == count) {
		b.Spoken = lang.T("marks.crossed").N(count)
		h.crossStone(t, count)
	}
	box := t.at(count).Square(min(max(t.size, ui.Target), t.pitch.X, t.pitch.Y))
	box.Y = min(box.Y, t.at(count).Y+t.size/2+t.below-box.H)
	focused := h.f.Area(box, b)
	if focused {
		h.ringStone(t, count, h.f.Theme.Text)
	}
}

func (h stoneHandling) stepBack(area geom.Rect) {
	pile, known, open := h.rules.Pile, len(h.Done), len(h.Numbers) > 0
	asked := min(known+1, pile)
	var answers geom.Rect
	if h.Choose != nil {
		answers = area.CutBottom(geom.Clamp(area.H*0.2, ui.Target+4, 84), 6).Within(460, 84)
	}
	h.f.FromLeft(area, func() {
		room := area
		h.drawCounted(&room, asked, area.H-170)
		room.CutBottom(room.H*0.08, 0) // for the faces under the stones
		// One row keeps every hop whole. It moves along with the child.
		across := min(max(int(room.W/ui.Target), h.rules.Max+3), pile+1)
		high := min(max(asked+1, across-1), pile)
		t := layTrail(room, high-across+1, high, across, false)
		h.drawStones(t, func(count int) stoneLook {
			return stoneLook{pit: count <= known && h.isTrap(count), unlit: count > known}
		})
		if share := h.progress(); known > 0 && !h.Wrong && share < 1 {
			h.ringStone(t, known, h.f.Theme.Good.Alpha(1-share))
		}
		if open {
			h.ringStone(t, asked, takerColour(engine.You))
			h.drawHopsFrom(t, asked, h.Wrong, engine.You)
		}
	})
	if !open {
		h.f.Speak(ui.RoleText, area, h.trapWords())
		return
	}
	found := slices.DeleteFunc(h.solver.Traps(), func(trap int) bool { return trap > known })
	h.f.Speak(ui.RoleText, area, lang.Sentences(listedTraps(found), h.hopWords(asked)))
	if h.Choose == nil {
		return
	}
	for i, label := range []lang.Text{trick.Safe: lang.T("stones.safe"), trick.Pit: lang.T("stones.trap")} {
		h.drawAnswer(answers.Cell(i, 2, 1, 10), i, asked, label)
	}
}

// drawAnswer draws a button that shows the stone as it would become. Its focus is a plain frame, since gold is a hint's.
func (h stoneHandling) drawAnswer(r geom.Rect, answer, count int, label lang.Text) {
	f := h.f
	focused := f.Area(r, ui.Button{
		ID: game.NumberIDs.ID(answer), Label: label, Default: answer == trick.Safe, Do: func() { h.Choose(answer) },
	})
	f.Gradient(r, 14, f.Theme.Button.Lit(1.5), f.Theme.Button)
	f.Outline(r, 14, 1.2, f.Theme.Edge)
	if focused {
		f.Outline(r, 14, 3, f.Theme.Text)
	}
	if h.Wrong && h.Last == answer {
		f.Badge(r.At(1, 0).Move(-10, 10).Square(18), canvas.Cross, f.Theme.Warning)
	}
	stone := r.CutLeft(min(r.H, r.W*0.4), 0)
	h.drawStone(stone.Centre(), math.Floor(stone.W*0.7), count, stoneLook{pit: answer == trick.Pit})
	f.Label(r.Inset(8, 2), label, game.FigureType(min(r.H*0.36, 26), f.Theme.Text))
}
