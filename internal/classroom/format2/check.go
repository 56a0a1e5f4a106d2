package format2

import (
	"math/rand/v2"
	"slices"

	"lastone/engine"
	"lastone/internal/evidence"
)

const (
	checkLength = 5
	topicCount  = 7
)

// pools lists the starts from which each question of a topic's check was drawn.
func pools(topic int) [checkLength][]engine.Rules {
	type five = [checkLength][]engine.Rules
	upTo := func(game engine.Game, most int) engine.Rules { return pile(game, 0, most) }
	switch topic {
	case 0:
		return five{sizes(upTo(coins, 3), 5, 7), sizes(upTo(coins, 4), 6, 9), sizes(upTo(coins, 3), 13, 19),
			sizes(upTo(coins, 4), 16, 24), sizes(upTo(coins, 5), 25, 35)}
	case 1:
		return five{sizes(upTo(bomb, 3), 6, 8), sizes(upTo(bomb, 4), 7, 10), sizes(upTo(bomb, 3), 14, 20),
			sizes(upTo(bomb, 4), 17, 25), sizes(upTo(bomb, 5), 26, 36)}
	case 2:
		return five{sizes(only(0, 1, 3, 4), 4, 6), sizes(only(0, 1, 2, 3, 5), 6, 11), sizes(only(0, 1, 2, 4), 14, 20),
			sizes(only(0, 1, 3, 4), 18, 27), sizes(only(0, 1, 2, 3, 5), 22, 31)}
	case 3:
		return five{sizes(noCopy(0, 3), 4, 8), sizes(noCopy(0, 4), 6, 9), sizes(noCopy(0, 3), 13, 19),
			sizes(noCopy(0, 4), 16, 24), sizes(noCopy(0, 6), 22, 34)}
	case 4:
		return five{summing(2, 3, 4), summing(2, 5, 6), summing(2, 8, 10), summing(2, 11, 13), summing(2, 14, 17)}
	case 5:
		return five{summing(3, 4, 5), summing(3, 5, 6), summing(3, 8, 10), summing(3, 11, 13), summing(3, 14, 18)}
	}
	return five{races(3, 5), races(6, 7), races(8, 10), races(11, 15), races(16, 30)}
}

// summing lists the ways to lay out some piles whose sum is in a range.
func summing(count, least, most int) (pool []engine.Rules) {
	var lay func(laid []int, sum int)
	lay = func(laid []int, sum int) {
		if len(laid) < count {
			for size := 1; size <= min(anyTake, most-sum); size++ {
				lay(append(slices.Clip(laid), size), sum+size)
			}
		} else if sum >= least {
			pool = append(pool, piles(coins, laid...))
		}
	}
	lay(nil, 0)
	return pool
}

func races(least, most int) (pool []engine.Rules) {
	for _, points := range countFrom(least, most) {
		pool = append(pool, allDice(engine.Perfect, points))
	}
	return pool
}

// drawCheck gives one pupil's questions, each with its only right answer.
func drawCheck(topic int, seed uint32) (drawn [checkLength]evidence.Question) {
	var fair [checkLength][]evidence.Question
	for place, pool := range pools(topic) {
		largest := pool[len(pool)-1]
		largest.Piles = slices.Repeat([]int{anyTake}, len(largest.Piles))
		solution, _ := engine.Solve(largest)
		for _, rules := range pool {
			if right := solution.Best(opening(rules)); len(right) == 1 {
				fair[place] = append(fair[place], evidence.Question{Rules: rules, Answer: right[0]})
			}
		}
	}
	luck := rand.NewPCG(uint64(seed), 0x636865636b)
	for {
		for place, pool := range fair {
			drawn[place] = pool[luck.Uint64()%uint64(len(pool))]
		}
		if defeatsHabits(drawn) {
			return drawn
		}
	}
}

func defeatsHabits(drawn [checkLength]evidence.Question) bool {
	size := func(q evidence.Question) int { return q.Answer.Take + q.Answer.Die }
	rewardsGreed := func(q evidence.Question) bool {
		largest := q.Rules.Pile
		if q.Rules.Piles != nil {
			largest = slices.Max(q.Rules.Piles)
		}
		return q.Answer.Take > 0 && q.Answer.Take == min(largest, q.Rules.Max)
	}
	counts := map[int]int{}
	for _, q := range drawn {
		counts[size(q)]++
		if counts[size(q)] > 2 {
			return false
		}
	}
	return size(drawn[0]) != size(drawn[1]) && (!rewardsGreed(drawn[0]) || !rewardsGreed(drawn[1]))
}

// answeredCheck counts as the stretch each question whose rule is not the first one's.
func answeredCheck(topic int, seed uint32, answers []answer) evidence.Check {
	check, drawn := evidence.Check{Finished: true}, drawCheck(topic, seed)
	for i, q := range drawn {
		isStretch := evidence.LawOf(q.Rules) != evidence.LawOf(drawn[0].Rules)
		if i >= len(answers) {
			check.Finished = check.Finished && isStretch
			continue
		}
		q = evidence.Question{Rules: evidence.Normalized(q.Rules), Answer: answers[i].move}
		if isStretch {
			check.Stretch = append(check.Stretch, q)
		} else {
			check.Questions = append(check.Questions, q)
		}
	}
	return check
}
