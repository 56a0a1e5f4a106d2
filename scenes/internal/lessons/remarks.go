package lessons

import (
	"lastone/engine"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/talk"
)

// remark answers a guess in a task that goes on. It is empty if the note should stay.
func (l *Lesson) remark() lang.Text {
	switch attempt := l.Run.Attempt; {
	case l.Task().Kind == journey.Predict && attempt.Numbers() != nil:
		question := lang.T("task.predict")
		if attempt.Verdict.Said == 0 && attempt.Streak == 0 {
			return lang.Sentences(l.Task().Ask, question)
		}
		return lang.Sentences(question, l.stillToPredict())
	case l.Task().Kind == journey.Predict:
		return lang.Sentences(prediction(attempt.Verdict), l.stillToPredict(), lang.T("task.your-move"))
	case l.Task().Kind == journey.Race:
		return comparison(attempt.Verdict)
	default:
		return lang.Text{}
	}
}

// conclusion tells the outcome.
func (l *Lesson) conclusion() lang.Text {
	switch attempt := l.Run.Attempt; attempt.Outcome {
	case journey.Solved:
		return lang.Sentences(l.success(), l.Task().Moral)
	case journey.RanOut:
		ending := lang.Sentences(lang.T("task.ran-out"), l.stillToPredict())
		if l.Match.Step(l.Match.Len()-1).Seat == engine.You {
			return ending
		}
		return lang.Sentences(prediction(attempt.Verdict), ending)
	default:
		return lang.Sentences(l.failure(), l.Task().Tip)
	}
}

func (l *Lesson) success() lang.Text {
	switch attempt := l.Run.Attempt; l.Task().Kind {
	case journey.Guess, journey.Crowd:
		leader := talk.Name(l.Rules(), engine.Seat(attempt.Verdict.Truth))
		if attempt.Verdict.Wrong {
			return lang.T("lessons.not-quite").With("name", leader)
		}
		return lang.T("lessons.right-guess").With("name", leader)
	case journey.Predict:
		return prediction(attempt.Verdict)
	case journey.Pick:
		return comparison(attempt.Verdict)
	case journey.Race:
		if attempt.Verdict.Wrong {
			return comparison(attempt.Verdict)
		}
	case journey.Teach:
		return lang.T("task.proved").N(attempt.Lines)
	}
	return lang.Text{}
}

func (l *Lesson) failure() lang.Text {
	switch attempt, kind := l.Run.Attempt, l.Task().Kind; {
	case kind == journey.Pick || kind == journey.Race:
		return comparison(attempt.Verdict)
	case kind == journey.Teach && attempt.Match.State().Over():
		return lang.T("task.beaten")
	case kind == journey.Teach:
		return lang.T("task.stuck")
	case kind == journey.Start && attempt.Verdict.Wrong && engine.Seat(attempt.Verdict.Said) == engine.You:
		return lang.T("task.not-first")
	case kind == journey.Start && attempt.Verdict.Wrong:
		return lang.T("task.not-second")
	case kind == journey.Start:
		return lang.T("task.right-start")
	default:
		return lang.T("lessons.not-this-time")
	}
}

func (l *Lesson) stillToPredict() lang.Text {
	return lang.T("task.streak").N(l.Run.Attempt.Streak).Int("all", max(l.Task().Needed, 1))
}

func prediction(v journey.Verdict) lang.Text {
	if v.Wrong {
		return lang.T("task.mispredicted").N(v.Truth).Int("said", v.Said)
	}
	return lang.T("task.predicted").N(v.Truth)
}

// comparison sets the die that was picked beside the fastest.
func comparison(v journey.Verdict) lang.Text {
	places := 1
	if v.Wrong && v.Rolls-v.Fewest < 0.1 {
		places = 3
	}
	text := lang.T("task.fastest")
	if v.Wrong {
		text = lang.T("task.slower").
			With("fastest", dieName(v.Truth)).With("fewest", lang.Decimal(v.Fewest, places))
	}
	return text.N(v.Points).With("die", dieName(v.Said)).With("rolls", lang.Decimal(v.Rolls, places))
}

func dieName(faces int) lang.Text { return lang.T("dice.name").N(faces) }
