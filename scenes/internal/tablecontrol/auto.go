package tablecontrol

import (
	"lastone/engine"
	"lastone/internal/settings"
)

// autoPlay makes the moves that need no choice.
type autoPlay struct {
	on    bool
	moves int // since it was switched on
}

// SetAuto implements table.Controller.
func (s *Controller) SetAuto(on bool) { s.auto, s.Hurry = autoPlay{on: on}, 1 }

// CatchUp lets seconds pass on the way to the match's last move, and reports whether the picture has changed.
func (s *Controller) CatchUp(elapsed float64) bool {
	s.AllowChatter()
	changed := s.Advance(elapsed, s.Match.Len())
	if s.auto.on && s.AwaitsPerson() {
		s.playBatch()
		return true
	}
	return changed
}

// playBatch speeds up as a game goes on. Past three moves a second, which would
// flicker, it shows only the last of a growing batch.
func (s *Controller) playBatch() {
	const topHurry, unhurried, largestBatch = 2.6, 40, 200
	s.Hurry = min(1.3+float64(s.auto.moves)/12, topHurry)
	batch := min(1+max(s.auto.moves-unhurried, 0)/3, largestBatch)
	switch s.shell.Settings().Speed {
	case settings.Instant:
		batch = largestBatch
	case settings.Fast:
		s.Hurry = min(s.Hurry, topHurry/2)
	}
	last := s.Match.Len()
	for ; batch > 0 && !s.Match.State().Over(); batch-- {
		step, err := s.Match.Play(engine.Move{})
		if err != nil {
			s.SetAuto(false)
			s.refuse(engine.Move{}, err)
			break
		}
		last, s.auto.moves = s.Match.Len()-1, s.auto.moves+1
		s.Reply()
		if s.Game.Halts != nil && s.Game.Halts(step) {
			break
		}
	}
	s.changed()
	if s.Busy(last) {
		s.Finish(last)
	}
	s.Advance(0, s.Match.Len())
}
