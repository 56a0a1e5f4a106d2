package journey

import (
	"maps"
	"math/bits"
	"slices"
	"testing"

	"lastone/engine"
)

// facts are numbers worked out from an activity's rules and the solver. One that does not hold is nil.
type facts map[string]func() []int

func provided(holds bool, numbers ...int) []int {
	if !holds {
		return nil
	}
	return numbers
}

func just(numbers ...int) func() []int { return func() []int { return numbers } }

func courseFacts(t *testing.T, activity Activity) facts {
	all := diceFacts(t, activity)
	maps.Copy(all, takeFacts(t, activity))
	maps.Copy(all, trapFacts(activity.Rules))
	maps.Copy(all, pilesFacts(activity.Rules))
	return all
}

// onlyWin returns the winning take and the table after it. Words may say what was left only if there is no other.
func onlyWin(rules engine.Rules) (move engine.Move, after engine.State) {
	state := engine.State{Left: rules.Pile, Piles: rules.Piles}
	if moves := engine.MustSolver(rules).Winning(state); len(moves) == 1 {
		return moves[0], rules.After(state, moves[0])
	}
	return engine.Move{}, engine.State{}
}

// repliesTo gives the robot's answers to some takes.
func repliesTo(t *testing.T, activity Activity, takes ...int) (replies []int) {
	match := tableOf(t, activity)
	for _, take := range takes {
		_, _ = match.Play(engine.Move{Take: take})
		step, _ := match.Reply()
		replies = append(replies, step.Number)
	}
	return replies
}

func takeFacts(t *testing.T, activity Activity) facts {
	rules, takes := activity.Rules, takesOf(activity.Rules)
	return facts{
		"pile": just(rules.Pile), "pileBefore": just(rules.Pile - 1), "most": just(rules.Max),
		"eachTake": just(takes...), "needed": just(activity.Needed),
		"least":   func() []int { return takes[:1] },
		"replies": just(activity.Errand.Replies...), "total": just(activity.Errand.Total),
		"takes": func() []int {
			if len(rules.Takes) > 0 {
				return takes
			}
			return []int{takes[0], rules.Max}
		},
		"took":        func() []int { move, _ := onlyWin(rules); return []int{move.Take} },
		"left":        func() []int { _, after := onlyWin(rules); return []int{after.Left} },
		"missingTake": func() []int { return slices.DeleteFunc([]int{1, 2, 3, 4}, isIn(takes)) },
		"tickOpens":   func() []int { return repliesTo(t, activity, 2) },
		"tickRound": func() []int {
			replies := repliesTo(t, Activity{Rules: sizes(rules, 40, 40)[0]}, 3, 3, 1, 2, 1, 2)
			return provided(slices.Equal(replies[:3], replies[3:]), replies[:3]...)
		},
		"echoSum": func() (sums []int) {
			for _, take := range takes {
				sums = append(sums, take+repliesTo(t, activity, take)[0])
			}
			return slices.Compact(sums)
		},
		"pairSums": func() (sums []int) {
			for _, take := range takes {
				sums = append(sums, take+answersFor(rules, take)[0])
			}
			return slices.Compact(sums)
		},
		"factor": func() []int { // how many they may take after a take of 1
			match := tableOf(t, Activity{Rules: rules})
			_, _ = match.Play(engine.Move{Take: 1})
			return provided(rules.Twist == engine.Double, len(match.Legal()))
		},
	}
}

func isIn(numbers []int) func(int) bool {
	return func(n int) bool { return slices.Contains(numbers, n) }
}

func gapsIn(numbers []int) (gaps []int) {
	for i := 1; i < len(numbers); i++ {
		gaps = append(gaps, numbers[i]-numbers[i-1])
	}
	return gaps
}

