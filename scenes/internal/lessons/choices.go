package lessons

import (
	"lastone/engine"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/talk"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

const guessIDs ui.Series = "guess-"

// putQuestion has the talk ask what the buttons answer.
func (l *Lesson) putQuestion() {
	switch attempt := l.Run.Attempt; {
	case attempt.Outcome != journey.Open:
	case l.Task().Kind == journey.Start:
		l.shell.Speak(l.Game.Standing(l.State()))
		l.ask(lang.T("task.who-starts"))
	case l.Task().Kind == journey.Teach:
		l.ask(l.nextBlank())
	}
}

func (l *Lesson) ask(question lang.Text) {
	l.Caption(question)
	l.shell.Speak(question)
}

// offerChoices gives the buttons for an answer that is no move on the board.
func (l *Lesson) offerChoices(f *ui.Frame, around *table.Surroundings) {
	attempt := l.Run.Attempt
	if attempt.Outcome != journey.Open {
		f.Stage = ui.Stage{Step: waitingStep}
		around.Buttons = []ui.Button{{
			ID: "skip", Label: lang.T("task.skip"), Command: input.Confirm, Default: true, Do: l.skip,
		}}
		return
	}
	if f.Stage.Step = questionStep - len(l.Run.Answers); l.Task().Kind == journey.Teach {
		f.Stage.Caution = ui.Briefly
	}
	for i, n := range attempt.Numbers() {
		b := l.choice(n)
		b.ID, b.Default, b.Do = guessIDs.ID(b.Command.Takes()), i == 0, func() { l.choose(n) }
		around.Buttons = append(around.Buttons, b)
	}
	if l.Task().Kind == journey.Teach {
		l.offerTest(f, around)
	}
}

func (l *Lesson) choice(n int) ui.Button {
	switch kind := l.Task().Kind; {
	case kind == journey.Predict:
		label := lang.T("task.will-take").N(n)
		return ui.Button{Label: label, Tiny: lang.Number(n), Command: input.Take(n)}
	case kind == journey.Teach:
		return ui.Button{
			Label: lang.T("task.i-take").N(n), Tiny: lang.Number(n), Command: input.Take(n),
			Spoken: ruleRow(l.Task().Takes()[len(l.Run.Attempt.Chosen)], n),
		}
	case kind == journey.Start && engine.Seat(n) == engine.You:
		return ui.Button{Label: lang.T("task.me-first"), Command: input.Take(n + 1)}
	case kind == journey.Start:
		return ui.Button{Label: lang.T("task.me-second"), Command: input.Take(n + 1)}
	default:
		return ui.Button{Label: talk.Name(l.Rules(), engine.Seat(n)), Command: input.Take(n + 1)}
	}
}

func (l *Lesson) choose(n int) {
	if l.Busy(l.Match.Len()) {
		l.skip()
		return
	}
	if !l.give(journey.Answer{Verb: journey.Choose, Number: n}) {
		return
	}
	switch l.Task().Kind {
	case journey.Start:
		l.sit(l.matchToShow(), 0)
		l.Announce()
		l.unsaid = true
	case journey.Teach:
		l.putQuestion()
	case journey.Predict:
		l.follow()
	default:
		l.respond()
	}
}

// skip ends what is being played out.
func (l *Lesson) skip() {
	if l.crowd != nil {
		l.age = crowdTime
	}
	l.Finish(l.Match.Len())
}
