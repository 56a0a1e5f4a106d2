package tablecontrol

import (
	"lastone/engine"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/internal/ui/sound"
	"lastone/scenes/internal/screen"
)

// A Question shows a position, takes one answer with no hint, and then gives the reason. The answer is not played,
// so that the reason can point at the position, and no roll can seem to judge a pick.
type Question struct {
	*Controller
	puzzle journey.Puzzle

	answered, right bool
	reason, brief   lang.Text
	age             float64 // of the verdict
}

// NewQuestion calls keep with the word for a legal answer. Its screen stores that, and then calls Reveal.
func NewQuestion(shell *screen.Shell, puzzle journey.Puzzle, keep func(word string)) *Question {
	q := &Question{Controller: New(shell, puzzle.Begin(), 0), puzzle: puzzle}
	q.instead = func(move engine.Move) { keep(journey.AnswerWord(move)) }
	return q
}

func (q *Question) host() robots.Robot { return q.Game.Robot(q.Rules(), engine.Computer) }

func (q *Question) wording() lang.Text {
	if q.puzzle.PicksDie() {
		return lang.T("daily.ask-die")
	}
	return lang.T("daily.ask-take")
}

// Ask sets the table and puts the question.
func (q *Question) Ask() {
	q.Narrate(q.host(), q.wording())
	q.Deal()
}

// Answered reports whether the reason is on show.
func (q *Question) Answered() bool { return q.answered }

// Reveal gives the verdict on an answer, and the reason. Only a fresh answer is celebrated.
func (q *Question) Reveal(word string, fresh bool) { q.reveal(word, q.puzzle.IsRight(word), fresh) }

// RevealJudged is Reveal for an earlier answer that someone else has judged, who may let a near tie pass.
func (q *Question) RevealJudged(word string, right bool) { q.reveal(word, right, false) }

func (q *Question) reveal(word string, right, fresh bool) {
	q.Jump(q.Match.Len())
	hints := q.Coach.Hints(q.State())
	answer := hints[len(hints)-1]
	q.answered, q.right, q.age = true, right, table.ConfettiTime
	q.Spotlight, q.brief = answer.Spotlight, answer.Text
	switch pattern := hints[max(len(hints)-2, 0)].Text; {
	case len(hints) == 1:
		q.reason = answer.Text
	case q.puzzle.PicksDie(): // its pattern ends in a row of figures
		q.reason = lang.Sentences(answer.Text, pattern)
	case right: // whoever found it can read the pattern from the board
		q.reason = answer.Text
	default:
		q.reason = lang.Sentences(pattern, answer.Text)
	}
	q.Caption(q.choice(word))

	verdict, effect := lang.T("daily.wrong"), sound.Refusal
	if q.right {
		verdict, effect = lang.T("daily.right"), sound.Win
	}
	if q.right && !q.puzzle.IsRight(word) {
		verdict = lang.T("task.near-tie")
	}
	q.Narrate(q.host(), verdict)
	q.shell.Speak(q.reason)
	if fresh {
		q.age = 0
		q.shell.Play(effect)
	}
}

// choice recalls what was answered.
func (q *Question) choice(word string) lang.Text {
	move, ok := q.puzzle.Move(word)
	if !ok {
		return lang.T("daily.chose-unknown")
	}
	return q.Game.Chose(q.Rules(), move)
}

// Update implements screen.Scene.
func (q *Question) Update(elapsed float64) bool {
	celebrating := q.answered && q.right && q.age < table.ConfettiTime
	q.age += elapsed
	return q.Advance(elapsed, q.Match.Len()) || celebrating
}

// Intercept implements screen.Interceptor.
func (q *Question) Intercept(event input.Event, command input.Command) bool {
	if q.Quiz != nil {
		return q.pressInQuiz(event, command)
	}
	return !q.answered && q.Press(event, command)
}

// Show draws the question, or else the reason above the buttons that lead on.
func (q *Question) Show(f *ui.Frame, c screen.Layout, onward ...ui.Button) {
	if !q.answered {
		around := table.ViewOptions{Goal: q.Voice.Goal()}
		q.OfferMoves(f, &around)
		if q.puzzle.PicksDie() { // it will not be rolled
			around.Buttons[0].Label, around.Buttons[0].Short = lang.T("daily.pick"), lang.Text{}
		}
		f.Stage = ui.Stage{Caution: ui.Fully} // a stray press would cost the only try
		q.Draw(f, c, around)
		return
	}
	q.Draw(f, c, q.verdictView(f, onward))
}

func (q *Question) verdictView(f *ui.Frame, onward []ui.Button) table.ViewOptions {
	f.Stage = ui.Stage{Step: -1, Caution: ui.Fully}
	around := table.ViewOptions{Goal: q.Voice.Goal(), Buttons: onward, Note: q.reason, NoteLeads: true}
	if f.Tight() {
		around.Note, around.Goal = q.brief, lang.Text{}
	}
	if q.right {
		around.Above = func(at *table.Places) { table.DrawConfetti(f, at.Stage, q.age) }
	}
	return around
}
