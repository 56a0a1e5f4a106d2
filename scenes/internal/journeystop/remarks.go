package journeystop

import (
	"lastone/engine"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/talk"
)

// remark has the host answer a move or a guess in an activity that goes on.
func (s *Screen) remark() {
	switch attempt, kind := s.Run.Attempt, s.Activity().Kind; {
	case kind == journey.Predict && attempt.Numbers() != nil:
		s.tell(lang.Sentences(lang.T("activity.predict-take"), s.stillToPredict()), asks)
	case kind == journey.Predict && attempt.Verdict.Said > 0:
		s.sign = signOf(attempt.Verdict)
		s.tell(lang.Sentences(prediction(attempt.Verdict), lang.T("stopview.your-turn")), s.sign.mood())
	case kind == journey.Race && attempt.Verdict.Said > 0:
		s.sign = signOf(attempt.Verdict)
		s.tell(comparison(attempt.Verdict), s.sign.mood())
	case s.isOnErrand() && s.Match.Len() > 0:
		s.sign = rightSign
		s.chat(lang.Sentences(s.boast(s.Match.Step(s.Match.Len()-1)), s.Activity().Ask))
	case kind == journey.Start && s.Match.Len() == 0:
		s.tell(lang.T("stopview.your-turn"), asks)
	case kind == journey.Teach || s.Match.Len() == 0:
		s.tell(s.task(), asks)
	default:
		s.chat(lang.Sentences(s.boast(s.Match.Step(s.Match.Len()-1)), lang.T("stopview.your-turn")))
	}
}

// isOnErrand reports whether some of an errand's rounds are still to be played, so that the task must stay in sight.
func (s *Screen) isOnErrand() bool {
	return s.Activity().HasErrand() && s.Match.Len() < 2*s.Activity().Needed
}

// boast tells a robot's take, which a screen reader has just heard. A roll speaks for itself.
func (s *Screen) boast(step engine.Step) lang.Text {
	if step.Faces > 0 {
		return lang.Text{}
	}
	if guest, ok := s.guest(); ok {
		return lang.T("stopview.guest-took").With("name", guest.Name()).N(step.Taken())
	}
	return lang.T("pile.i-took").N(step.Taken())
}

// reaction is said while the picture plays, and names no rule.
func (s *Screen) reaction() lang.Text {
	switch kind, solved := s.Activity().Kind, s.Run.Attempt.Outcome == journey.Solved; {
	case s.playback.turns:
		return lang.T("stopview.turned")
	case !solved || kind == journey.Watch:
		return lang.T("stopview.look")
	case (kind == journey.Win || kind == journey.Start) && s.hostPlays():
		return lang.Sentences(s.shell.RobotLines.Next(s.setting.host, robots.Defeat), lang.T("stopview.look"))
	default:
		return lang.Sentences(s.success(), lang.T("stopview.look"))
	}
}

func (s *Screen) hostPlays() bool {
	robot, ok := s.robotIn(engine.Computer)
	return ok && robot == s.setting.host
}

// conclusion is said after the picture.
func (s *Screen) conclusion() lang.Text {
	switch attempt := s.Run.Attempt; attempt.Outcome {
	case journey.Solved:
		return lang.Sentences(s.success(), s.Activity().Moral)
	case journey.RanOut:
		return lang.Sentences(lang.T("activity.ran-out"), s.stillToPredict())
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
		if attempt.Verdict.Said != attempt.Verdict.Truth {
			return lang.T("stopview.near-tie")
		}
		return lang.T("stopview.right-guess").With("name", leader)
	case journey.Predict:
		return prediction(attempt.Verdict)
	case journey.Teach:
		return lang.T("activity.proved").N(attempt.Lines)
	default:
		return lang.Text{}
	}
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
		return lang.T("activity.take-missed").N(v.Truth).Int("said", v.Said)
	}
	return lang.T("activity.take-guessed").N(v.Truth)
}

// comparison sets the die that was picked beside the fastest.
func comparison(v journey.Verdict) lang.Text {
	text := lang.T("activity.good-die")
	if v.Wrong {
		text = lang.T("activity.better-die").With("fastest", lang.Die(v.Truth))
	}
	return text.N(v.Points).With("die", lang.Die(v.Said))
}
