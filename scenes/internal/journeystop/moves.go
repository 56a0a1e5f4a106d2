package journeystop

import (
	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/ui/anim"
	"lastone/internal/ui/sound"
	"lastone/scenes/internal/tablecontrol"
)

// pauseTime is how long a robot waits before its move, so that the one before can be seen.
const pauseTime = 0.5

// pacedBoard times the moves for a picture, which draws them.
type pacedBoard struct {
	table.Board
	rules engine.Rules
	voice table.Voice
}

func (pacedBoard) Follow(table.Snapshot) {}

func (b pacedBoard) Script(step engine.Step) anim.Script {
	start, effect := 0.0, sound.Clink
	if b.rules.Occupant(step.Seat).Role != 0 || b.rules.IsComputer(step.Seat) {
		start = pauseTime
	}
	if step.Faces > 0 {
		effect = sound.Rattle
	}
	script := anim.Script{Length: start + flightTime(step)}
	script.Play(start, effect)
	script.Say(script.Length, b.voice.Move(step)...)
	return script
}

func flightTime(step engine.Step) float64 {
	if step.Faces > 0 { // the die falls, and then the pawn goes
		return 2 * game.MoveTime
	}
	return game.MoveTime
}

// endlessVoice leaves the end of a game to the host.
type endlessVoice struct{ table.Voice }

func (v endlessVoice) Position(state engine.State) []lang.Text {
	if state.Over() {
		return nil
	}
	return v.Voice.Position(state)
}

// setTable shows a copy of the run's match after some of its moves.
func (s *Screen) setTable(shown int) {
	match := s.Run.Attempt.Match.Fork(s.Run.Attempt.Match.Len())
	s.Controller = tablecontrol.New(s.shell, match, shown)
	if s.props().Piece != nil && s.Game.ForOtherPieces != nil {
		s.Voice, s.Coach = s.Game.ForOtherPieces(match.Rules())
	}
	board := pacedBoard{Board: s.Board, rules: match.Rules(), voice: s.Voice}
	s.Table = table.New(match, shown, endlessVoice{s.Voice}, board, s.shell)
}

// follow brings the table's match into step with the run's.
func (s *Screen) follow() {
	match := s.Run.Attempt.Match
	*s.Match, s.unsaid = *match.Fork(match.Len()), true
}

// view is what the picture is drawn from during play.
func (s *Screen) view() game.View {
	now := s.Snapshot()
	view := game.View{
		History: now.History, Shown: now.Shown, Aided: s.Activity().Aided && !s.isTest() || s.hint.aids,
		Marks: s.traps, Aim: s.hint.move, Props: s.props(),
	}
	if now.Moving {
		view.Flight = anim.Span(now.Time, now.Length-flightTime(now.Step), flightTime(now.Step))
	}
	return view
}

// answer gives a move or a number. While moves are being shown, a press only finishes that.
func (s *Screen) answer(answer journey.Answer) {
	if s.Busy(s.Match.Len()) {
		s.Finish(s.Match.Len())
		return
	}
	fitted := s.give(answer)
	if !fitted {
		s.refuse()
		return
	}
	s.hint, s.sign = hint{aids: s.hint.aids}, noSign
	if s.Activity().Kind == journey.Start && answer.Kind == journey.Choose {
		s.setTable(0) // its rules now name the opener
	}
	s.follow()
	if !s.Busy(s.Match.Len()) {
		s.respond()
	}
}

func (s *Screen) refuse() { s.Decline(lang.T("stopview.not-offered")) }

func (s *Screen) play(move engine.Move) { s.answer(journey.Answer{Kind: journey.Play, Move: move}) }

func (s *Screen) choose(n int) { s.answer(journey.Answer{Kind: journey.Choose, Number: n}) }

func (s *Screen) undo() {
	fitted := s.give(journey.Answer{Kind: journey.Undo})
	if !fitted {
		return
	}
	s.follow()
	s.Jump(s.Match.Len())
	s.hint, s.sign = hint{aids: s.hint.aids}, noSign
	if s.Activity().Kind != journey.Teach {
		s.Announce()
	}
	s.respond()
}