func trapFacts(rules engine.Rules) facts {
	trapsUpTo := func(most int) []int { return engine.MustSolver(sizes(rules, most, most)[0]).Traps() }
	traps := func() []int { return trapsUpTo(rules.Pile) }
	down := func() []int { all := traps(); slices.Reverse(all); return all }
	step := func() []int { return slices.Compact(gapsIn(trapsUpTo(engine.MaxPile))) }
	over := func(trap int) (counts []int) {
		for _, take := range takesOf(rules) {
			counts = append(counts, trap+take)
		}
		return counts
	}
	return facts{
		"traps": traps, "step": step,
		"firstTrap":     func() []int { return traps()[:1] },
		"lastTrap":      func() []int { return down()[:1] },
		"thirdTrapDown": func() []int { return down()[2:3] },
		"overTrap":      func() []int { return over(down()[0]) },
		"overFirstTrap": func() []int { return over(traps()[0]) },
		"gapToTrap":     func() []int { return []int{rules.Pile - down()[0]} },
		"firstGaps":     func() []int { return gapsIn(traps())[:4] },
		"overMost":      func() []int { return []int{step()[0] - rules.Max} },
		"trapPile":      func() []int { return provided(isTrap(rules), rules.Pile) },
		"classicTrap":   func() []int { return provided(isTrap(pile(coins, rules.Pile, 3)), rules.Pile) },
		"farPile":       func() []int { return provided(rules.Pile-down()[0] > rules.Max, rules.Pile) },
		"overCoins": func() (more []int) {
			for i, trap := range engine.MustSolver(pile(coins, rules.Pile, rules.Max)).Traps() {
				more = append(more, traps()[i+1]-trap)
			}
			return slices.Compact(more)
		},
		"period": func() (spans []int) {
			all := trapsUpTo(engine.MaxPile)
			for i, trap := range all[2:] {
				spans = append(spans, trap-all[i])
			}
			return slices.Compact(spans)
		},
		"grabbedTrap": func() []int { // the trap below, if whoever is left with it may take it whole
			after := engine.State{Left: down()[0], Last: rules.Pile - down()[0]}
			return provided(slices.Contains(engine.MustSolver(rules).Winning(after), engine.Move{Take: after.Left}), after.Left)
		},
		"lastFibonacci": func() []int { // the largest take ends the pattern, somewhere above the traps that are shown
			all, shown := trapsUpTo(engine.MaxPile), len(traps())
			return provided(!slices.Equal(gapsIn(all)[1:], all[:len(all)-2]), all[shown-1])
		},
		"summands": func() []int {
			all := traps()
			return provided(slices.Equal(gapsIn(all)[1:], all[:len(all)-2]), 2)
		},
		"trapParts": func() (parts []int) {
			left := rules.Pile
			for _, part := range append(down(), 1) {
				if part <= left {
					parts, left = append(parts, part), left-part
				}
			}
			move, _ := onlyWin(rules)
			return provided(left == 0 && move.Take == parts[len(parts)-1], parts...)
		},
	}
}

func bundlesIn(size int) (bundles []int) {
	for size > 0 {
		bundle := 1 << (bits.Len(uint(size)) - 1)
		bundles, size = append(bundles, bundle), size-bundle
	}
	return bundles
}

// kinBelow lists the traps of a pile of 1 and two neighbours, the larger being under a size.
func kinBelow(size int) (kin []int) {
	for small := 2; small+1 < size; small++ {
		if isTrap(withPiles(coins, 1, small, small+1)) {
			kin = append(kin, 1, small, small+1)
		}
	}
	return kin
}

func pilesFacts(rules engine.Rules) facts {
	piles := rules.Piles
	split := func(size int) []int { return append([]int{size}, bundlesIn(size)...) }
	allSizes := func() []int { return bundlesIn(1<<bits.Len(uint(slices.Max(piles))) - 1) }
	count := func(bundle int) int {
		return len(slices.DeleteFunc(slices.Clone(piles), func(size int) bool { return size&bundle == 0 }))
	}
	return facts{
		"bundleSizes": allSizes,
		"topBundle":   func() []int { return allSizes()[:1] },
		"firstSplit":  func() []int { return split(piles[0]) },
		"lastSplit":   func() []int { return split(piles[len(piles)-1]) },
		"twinBundles": func() []int { return slices.DeleteFunc(allSizes(), func(b int) bool { return count(b) != 2 }) },
		"trapPiles":   func() []int { return provided(isTrap(rules), piles...) },
		"pilesLeft":   func() []int { _, after := onlyWin(rules); return slices.Sorted(slices.Values(after.Piles)) },
		"broken":      func() []int { move, _ := onlyWin(rules); return []int{piles[move.Pile]} },
		"remnant":     func() []int { move, after := onlyWin(rules); return []int{after.Piles[move.Pile]} },
		"smallerKin":  func() []int { return kinBelow(piles[1]) },
		"family": func() []int {
			return provided(slices.Equal(kinBelow(10), []int{1, 2, 3, 1, 4, 5, 1, 6, 7, 1, 8, 9}), 1)
		},
		"crumb": func() []int { // the largest pile of any layout in which the bomb changes who wins
			largest := 0
			for _, layout := range layouts(bomb, len(piles), 1, 4) {
				if isTrap(layout) != isTrap(withPiles(coins, layout.Piles...)) {
					largest = max(largest, slices.Max(layout.Piles))
				}
			}
			return provided(rules.Game == bomb, largest)
		},
	}
}

func diceFacts(t *testing.T, activity Activity) facts {
	const home = 1
	rules := activity.Rules
	standings := func() (points []int) {
		for _, player := range tableOf(t, activity).State().Players {
			points = append(points, player.Points)
		}
		return points
	}
	return facts{
		"home": just(home), "faces": just(rules.Faces), "points": just(rules.Start), "need": just(rules.Start - home),
		"standings":   standings,
		"standingGap": func() []int { return slices.Compact(gapsIn(slices.Sorted(slices.Values(standings())))) },
	}
}
