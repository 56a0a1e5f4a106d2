package front

import (
	"math"

	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/ui/anim"
	"lastone/internal/ui/sound"
)

// A move is slower than at a table, so that a room can follow it. The times are in seconds.
const pauseTime, flightTime = 0.45, 0.8

// A playhead shows the moves that have been made one by one.
type playhead struct {
	shown  int
	age    float64 // of the move that is being shown
	rested float64 // since the last one landed
}

func (s *Screen) isMoving() bool { return s.shown < s.round.match.Len() }

func (s *Screen) flight() float64 { return anim.Span(s.age, pauseTime, flightTime) }

// Update implements screen.Scene.
func (s *Screen) Update(elapsed float64) bool {
	explaining := s.showsIdea && s.ideaAge < game.ExplainTime && len(s.cards) == 0
	changed := s.isMoving() || s.rested < game.HandlingTime || explaining
	if pace := s.Shell.Pace(); s.Shell.ReducedMotion || math.IsInf(pace, 1) {
		s.finish()
		s.rested, s.ideaAge = math.Inf(1), math.Inf(1)
	} else {
		s.advance(elapsed*pace, explaining)
	}
	return changed
}

func (s *Screen) advance(seconds float64, explaining bool) {
	if s.isMoving() {
		s.age += seconds
		if s.flight() >= 1 {
			s.land()
		}
		return
	}
	s.rested += seconds
	if explaining {
		s.ideaAge += seconds
	}
}

func (s *Screen) finish() {
	for s.isMoving() {
		s.land()
	}
}

func (s *Screen) land() {
	s.Shell.Speak(s.told(s.shown))
	s.Shell.Play(sound.Knock)
	s.playhead = playhead{shown: s.shown + 1}
	if !s.isMoving() {
		s.arrive()
	}
}

// arrive says what the class now faces.
func (s *Screen) arrive() {
	s.Shell.Speak(lang.Sentences(s.round.verdict, s.headline()))
	switch {
	case !s.round.isOver():
	case s.round.isCheered():
		s.Shell.Play(sound.Win)
	default:
		s.Shell.Play(sound.Lose)
	}
}

func (s *Screen) told(move int) lang.Text {
	step := s.round.match.Step(move)
	return s.round.game.Front.Told(s.round.match.Rules(), step, s.round.name(step.Seat))
}

// namedHistory is a match in which the people are called as the room calls them.
type namedHistory struct {
	table.History
	names [2]string
}

func (h namedHistory) Rules() engine.Rules {
	rules := h.History.Rules()
	if rules.Roles == nil {
		copy(rules.Names, h.names[:])
	}
	return rules
}

func (s *Screen) view(words *lang.Language) game.View {
	names := [...]string{words.Say(s.round.name(engine.You)), words.Say(s.round.name(engine.Computer))}
	return game.View{
		History: namedHistory{s.round.match, names}, Shown: s.shown, Flight: s.flight(), Aided: s.showsIdea,
		Props: game.Props{Face: s.round.drawFace},
	}
}
