package classroom

import (
	"math/rand/v2"
	"slices"

	"lastone/engine"
)

// CheckLength is the number of positions in a closing check.
const CheckLength = 5

// endgameQuestions is how many of them, at its start, need no rule.
const endgameQuestions = 2

// A question is a start with just one right answer.
type question struct {
	rules  engine.Rules
	answer engine.Move
}

// A check holds the questions that each of its places may ask.
type check [CheckLength][]question

func newCheck(topic Topic) (c check) {
	for place, pool := range topic.ladder() {
		judge := newJudge(pool[len(pool)-1])
		for _, rules := range pool {
			state := engine.State{Left: rules.Pile, Piles: rules.Piles, Players: []engine.Player{{Points: rules.Start}}}
			if best := judge.best(state); len(best) == 1 {
				c[place] = append(c[place], question{rules, best[0]})
			}
		}
	}
	return c
}

// draw gives one pupil's questions. It reads the generator's bits itself, since only those are promised to stay.
func (c check) draw(seed uint32) (questions [CheckLength]question) {
	const stream = 0x636865636b
	luck := rand.NewPCG(uint64(seed), stream)
	for {
		for place, pool := range c {
			questions[place] = pool[luck.Uint64()%uint64(len(pool))]
		}
		if defeatsHabits(questions) {
			return questions
		}
	}
}

// defeatsHabits reports whether giving one answer throughout misses one of the endgames, and three questions in all.
// Always taking the most misses an endgame too.
func defeatsHabits(questions [CheckLength]question) bool {
	size := func(q question) int { return q.answer.Take + q.answer.Die }
	counts := map[int]int{}
	for _, q := range questions {
		if counts[size(q)]++; counts[size(q)] > 2 {
			return false
		}
	}
	first, second := questions[0], questions[1]
	return size(first) != size(second) && (!first.rewardsGreed() || !second.rewardsGreed())
}

func (q question) rewardsGreed() bool {
	largest := q.rules.Pile
	if q.rules.Piles != nil {
		largest = slices.Max(q.rules.Piles)
	}
	return q.answer.Take > 0 && q.answer.Take == min(largest, q.rules.Max)
}
