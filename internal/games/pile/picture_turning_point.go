package pile

import (
	"slices"

	"lastone/engine"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/trick"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
)

// betterTake is a take that would have won in place of the shown move, or 0 if there was none.
func (s onePileScene) betterTake() int {
	played := s.view.History.Step(s.view.Shown).Taken()
	for _, move := range s.solver.Winning(s.state()) {
		if move.Take != played {
			return move.Take
		}
	}
	if !slices.Contains([]engine.Level{engine.Gobble, engine.Mimi, engine.Tick}, s.rules.Level) {
		return 0
	}
	var moves []engine.Move
	for _, step := range replayOf(s.view.History, 1).steps[:s.view.Shown] {
		moves = append(moves, step.Move())
	}
	for _, take := range s.fittingTakes(s.state()) {
		if take != played && s.beatsHabit(append(slices.Clone(moves), engine.Move{Take: take}), map[[3]int]bool{}) {
			return take
		}
	}
	return 0
}

// beatsHabit reports whether the child can win after some moves, against a robot that keeps to its habit. Tried holds
// the positions that have been searched.
func (p onePilePicture) beatsHabit(moves []engine.Move, tried map[[3]int]bool) bool {
	match, err := engine.NewMatch(p.rules, "")
	for i := 0; i < len(moves) && err == nil; i++ {
		_, err = match.Force(moves[i], 0)
	}
	if err == nil && !match.State().Over() {
		var reply engine.Step
		reply, err = match.Reply()
		moves = append(slices.Clone(moves), reply.Move())
	}
	if err != nil {
		return false
	}
	state := match.State()
	position := [...]int{state.Left, state.Last, len(moves) / 2 % len(takesOf(p.rules))}
	if state.Over() || tried[position] {
		return slices.Contains(state.Winners, engine.You)
	}
	tried[position] = true
	return slices.ContainsFunc(p.fittingTakes(state), func(take int) bool {
		return p.beatsHabit(append(slices.Clone(moves), engine.Move{Take: take}), tried)
	})
}

// turningPoint shows the losing take and its answer above, and the take that would have won beneath.
func (s onePileScene) turningPoint(area geom.Rect, t float64) {
	played := replayOf(s.view.History, 1).steps[s.view.Shown:]
	better := ui.Memo(s.f, playedMove{s.view.History, s.view.Shown}, func(playedMove) int { return s.betterTake() })
	played = played[:min(len(played), 2)]
	step := played[0]
	words := lang.T("stones.lost-by").Int("count", step.From).Int("take", step.Taken())
	low := played[len(played)-1].To
	if better == 0 {
		s.f.Speak(ui.RoleText, area, words)
		s.drawOutcome(area.Within(area.W, 240), played, low, t, false)
		return
	}
	s.f.Speak(ui.RoleText, area, lang.Sentences(words, lang.T("stones.wins-by").Int("take", better)))
	area, low = area.Within(area.W, 480), min(low, step.From-better)
	s.drawOutcome(area.Cell(0, 1, 2, 6), played, low, anim.Span(t, 0, 0.55), false)
	if t > 0.55 {
		won := engine.Step{Seat: step.Seat, From: step.From, To: step.From - better}
		s.drawOutcome(area.Cell(1, 1, 2, 6), []engine.Step{won}, low, anim.Span(t, 0.55, 0.35), true)
	}
}

// drawOutcome plays some steps on a card, over stones that reach down to low if they can.
func (s onePileScene) drawOutcome(card geom.Rect, steps []engine.Step, low int, t float64, wins bool) {
	colour, symbol, from := s.f.Theme.Warning, canvas.Cross, steps[0].From
	if wins {
		colour, symbol = s.f.Theme.Good, canvas.Tick
	}
	s.f.Fill(card, 14, pixels.Black.Alpha(0.22))
	s.f.Outline(card, 14, 2, colour.Alpha(0.8))
	card = card.Inset(6, 4)
	side := card.CutRight(min(card.H*0.6, card.W*0.13), 4)
	s.drawPlayer(side.At(0.5, 0.5).Move(0, -side.W*0.38), side.W*0.8, steps[0].Seat, false)
	if t == 1 {
		s.f.Badge(side.At(0.5, 0.5).Move(0, side.W*0.42).Square(side.W*0.66), symbol, colour)
	}
	low = max(min(low-1, from-5), from+1-int(card.W/22), 0)
	stones := layTrail(card, low, from, from-low+1, false)
	s.drawStones(stones, func(count int) stoneLook { return stoneLook{pit: s.kind != trick.Habit && s.isTrap(count)} })
	for i, step := range steps {
		share := geom.Clamp(t*float64(len(steps))*1.2-float64(i)*1.2, 0, 1)
		s.drawHop(stones, hopOf(step, share))
		if share == 1 && i == len(steps)-1 {
			s.ringStone(stones, step.To, takerColour(step.Seat))
		}
	}
}
