package classroom

import (
	"slices"

	"lastone/internal/lang"
)

// Standing is how far a pupil has got with the check's topic.
type Standing uint8

// The standings, best first.
const (
	HasTheRule Standing = iota
	Nearly
	NeedsHelp
)

// Standings lists them, best first.
func Standings() []Standing { return []Standing{HasTheRule, Nearly, NeedsHelp} }

// Name is the heading of those who stand so.
func (s Standing) Name() lang.Text {
	switch s {
	case HasTheRule:
		return lang.T("class.has-the-rule")
	case Nearly:
		return lang.T("class.nearly")
	default:
		return lang.T("class.needs-help")
	}
}

// The thresholds of the rule of thumb.
const (
	carelessness = 0.1 // how often a pupil who knows is wrong all the same
	likely       = 9   // odds on knowing against guessing, for the endgame
	convincing   = 200 // and to forgive a miss in the check
)

// oddsOfKnowing is how much better knowing explains some turns than guessing does.
func oddsOfKnowing(turns []turn, inEndgame bool) float64 {
	odds := 1.0
	for _, t := range turns {
		switch {
		case t.endgame != inEndgame:
		case t.right:
			odds *= (1 - carelessness) / t.chance
		default:
			odds *= carelessness / (1 - t.chance)
		}
	}
	return odds
}

func (p Pupil) topicTurns() []turn {
	return slices.DeleteFunc(slices.Clone(p.turns), func(t turn) bool { return !t.onTopic })
}

func (p Pupil) weigh(topic Topic) (Standing, lang.Text) {
	turns, answered := p.topicTurns(), len(p.Work.Check)
	score := lang.T("class.score").Int("right", p.Right).Int("all", CheckLength)
	if answered < CheckLength {
		score = lang.T("class.unfinished").Int("done", answered).Int("all", CheckLength)
	}
	oneMiss, odds := p.Right == CheckLength-1, oddsOfKnowing(turns, true)
	knowsEndgame := odds >= convincing || odds >= likely && !p.missedEndgame
	switch {
	case p.Right == CheckLength, oneMiss && oddsOfKnowing(turns, false) >= convincing:
		return HasTheRule, score
	case knowsEndgame && answered == CheckLength:
		return Nearly, safeFrom(turns).Or(score)
	case knowsEndgame, oneMiss:
		return Nearly, score
	case answered < CheckLength:
		return NeedsHelp, habit(turns, topic).Or(score)
	}
	return NeedsHelp, habit(turns, topic).Or(endgameMisses(turns)).Or(score)
}

// safeFrom names the largest count up to which every turn was right, if a larger one went wrong.
func safeFrom(turns []turn) lang.Text {
	firstWrong, safe := 0, 0
	for _, t := range turns {
		if !t.right && (firstWrong == 0 || t.count < firstWrong) {
			firstWrong = t.count
		}
	}
	for _, t := range turns {
		if t.count < firstWrong {
			safe = max(safe, t.count)
		}
	}
	if safe == 0 {
		return lang.Text{}
	}
	return lang.T("class.safe-from").Int("count", safe)
}

// habit names the take or die that made up three turns in four.
func habit(turns []turn, topic Topic) lang.Text {
	const fewest = 4
	counts := map[int]int{}
	for _, t := range turns {
		counts[t.move.Take+t.move.Die]++
	}
	for size, count := range counts { // at most one can have such a share
		if count < fewest || 4*count < 3*len(turns) {
			continue
		}
		text := lang.T("class.habit-take")
		if topic == FastestDie {
			text = lang.T("class.habit-die")
		}
		return text.Int("size", size).Int("times", count).N(len(turns))
	}
	return lang.Text{}
}

func endgameMisses(turns []turn) lang.Text {
	missed, all := 0, 0
	for _, t := range turns {
		if t.endgame {
			all++
		}
		if t.endgame && !t.right {
			missed++
		}
	}
	if missed == 0 {
		return lang.Text{}
	}
	return lang.T("class.endgame-misses").
		Int("missed", missed).N(all)
}
