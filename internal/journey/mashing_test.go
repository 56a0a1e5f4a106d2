package journey_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"lastone/internal/journey"
)

var mashSeed = flag.Uint64("mash-seed", 1, "the seed of the children who press without thought")

// A masher presses buttons without looking. It names each by its place from the left, from 1.
type masher struct {
	name    string
	order   []int // pressed round and round, passing over those that are missing; nil for chance
	restart bool  // the order begins again at each new table
}

const (
	byChance   = "chance"
	lastButton = 40 // no table has more
)

func orders(buttons []int) (all [][]int) {
	if len(buttons) == 1 {
		return [][]int{buttons}
	}
	for i, first := range buttons {
		for _, rest := range orders(slices.Delete(slices.Clone(buttons), i, i+1)) {
			all = append(all, append([]int{first}, rest...))
		}
	}
	return all
}

// mashers press one button, every order of the first two, three or four, all of them each way, or by chance.
func mashers() []masher {
	all := []masher{{name: byChance}, {name: "last", order: []int{lastButton}}}
	var up []int
	for button := 1; button <= lastButton; button++ {
		up = append(up, button)
	}
	for _, button := range up[:9] {
		all = append(all, masher{name: fmt.Sprint(button), order: []int{button}})
	}
	down := slices.Clone(up)
	slices.Reverse(down)
	for _, order := range slices.Concat(orders(up[:2]), orders(up[:3]), orders(up[:4]), [][]int{up, down}) {
		name := fmt.Sprint(order[:min(len(order), 5)])
		all = append(all, masher{name: name, order: order}, masher{name + " anew", order, true})
	}
	return all
}

// buttons are in the screen's order. It offers no take that is larger than what is left.
func buttons(run *journey.Run) []journey.Answer {
	left := run.Attempt.Match.State().Left
	return slices.DeleteFunc(onOffer(run), func(answer journey.Answer) bool { return answer.Move.Take > left })
}

// press picks one of some buttons, and moves on in the order. One button alone falls back on the nearest.
func (m masher) press(count int, turn *int, random *rand.Rand) int {
	if m.order == nil {
		return random.IntN(count)
	}
	for range m.order {
		button := m.order[*turn%len(m.order)]
		*turn++
		if button <= count {
			return button - 1
		}
	}
	return count - 1
}

// mash plays a run until it is finished, or the masher has no patience left for slips.
func (m masher) mash(run *journey.Run, patience int, random *rand.Rand) {
	for turn := 0; !run.Finished() && run.Slips().Wrong <= patience && len(run.Answers) < 200; {
		if offered := buttons(run); len(offered) > 0 {
			run.Give(offered[m.press(len(offered), &turn, random)])
			continue
		}
		wayOn := map[journey.Outcome]journey.AnswerKind{
			journey.Open: journey.Prove, journey.Solved: journey.Next, journey.Failed: journey.Again, journey.RanOut: journey.Again,
		}
		run.Give(journey.Answer{Kind: wayOn[run.Attempt.Outcome]})
		if m.restart {
			turn = 0
		}
	}
}

// pressIsTheLesson names the stops whose whole lesson is to press the largest take.
func pressIsTheLesson(stop journey.Stop, m masher) bool {
	switch stop.Slug {
	case "last-coin", "last-pebble": // each island opens with a single move, which any order may begin with
		return true
	case "watch-gobble":
		return len(m.order) == 1 && m.order[0] >= stop.Activities[0].Rules.Max
	}
	return false
}

// drawnOnce gives a duel that deals from some hands that were drawn beforehand, since drawing is slow.
func drawnOnce(duel journey.Stop, count int, random *rand.Rand) journey.Stop {
	hands := make([][]journey.Activity, count)
	for i := range hands {
		hands[i] = duel.Fresh(random)
	}
	duel.Fresh = func(random *rand.Rand) []journey.Activity { return hands[random.IntN(count)] }
	return duel
}

// secondStars is the share of runs in which a masher earns one.
func secondStars(stop journey.Stop, m masher, pickers journey.Pickers, random *rand.Rand) float64 {
	runs, paid := 1, 0 // an order fares the same each time, unless dice are rolled or starts are drawn
	switch {
	case m.order == nil:
		runs = 200
	case stop.IsDuel() || slices.ContainsFunc(stop.Activities, func(a journey.Activity) bool { return a.Kind == journey.Race }):
		runs = 40
	}
	for i, usual := 0, runs; i < runs; i++ {
		run, patience := journey.NewRun(stop, random.Uint64()), 0
		if i == 0 { // a slip is never forgiven, so it is enough that one run tries again
			patience = 3
		}
		run.Share(pickers)
		m.mash(run, patience, random)
		if run.Stars >= 2 {
			paid++
		}
		if usual > 1 && paid > usual/40 { // near the limit, a small sample would mislead
			runs = 10 * usual
		}
	}
	return float64(paid) / float64(runs)
}

func TestStarsCannotBeMashed(t *testing.T) {
	pickers, worst := journey.Pickers{}, 0.0
	for _, stop := range journey.Stops() {
		random := rand.New(rand.NewPCG(*mashSeed, uint64(stop.Number)))
		if stop.IsDuel() {
			stop = drawnOnce(stop, 100, random)
		}
		for _, m := range mashers() {
			if pressIsTheLesson(stop, m) {
				continue
			}
			share := secondStars(stop, m, pickers, random)
			if share > 1.0/20 {
				t.Errorf("stop %d, %s: pressing %s earns a second star in %.1f%% of runs", stop.Number, stop.Slug, m.name, 100*share)
			} else if share > worst {
				worst = share
				t.Logf("the worst so far is stop %d, pressing %s: %.1f%%", stop.Number, m.name, 100*share)
			}
		}
	}
}
