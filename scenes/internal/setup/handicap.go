package setup

import (
	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/talk"
	"lastone/internal/ui"
	"lastone/scenes/internal/screen"
)

// offersHandicap reports whether there are two people, and hints for one of them to have.
func (s *Screen) offersHandicap() bool {
	return s.twoPeople() && s.hintsOn() && !s.game.Form.IsAllLuck(s.rules)
}

func (s *Screen) hintsRow(f *ui.Frame, column *ui.Column) {
	stepper := ui.Stepper{
		ID: "hints-for", Label: lang.T("setup.hints-for"), Value: lang.T("setup.hints-both"),
		Adjust: func(by int) { s.hintsFor = engine.SeatChoice(screen.Cycle(int(s.hintsFor), by, engine.MinPlayers)) },
	}
	if seat, only := s.hintsFor.Seat(); only {
		stepper.Value, stepper.Elides = talk.Name(s.HouseRules(), seat), true
	}
	f.Stepper(s.nextRow(f, column), stepper)
}
