package practice

import (
	"maps"
	"math/rand/v2"
	"time"

	"lastone/engine"
	"lastone/internal/ideas"
	"lastone/internal/journey"
)

// A right answer is one step up and a wrong one three down, which balance where three answers in four are right.
const (
	// TopStep is the hardest level, counted from 0.
	TopStep  = 11
	stepDown = 3
)

// rightsPerIdea is how many right answers lead on to the next idea. So a miss is always followed by the same rule.
const rightsPerIdea = 4

// differentAnswers is the fewest right answers among which a position of Practice is drawn.
const differentAnswers = 2

// A level is how hard one idea's positions are.
type level struct {
	step int
	own  bool // the idea has been missed. Until then it follows every answer, so that nobody climbs each idea in turn
	at   int  // the number of the answer that last moved it
}

// A Question is a position that a Record asks, in Practice or in My slips.
type Question struct {
	Position
	Idea journey.Slug // the stop at which it is met; empty in My slips
	Step int          // the idea's level

	met     []idea
	answers int  // that the record had
	slip    slip // as it stood, in My slips
}

// Next returns the question of Practice for a player with some stars.
func (r Record) Next(stars map[journey.Slug]int) Question {
	met := ideasMet(stars)
	asked := met[r.rights/rightsPerIdea%len(met)]
	step := r.levels[asked.stop].step
	random := rand.New(rand.NewPCG(uint64(r.answers), uint64(r.rights)))
	// The tests find a position for every idea and level.
	position, _ := newSearch(asked.rules, r.last).draw(spanAt(asked.rules, step), differentAnswers, random)
	return Question{Position: position, Step: step, Idea: asked.stop, met: met, answers: r.answers}
}

// spanAt keeps the first levels in the endgame. The rest slide out, and the last two are beyond any remembered traps.
func spanAt(rules engine.Rules, step int) span {
	horizons := ideas.Horizons(rules)
	near, far := horizons[0], horizons[len(horizons)-1]
	if endgame := [stepDown]span{{2, near - 1}, {3, near}, {near/2 + 1, near}}; step < len(endgame) {
		return endgame[step]
	}
	low := near + 1 + (step-stepDown)*(far-near)/(TopStep-1-stepDown)
	if rules.Dice != nil { // one die is fastest over a long stretch
		return span{low, low + near + step}
	}
	return span{low, low + near*3/4}
}

// Answer takes in the answer to a question, at a time in the player's zone. The first try stands: it does nothing if
// the question has been answered, as in another window.
func (r *Record) Answer(q Question, right bool, now time.Time) {
	if q.Idea == "" {
		r.answerSlip(q, right, now)
		return
	}
	if r.answers != q.answers {
		return
	}
	r.answers, r.last = r.answers+1, q.Position
	by := 1
	if right {
		r.rights++
	} else {
		by = -stepDown
		r.Keep(q.Position, now)
	}
	levels := map[journey.Slug]level{}
	maps.Copy(levels, r.levels)
	for _, one := range q.met {
		if old := levels[one.stop]; one.stop == q.Idea || !old.own {
			levels[one.stop] = level{min(max(old.step+by, 0), TopStep), old.own || one.stop == q.Idea && !right, r.answers}
		}
	}
	r.levels = levels
}
