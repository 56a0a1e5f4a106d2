package check

import (
	"cmp"
	"math/rand/v2"

	"lastone/engine"
	"lastone/internal/evidence"
	"lastone/internal/ideas"
)

// A span is the distances from the end, in pieces or points, at which a question may stand.
type span struct{ low, high int }

// A candidate is a question that could be asked.
type candidate struct {
	question  evidence.Question
	at        *ideas.Position
	place     ideas.Place
	freshness float64 // 1 for a position that the pupil has not been asked, and less for one that they have
}

// positions makes the questions of one kind of game.
type positions interface {
	// random returns any question under the law of some rules, within a span if it can.
	random(rules engine.Rules, within span, random *rand.Rand) evidence.Question
	// isFair reports whether the right answer in a position can only come from the rule.
	isFair(at *ideas.Position) bool
	// answers lists the sizes of the answers, if their order may be changed.
	answers(rules engine.Rules) []int
	// stretch returns a rule that is one step on from another.
	stretch(rules engine.Rules) engine.Rules
}

func positionsOf(rules engine.Rules) positions {
	if rules.Game == engine.Dice {
		return dicePositions{}
	}
	return pilePositions{}
}

// A Pool keeps the fair questions of each law and span, which are dear to find. It is not safe for concurrent use.
type Pool struct {
	solutions ideas.Solutions
	fair      map[poolKey][]candidate
}

type poolKey struct {
	law    evidence.Law
	within span
}

// NewPool returns an empty pool.
func NewPool() *Pool { return &Pool{solutions: ideas.Solutions{}, fair: map[poolKey][]candidate{}} }

// questions returns many fair questions. There is always one, though it may lie outside the span.
func (p *Pool) questions(rules engine.Rules, within span) []candidate {
	const draws = 400
	key := poolKey{evidence.LawOf(rules), within}
	if p.fair[key] != nil {
		return p.fair[key]
	}
	kind, random := positionsOf(rules), rand.New(rand.NewPCG(1, 1))
	for drawn := 0; drawn < draws || p.fair[key] == nil; drawn++ {
		if drawn == draws {
			within = span{2, engine.MaxPile}
		}
		q := kind.random(rules, within, random)
		q.Rules = evidence.Normalized(q.Rules)
		match, err := q.Begin()
		if err != nil {
			continue
		}
		at := p.solutions.Position(match)
		if at.Distance() >= within.low && at.Distance() <= within.high && at.Tells() && kind.isFair(at) {
			p.fair[key] = append(p.fair[key], candidate{question: q, at: at, place: ideas.PlaceOf(rules, at.State)})
		}
	}
	return p.fair[key]
}

// draw returns a few of the freshest fair questions. The map says how much each position that has been asked is still
// worth asking.
func (p *Pool) draw(rules engine.Rules, within span, asked map[ideas.Place]float64, random *rand.Rand) []candidate {
	const enough = 12
	fair := p.questions(rules, within)
	var freshest []int
	most := 0.0
	for i := range fair {
		worth := cmp.Or(asked[fair[i].place], 1)
		if worth > most {
			freshest, most = freshest[:0], worth
		}
		if worth == most {
			freshest = append(freshest, i)
		}
	}
	drawn := make([]candidate, enough)
	for i := range drawn {
		drawn[i] = fair[freshest[random.IntN(len(freshest))]]
		drawn[i].freshness = most
	}
	return drawn
}

func between(low, high int, random *rand.Rand) int { return low + random.IntN(max(high-low, 0)+1) }
