package journeystop

import (
	"lastone/engine"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/talk"
)

// remark answers a guess in an activity that goes on. It is empty if the note should stay.
func (s *Screen) remark() lang.Text {
	switch attempt := s.Run.Attempt; {
	case s.Activity().Kind == journey.Predict && attempt.Numbers() != nil:
		question := lang.T("activity.predict")
		if attempt.Verdict.Said == 0 && attempt.Streak == 0 {
			return lang.Sentences(s.Activity().Ask, question)
		}
		return lang.Sentences(question, s.stillToPredict())
	case s.Activity().Kind == journey.Predict:
		return lang.Sentences(prediction(attempt.Verdict), s.stillToPredict(), lang.T("activity.your-move"))
	case s.Activity().Kind == journey.Race:
		return comparison(attempt.Verdict)
	default:
		return lang.Text{}
	}
}

// conclusion tells the outcome.
func (s *Screen) conclusion() lang.Text {
	switch attempt := s.Run.Attempt; attempt.Outcome {
	case journey.Solved:
		return lang.Sentences(s.success(), s.Activity().Moral)
	case journey.RanOut:
		ending := lang.Sentences(lang.T("activity.ran-out"), s.stillToPredict())
		if s.Match.Step(s.Match.Len()-1).Seat == engine.You {
			return ending
		}
		return lang.Sentences(prediction(attempt.Verdict), ending)
	default:
		return lang.Sentences(s.failure(), s.Activity().Tip)
	}
}

func (s *Screen) success() lang.Text {
	switch attempt := s.Run.Attempt; s.Activity().Kind {
	case journey.Guess, journey.Crowd:
		leader := talk.Name(s.Rules(), engine.Seat(attempt.Verdict.Truth))
		if attempt.Verdict.Wrong {
			return lang.T("stopview.not-quite").With("name", leader)
		}
		return lang.T("stopview.right-guess").With("name", leader)
	case journey.Predict:
		return prediction(attempt.Verdict)
	case journey.Pick:
		return comparison(attempt.Verdict)
	case journey.Race:
		if attempt.Verdict.Wrong {
			return comparison(attempt.Verdict)
		}
	case journey.Teach:
		return lang.T("activity.proved").N(attempt.Lines)
	}
	return lang.Text{}
}

func (s *Screen) failure() lang.Text {
	switch attempt, kind := s.Run.Attempt, s.Activity().Kind; {
	case kind == journey.Pick || kind == journey.Race:
		return comparison(attempt.Verdict)
	case kind == journey.Teach && attempt.Match.State().Over():
		return lang.T("activity.beaten")
	case kind == journey.Teach:
		return lang.T("activity.stuck")
	case kind == journey.Start && attempt.Verdict.Wrong && engine.Seat(attempt.Verdict.Said) == engine.You:
		return lang.T("activity.not-first")
	case kind == journey.Start && attempt.Verdict.Wrong:
		return lang.T("activity.not-second")
	case kind == journey.Start:
		return lang.T("activity.right-start")
	default:
		return lang.T("stopview.not-this-time")
	}
}

func (s *Screen) stillToPredict() lang.Text {
	return lang.T("activity.streak").N(s.Run.Attempt.Streak).Int("all", max(s.Activity().Needed, 1))
}

func prediction(v journey.Verdict) lang.Text {
	if v.Wrong {
		return lang.T("activity.mispredicted").N(v.Truth).Int("said", v.Said)
	}
	return lang.T("activity.predicted").N(v.Truth)
}

// comparison sets the die that was picked beside the fastest.
func comparison(v journey.Verdict) lang.Text {
	places := 1
	if v.Wrong && v.Rolls-v.Fewest < 0.1 {
		places = 3
	}
	text := lang.T("activity.fastest")
	if v.Wrong {
		text = lang.T("activity.slower").
			With("fastest", dieName(v.Truth)).With("fewest", lang.Decimal(v.Fewest, places))
	}
	return text.N(v.Points).With("die", dieName(v.Said)).With("rolls", lang.Decimal(v.Rolls, places))
}

func dieName(faces int) lang.Text { return lang.T("dice.name").N(faces) }
