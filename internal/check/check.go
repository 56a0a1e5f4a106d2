// Package check chooses the positions of a task's closing check, one at a time, to tell a pupil's idea from the others.
package check

import (
	"math/rand/v2"
	"slices"

	"lastone/engine"
	"lastone/internal/evidence"
	"lastone/internal/ideas"
)

// The length of a check, without its stretch.
const (
	FewestQuestions = 6
	MostQuestions   = 10
)

const (
	mostSlips = 2    // with more, even the longest check cannot show the rule
	clearRule = 3    // times the report's odds, to stop early for a pupil who has the rule
	clearIdea = 0.98 // the chance of another idea at which the check stops
)

// A Checker asks one pupil. Equal seeds and equal answers give equal questions.
type Checker struct {
	Rules engine.Rules // of every question but the stretch. Their start means nothing
	Seed  uint32
	Pool  *Pool
}

// NewTry returns a check with no answers yet, in which the answers stand in an order of the pupil's own.
func (c Checker) NewTry(earlier []evidence.Check) evidence.Check {
	order, random := positionsOf(c.Rules).answers(c.Rules), c.random(len(earlier), -1)
	random.Shuffle(len(order), func(a, b int) { order[a], order[b] = order[b], order[a] })
	return evidence.Check{Order: order}
}

func (c Checker) random(try, question int) *rand.Rand {
	return rand.New(rand.NewPCG(uint64(c.Seed), uint64(try)<<8|uint64(question+1)))
}

// IsOver reports whether a try has had its questions and its stretch.
func IsOver(try evidence.Check) bool { return try.Finished && len(try.Stretch) > 0 }

// Next returns the question that the last of a pupil's tries asks now, which is the stretch once that try is Finished.
func (c Checker) Next(tries []evidence.Check) evidence.Question {
	try := tries[len(tries)-1]
	random := c.random(len(tries)-1, try.Answers())
	if try.Finished {
		rules := positionsOf(c.Rules).stretch(c.Rules)
		horizons := ideas.Horizons(rules)
		return c.Pool.draw(rules, span{horizons[0] + 1, horizons[len(horizons)-1] + 4}, nil, random)[0].question
	}
	turns := c.turns(try)
	belief, horizons, asked := ideas.Believe(c.Rules, turns), ideas.Horizons(c.Rules), c.asked(tries, turns)
	near, far := span{2, horizons[0]}, span{horizons[len(horizons)-1] + 1, engine.MaxPile}
	var drawn []candidate
	switch {
	case len(try.Questions) == 0: // an easy one first
		drawn = c.Pool.draw(c.Rules, span{horizons[0]/2 + 1, horizons[0]}, asked, random)[:1]
	case belief.Turns-belief.Right <= mostSlips:
		drawn = withOneAnswer(withoutCoincidence(c.Pool.draw(c.Rules, far, asked, random), belief), random)
	default:
		for _, within := range []span{near, {near.high + 1, far.low - 1}, far} {
			drawn = append(drawn, c.Pool.draw(c.Rules, within, asked, random)...)
		}
	}
	return mostTelling(drawn, belief, try)
}

// withoutCoincidence drops the candidates in which a wrong idea that the pupil may have gives the right answer. It waits
// for a first slip, so that the answers of those who make none stay evenly spread, and are no use to a neighbour.
func withoutCoincidence(drawn []candidate, belief ideas.Belief) []candidate {
	kept := slices.DeleteFunc(slices.Clone(drawn), func(c candidate) bool { return belief.Coincides(c.at) })
	if belief.Right == belief.Turns || len(kept) == 0 {
		return drawn
	}
	return kept
}

// withOneAnswer keeps the candidates of one right answer, drawn evenly, so that no answer is a better guess than
// another.
func withOneAnswer(drawn []candidate, random *rand.Rand) []candidate {
	var sizes []int
	for _, c := range drawn {
		if size := ideas.Size(c.at.Best[0]); !slices.Contains(sizes, size) {
			sizes = append(sizes, size)
		}
	}
	size := sizes[random.IntN(len(sizes))]
	return slices.DeleteFunc(drawn, func(c candidate) bool { return ideas.Size(c.at.Best[0]) != size })
}

func mostTelling(drawn []candidate, belief ideas.Belief, try evidence.Check) (best evidence.Question) {
	most := -1.0
	for _, c := range drawn {
		at := *c.at
		at.Order = try.Order
		if len(try.Questions) > 0 {
			at.Previous = try.Questions[len(try.Questions)-1].Answer
		}
		// Gains that differ only by rounding must not choose differently on another machine.
		if gain := (belief.Gain(&at) + 0.001) * c.freshness; gain > most*(1+1e-9) {
			best, most = c.question, gain
		}
	}
	return best
}

func (c Checker) turns(try evidence.Check) []ideas.Turn {
	turns, _ := c.Pool.solutions.Turns(try.Questions, try.Order) // a try that does not replay tells nothing
	return turns
}

// asked says how much each position of a pupil's tries is still worth asking. The turns are those of the last try.
func (c Checker) asked(tries []evidence.Check, turns []ideas.Turn) map[ideas.Place]float64 {
	const earlierTry, thisTry = 1e-3, 1e-6
	worth := map[ideas.Place]float64{}
	for _, try := range tries[:len(tries)-1] {
		for _, t := range c.turns(try) {
			worth[ideas.PlaceOf(t.Rules, t.State)] = earlierTry
		}
	}
	for _, t := range turns {
		worth[ideas.PlaceOf(t.Rules, t.State)] = thisTry
	}
	return worth
}

// Answered returns a try with one more question, which holds its answer, and finishes it if the idea is then clear.
func (c Checker) Answered(try evidence.Check, q evidence.Question) evidence.Check {
	if try.Finished {
		try.Stretch = append(slices.Clip(try.Stretch), q)
		return try
	}
	try.Questions = append(slices.Clip(try.Questions), q)
	if len(try.Questions) < FewestQuestions {
		return try
	}
	belief := ideas.Believe(c.Rules, c.turns(try))
	player, chance := belief.Likeliest()
	isClear := belief.ShowsTheRule(clearRule) || player.Idea != ideas.HasTheRule && chance >= clearIdea &&
		belief.Turns-belief.Right > mostSlips
	try.Finished = len(try.Questions) >= MostQuestions || isClear
	return try
}
