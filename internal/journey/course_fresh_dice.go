package journey

import (
	"math/rand/v2"
	"slices"

	"lastone/engine"
	"lastone/internal/lang"
)

// A question is fair only if its answer is ahead of the next best by this much.
const (
	clearLead = 0.12               // of the chance to win
	clearPick = 2 * engine.NearTie // rolls on average
)

// freshLeads gives three races of three, each a round after a start in a range, with a clear favourite.
func freshLeads(random *rand.Rand, kind Kind, least, most int) []Activity {
	table, _ := race(least).OddsTable() // a d6 is always allowed
	var activities []Activity
	for len(activities) < 3 {
		activity := withPlainWords(Activity{Kind: kind, Rules: race(least + random.IntN(most-least+1)), Cast: runners()})
		state := engine.State{Round: 2}
		for _, face := range random.Perm(activity.Rules.Faces)[:len(activity.Cast)] {
			activity.Rolls = append(activity.Rolls, face+1)
			state.Players = append(state.Players, engine.Player{Points: activity.Rules.Start - face - 1})
		}
		odds, err := table.Odds(state) // refused if a roll was too big, or has ended the race
		if err != nil || slices.ContainsFunc(activities, activity.samePosition) {
			continue
		}
		if chances := slices.Sorted(slices.Values(odds.Win)); chances[2]-chances[1] >= clearLead {
			activity.Moral = lang.T("stop.moral-guess")
			activities = append(activities, activity)
		}
	}
	return activities
}

// A pickFilter says whether the fastest die on some points shows what a stop is about.
type pickFilter func(rules engine.Rules, fastest int) bool

func onlySmallest(rules engine.Rules, fastest int) bool {
	return fastest == rules.Dice[0] && rules.Start <= fastest
}

func onlyLargest(rules engine.Rules, _ int) bool { return rules.Start > rules.Faces+1 }

func fitsExactly(rules engine.Rules, fastest int) bool { return fastest == rules.Start-1 }

func risksALittle(rules engine.Rules, fastest int) bool {
	return fastest >= rules.Start && fastest != rules.Dice[0]
}

func stepsCloser(rules engine.Rules, fastest int) bool {
	return fastest < rules.Start-1 && rules.Start <= rules.Faces
}

// freshPicks gives each activity another set of dice.
func freshPicks(random *rand.Rand, count int, idea pickFilter) []Activity {
	sets := [][]int{{4, 6, 10, 20}, {4, 8, 12, 24}, {3, 6, 12, 20}, {4, 10, 16, 30}}
	var starts []engine.Rules
	for _, i := range random.Perm(len(sets))[:count] {
		var pool []engine.Rules
		for points := engine.MinStart; points <= 40; points++ {
			pool = append(pool, withDice(points, sets[i]...))
		}
		picker := engine.MustPicker(sets[i])
		starts = append(starts, sample(random, 1, pool, func(rules engine.Rules) bool {
			return idea(rules, picker.Fastest(rules.Start)) && pickMargin(picker, rules) >= clearPick
		})...)
	}
	return fresh(Pick, starts)
}

// pickMargin is how many rolls the fastest die saves over the next.
func pickMargin(picker *engine.Picker, rules engine.Rules) float64 {
	var rolls []float64
	for _, faces := range rules.Dice {
		rolls = append(rolls, picker.Rolls(rules.Start, faces))
	}
	slices.Sort(rolls)
	return rolls[1] - rolls[0]
}
