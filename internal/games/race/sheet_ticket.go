package race

import (
	"slices"

	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/lang"
)

func (s sheet) ticket() []game.Question {
	faces := s.rules.Faces
	near, reach := min(faces/2+1, engine.MaxStart), min(faces+1, engine.MaxStart)
	near = max(near, 2)
	questions := []game.Question{
		s.askRoll(s.rules.Start, min(faces, s.rules.Start-1, 5)), s.askRoll(near, min(faces, near+1)),
		{
			Ask:    lang.T("sheet.ask-winning-roll").N(reach),
			Answer: lang.T("sheet.answer-roll").N(reach - 1),
		},
		s.askLeader(near, reach),
	}
	if picks(s.rules) {
		picker := engine.MustPicker(s.rules.Dice)
		for _, points := range slices.Compact([]int{s.rules.Dice[0] + 1, s.highest()}) {
			questions = append(questions, game.Question{
				Ask:    lang.T("sheet.ask-die").N(points),
				Answer: lang.Die(picker.Fastest(points)),
			})
		}
	} else {
		questions = append(questions, s.askLeader(2, s.highest()))
	}
	return append(questions, game.Question{
		Ask:    lang.T("sheet.ask-nearer"),
		Answer: s.nearer(),
	})
}

// askRoll has the engine make the roll, so that the key cannot differ from the game.
func (s sheet) askRoll(points, roll int) game.Question {
	question := game.Question{
		Ask: lang.T("sheet.ask-roll").N(points).Int("roll", roll),
	}
	rules := engine.Rules{Game: s.rules.Game, Faces: s.rules.Faces, Start: points, Names: []string{"A", "B"}}
	if match, err := engine.NewMatch(rules, "", roll); err == nil {
		step, _ := match.Roll() // a new game always allows one
		question.Answer = lang.T("sheet.answer-points").N(step.To)
	}
	return question
}

func (s sheet) askLeader(a, b int) game.Question {
	ofA, ofB := s.chances(a, b)
	leader := lang.T("sheet.answer-level")
	if !level(ofA, ofB) {
		leader = lang.T("sheet.answer-a")
		if ofB > ofA {
			leader = lang.T("sheet.answer-b")
		}
	}
	return game.Question{
		Ask: lang.T("sheet.ask-leader").Int("a", a).Int("b", b),
		Answer: lang.Sentences(leader, lang.T("sheet.answer-chances").
			With("a", lang.Percent(ofA)).With("b", lang.Percent(ofB))),
	}
}

// nearer looks for the plainest case of a farther place that is the better one.
func (s sheet) nearer() lang.Text {
	answer, widest := lang.T("sheet.answer-nearer"), 1e-9
	places := s.places()
	for i, near := range places {
		for _, far := range places[i+1:] {
			if ofNear, ofFar := s.chances(near, far); ofFar-ofNear > widest {
				widest = ofFar - ofNear
				answer = lang.T("sheet.answer-farther").Int("far", far).Int("near", near)
			}
		}
	}
	return answer
}
