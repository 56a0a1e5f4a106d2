package journey

import (
	"slices"

	"lastone/engine"
	"lastone/internal/trick"
)

// handsOn judges the numbers of one trick.Handling. Done lists those that were right so far.
type handsOn interface {
	// next lists the numbers that may be given, and those among them that are right. Both are empty at the end.
	next(rules engine.Rules, done []int) (offered, right []int)
}

func handsOnOf(handling trick.Handling) handsOn {
	return map[trick.Handling]handsOn{
		trick.StepBack: steppingBack{}, trick.MakeBundles: bundling{}, trick.SortFaces: faceSorting{},
	}[handling]
}

// handle judges one number of a Handle activity. A wrong one is a slip, and is asked again.
func (a *Attempt) handle(n int) {
	handling := handsOnOf(a.Activity.Handling)
	_, right := handling.next(a.Activity.Rules, a.Chosen)
	a.judge(Verdict{Wrong: !slices.Contains(right, n), Said: n, Truth: right[0]})
	if a.Verdict.Wrong {
		return
	}
	a.Chosen = append(a.Chosen, n)
	if offered, _ := handling.next(a.Activity.Rules, a.Chosen); len(offered) == 0 {
		a.Outcome = Solved
	}
}

// RightNumbers lists the numbers that are right now in a Handle activity.
func (a *Attempt) RightNumbers() []int {
	_, right := handsOnOf(a.Activity.Handling).next(a.Activity.Rules, a.Chosen)
	return right
}

type steppingBack struct{}

func (steppingBack) next(rules engine.Rules, done []int) (offered, right []int) {
	stone := len(done) + 1
	switch {
	case stone > rules.Pile:
		return nil, nil
	case len(engine.MustSolver(rules).Winning(engine.State{Left: stone})) == 0:
		return []int{trick.Safe, trick.Pit}, []int{trick.Pit}
	}
	return []int{trick.Safe, trick.Pit}, []int{trick.Safe}
}

type faceSorting struct{}

func (faceSorting) next(rules engine.Rules, done []int) (offered, right []int) {
	face := len(done) + 1
	if face > rules.Faces {
		return nil, nil
	}
	return []int{trick.Home, trick.Closer, trick.Back}, []int{trick.Fate(rules.Start, face)}
}

type bundling struct{}

func (bundling) next(rules engine.Rules, done []int) (offered, right []int) {
	sizes := []int{4, 2, 1}
	var bundles []int
	for pile, count := range rules.Piles {
		for _, size := range sizes {
			if count&size == 0 {
				continue
			}
			if len(bundles) == len(done) {
				return sizes, []int{size}
			}
			bundles = append(bundles, trick.BundleNumber(pile, size))
		}
	}
	joined := done[len(bundles):]
	offered = slices.DeleteFunc(bundles, func(bundle int) bool { return slices.Contains(joined, bundle) })
	for _, bundle := range offered {
		isTwin := func(other int) bool { return other != bundle && other%10 == bundle%10 }
		if len(joined)%2 == 0 && slices.ContainsFunc(offered, isTwin) || len(joined)%2 == 1 && isTwin(joined[len(joined)-1]) {
			right = append(right, bundle)
		}
	}
	if len(right) == 0 {
		return nil, nil
	}
	return offered, right
}
