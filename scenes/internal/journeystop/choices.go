package journeystop

import (
	"lastone/engine"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/talk"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

const guessIDs ui.IDSeries = "guess-"

// putQuestion has the talk ask what the buttons answer.
func (s *Screen) putQuestion() {
	switch attempt := s.Run.Attempt; {
	case attempt.Outcome != journey.Open:
	case s.Activity().Kind == journey.Start:
		s.shell.Speak(s.Game.Standing(s.State()))
		s.ask(lang.T("activity.who-starts"))
	case s.Activity().Kind == journey.Teach:
		s.ask(s.nextBlank())
	}
}

func (s *Screen) ask(question lang.Text) {
	s.Caption(question)
	s.shell.Speak(question)
}

// offerChoices gives the buttons for an answer that is no move on the board.
func (s *Screen) offerChoices(f *ui.Frame, around *table.ViewOptions) {
	attempt := s.Run.Attempt
	if attempt.Outcome != journey.Open {
		f.Stage = ui.Stage{Step: waitingStep}
		around.Buttons = []ui.Button{{
			ID: "skip", Label: lang.T("activity.skip"), Command: input.Confirm, Default: true, Do: s.skip,
		}}
		return
	}
	f.Stage.Step = questionStep - len(s.Run.Answers)
	if s.Activity().Kind == journey.Teach {
		f.Stage.Caution = ui.Briefly
	}
	for i, n := range attempt.Numbers() {
		b := s.choice(n)
		b.ID, b.Default, b.Do = guessIDs.ID(b.Command.Takes()), i == 0, func() { s.choose(n) }
		around.Buttons = append(around.Buttons, b)
	}
	if s.Activity().Kind == journey.Teach {
		s.offerTest(f, around)
	}
}

func (s *Screen) choice(n int) ui.Button {
	switch kind := s.Activity().Kind; {
	case kind == journey.Predict:
		label := lang.T("activity.will-take").N(n)
		return ui.Button{Label: label, Tiny: lang.Number(n), Command: input.Take(n)}
	case kind == journey.Teach:
		return ui.Button{
			Label: lang.T("activity.i-take").N(n), Tiny: lang.Number(n), Command: input.Take(n),
			Spoken: ruleRow(s.Activity().Takes()[len(s.Run.Attempt.Chosen)], n),
		}
	case kind == journey.Start && engine.Seat(n) == engine.You:
		return ui.Button{Label: lang.T("activity.me-first"), Command: input.Take(n + 1)}
	case kind == journey.Start:
		return ui.Button{Label: lang.T("activity.me-second"), Command: input.Take(n + 1)}
	default:
		return ui.Button{Label: talk.Name(s.Rules(), engine.Seat(n)), Command: input.Take(n + 1)}
	}
}

func (s *Screen) choose(n int) {
	if s.Busy(s.Match.Len()) {
		s.skip()
		return
	}
	fitted := s.give(journey.Answer{Kind: journey.Choose, Number: n})
	if !fitted {
		return
	}
	switch s.Activity().Kind {
	case journey.Start:
		s.setTable(s.matchToShow(), 0)
		s.Announce()
		s.unsaid = true
	case journey.Teach:
		s.putQuestion()
	case journey.Predict:
		s.follow()
	default:
		s.respond()
	}
}

// skip ends what is being played out.
func (s *Screen) skip() {
	if s.crowd != nil {
		s.age = crowdTime
	}
	s.Finish(s.Match.Len())
}
