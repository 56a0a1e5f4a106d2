package pile

import (
	"slices"

	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/gfx/geom"
	"lastone/internal/table"
	"lastone/internal/trick"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
)

// onePilePicture is the picture of any idea about one pile.
type onePilePicture struct {
	kind   trick.Kind
	rules  engine.Rules
	own    pieceDrawer
	solver *engine.Solver
}

func newOnePilePicture(kind trick.Kind, rules engine.Rules, own pieceDrawer) onePilePicture {
	return onePilePicture{kind, rules, own, engine.MustSolver(rules)}
}

// isTrap reports whether a player who opens at a count loses.
func (p onePilePicture) isTrap(count int) bool {
	_, canWin := p.solver.WinningTake(count)
	return count > 0 && !canWin
}

// spare is how many pieces stand outside the pattern: the bomb's last pebble.
func (p onePilePicture) spare() int {
	if p.rules.Game == engine.Bomb {
		return 1
	}
	return 0
}

// isGoal reports whether a count is a trap, or is the empty table that wins.
func (p onePilePicture) isGoal(count int) bool {
	return count == 0 && p.spare() == 0 || p.isTrap(count)
}

// period is the distance at which all the traps repeat, or 0 if they have no short one.
func (p onePilePicture) period() int {
	const longest, checked = 14, 42
	var goals [checked]bool
	for count := range goals {
		goals[count] = p.isGoal(count + p.spare())
	}
	for period := 2; period <= longest; period++ {
		if slices.Equal(goals[:checked-period], goals[period:]) {
			return period
		}
	}
	return 0
}

// round is the distance between traps if that is always the same, and otherwise 0.
func (p onePilePicture) round() int {
	period := p.period()
	for count := 1; count < period; count++ {
		if p.isTrap(count + p.spare()) {
			return 0
		}
	}
	return period
}

// A onePileScene is a picture being drawn.
type onePileScene struct {
	onePilePicture
	f    *ui.Frame
	view game.View
}

func (p onePilePicture) Position(f *ui.Frame, area geom.Rect, view game.View) {
	s := onePileScene{p, f, view}
	f.Speak(ui.RoleText, area, s.positionWords())
	f.FromLeft(area, func() { s.position(area) })
}

func (p onePilePicture) Explain(f *ui.Frame, area geom.Rect, view game.View, t float64) {
	f.Speak(ui.RoleText, area, p.Words(view))
	f.FromLeft(area, func() { onePileScene{p, f, view}.explain(area, t) })
}

func (p onePilePicture) TurningPoint(f *ui.Frame, area geom.Rect, view game.View, t float64) {
	if view.Shown < 0 || view.Shown >= view.History.Len() {
		p.Explain(f, area, view, t)
		return
	}
	f.FromLeft(area, func() { onePileScene{p, f, view}.turningPoint(area, t) })
}

// Emblem is the last picture of Explain, which keeps only its heart in so little room.
func (p onePilePicture) Emblem(f *ui.Frame, area geom.Rect, view game.View) {
	f.FromLeft(area, func() { onePileScene{p, f, view}.explain(area, 1) })
}

func (s onePileScene) explain(area geom.Rect, t float64) {
	replay := replayOf(s.view.History, t)
	switch s.kind {
	case trick.Pairs:
		s.explainPairs(area, replay)
	case trick.Beat:
		s.explainBeat(area, replay)
	case trick.Traps:
		s.explainTraps(area, replay)
	case trick.NoCopy:
		s.explainNoCopy(area, replay)
	case trick.Fibonacci:
		s.explainFibonacci(area, replay)
	case trick.Habit:
		s.drawHabit(area, replay, true)
	case trick.Rounds, trick.BombRounds:
		s.explainRounds(area, replay)
	default:
		s.drawTakeGroups(area, singleTakes(replay), replay)
	}
}

// A replay is a game at one instant of being played back.
type replay struct {
	steps  []engine.Step
	winner engine.Seat // the first seat, in a game that is not over
	over   bool
	first  int // the steps before this one have no room, and take no time
	t      float64
}

// The shares of a replay that pass before its first move, and after its last.
const replayLead, replayTail = 0.2, 0.1

func replayOf(history table.History, t float64) replay {
	r := replay{t: t}
	for i := range history.Len() {
		r.steps = append(r.steps, history.Step(i))
	}
	if end := history.StateAt(history.Len()); end.Over() {
		r.winner, r.over = end.Winners[0], true
	}
	return r
}

// share is how far a step has been played.
func (r replay) share(step int) float64 {
	if step < r.first || r.t >= 1 {
		return 1
	}
	each := (1 - replayLead - replayTail) / float64(max(len(r.steps)-r.first, 1))
	return anim.Span(r.t, replayLead+each*float64(step-r.first), each*0.85)
}

// opening is how far the picture has got with laying itself out.
func (r replay) opening() float64 { return anim.InOut(anim.Span(r.t, 0.03, replayLead-0.04)) }

// ended reports whether the winner may be shown.
func (r replay) ended() bool { return r.over && r.t >= 1-replayTail }
