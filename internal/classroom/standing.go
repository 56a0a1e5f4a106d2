package classroom

import (
	"slices"

	"lastone/engine"
	"lastone/internal/ideas"
	"lastone/internal/lang"
)

// Standing is how far a pupil has got with the check's topic.
type Standing uint8

// The standings, best first.
const (
	HasTheRule Standing = iota
	Nearly
	NeedsHelp
	TooLittle
)

// Standings lists them, best first.
func Standings() []Standing { return []Standing{HasTheRule, Nearly, NeedsHelp, TooLittle} }

// Name is the heading of those who stand so.
func (s Standing) Name() lang.Text {
	return lang.T([...]lang.Key{
		HasTheRule: "class.has-the-rule", Nearly: "class.nearly", NeedsHelp: "class.needs-help",
		TooLittle: "class.too-little",
	}[s])
}

// A Score counts right answers.
type Score struct{ Right, Answered int }

func scoreOf(turns []turn) (s Score) {
	for _, t := range turns {
		s.Answered++
		if t.Right() {
			s.Right++
		}
	}
	return s
}

// A Verdict is what one try at the check shows.
type Verdict struct {
	Standing Standing
	Player   ideas.Player // who best explains the moves. It has no idea if there is TooLittle
	Rules    engine.Rules // under which that was judged, unless no move tells anything
	Check    Score
	Stretch  Score
	Finished bool // the check was
}

// SharesIdea reports whether two verdicts name one idea. Always making the same move is a different idea for each move.
func (v Verdict) SharesIdea(other Verdict) bool {
	return v.Player.Idea == other.Player.Idea && (v.Player.Idea != ideas.SameMove || v.Player == other.Player)
}

// CanBeBeaten is false for the rule itself, which some pupils know and yet slip with.
func (v Verdict) CanBeBeaten() bool { return v.Player.Idea != ideas.HasTheRule }

const (
	fullCheck    = 6   // answers that need no help from the stops
	mostTurns    = 12  // that a shorter check is filled up to
	fewestTurns  = 5   // that can name an idea
	likelyEnough = 0.8 // the chance of an idea at which it is named without a full check
)

// judge goes by the check alone if that is full. A shorter one, as format 2 had, is filled up with the latest turns
// in the stops under the same rule, and its stretch may help to show the rule. Stops alone never show it, since all
// pupils meet the same positions there.
func judge(try replayedTry, stopTurns []turn) Verdict {
	v := Verdict{Standing: TooLittle, Check: scoreOf(try.questions), Stretch: scoreOf(try.stretch), Finished: try.finished}
	turns, isFull := try.questions, try.finished && len(try.questions) >= fullCheck
	if !isFull {
		turns = filledUp(turns, stopTurns)
	}
	if len(turns) == 0 {
		return v
	}
	v.Rules = turns[0].Rules
	belief := believe(turns)
	player, chance := belief.Likeliest()
	switch {
	case try.finished && (belief.ShowsTheRule(1) || !isFull && believe(slices.Concat(turns, try.stretch)).ShowsTheRule(1)):
		v.Standing, v.Player = HasTheRule, ideas.Player{Idea: ideas.HasTheRule}
	case belief.Right == belief.Turns, belief.Turns < fewestTurns:
	case isFull, chance >= likelyEnough && (try.finished || !isWayOfLearning(player.Idea)):
		v.Standing, v.Player = standingOf(player.Idea), player
	case try.finished && 2*belief.Right <= belief.Turns: // no idea stands out, and it is not the rule
		v.Standing, v.Player = NeedsHelp, ideas.Player{Idea: ideas.Guesses}
	}
	return v
}

// isWayOfLearning reports whether a pupil may well play so in the stops on the way to the rule.
func isWayOfLearning(idea ideas.Idea) bool {
	return idea == ideas.Guesses || idea == ideas.SeesOnlyTheEnd || idea == ideas.HasTheRule
}

func filledUp(turns, stopTurns []turn) []turn {
	turns = slices.Clip(turns)
	for _, t := range slices.Backward(stopTurns) {
		if len(turns) == 0 || t.law == turns[0].law && len(turns) < mostTurns {
			turns = append(turns, t)
		}
	}
	return turns
}

func believe(turns []turn) ideas.Belief {
	plain := make([]ideas.Turn, len(turns))
	for i, t := range turns {
		plain[i] = t.Turn
	}
	return ideas.Believe(turns[0].Rules, plain)
}

// standingOf is for a pupil who has not shown the rule. An idea that is a true part of the rule is Nearly.
func standingOf(idea ideas.Idea) Standing {
	switch idea {
	case ideas.HasTheRule, ideas.SeesOnlyTheEnd, ideas.MakesARound, ideas.CoinTrapsWithBomb, ideas.EvensTwoPiles:
		return Nearly
	default:
		return NeedsHelp
	}
}
