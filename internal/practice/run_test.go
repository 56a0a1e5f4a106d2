package practice

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"lastone/engine"
	"lastone/internal/ideas"
	"lastone/internal/journey"
)

func day(n int) time.Time { return time.Date(2026, time.December, n, 12, 0, 0, 0, time.UTC) }

func starsOn(islands int) map[journey.Slug]int {
	stars := map[journey.Slug]int{}
	for _, stop := range journey.Stops()[:islands*journey.StopsPerIsland] {
		stars[stop.Slug] = 1
	}
	return stars
}

// A child answers by one idea.
type child struct {
	Record
	player    ideas.Player
	random    *rand.Rand
	solutions ideas.Solutions
}

func (c *child) play(stars map[journey.Slug]int) (q Question, right bool) {
	q = c.Next(stars)
	at := c.solutions.Position(q.Begin())
	right = at.Turn(c.player.Choose(at, c.random)).Right()
	c.Answer(q, right, day(1))
	return q, right
}

func TestWithinFifteenPositionsAChildIsRightThreeTimesInFourOrAtTheHardest(t *testing.T) {
	t.Parallel()
	const children, settling, measured = 30, 15, 20
	solutions := ideas.Solutions{}
	for _, islands := range []int{0, 1, 8} {
		stars := starsOn(islands)
		expert := child{player: ideas.Player{Idea: ideas.HasTheRule}, random: rand.New(rand.NewPCG(1, 1)), solutions: solutions}
		for asked := 1; asked <= 80; asked++ {
			q, right := expert.play(stars)
			horizons := ideas.Horizons(q.Rules)
			isBeyondMemory := q.Distance() > horizons[len(horizons)-1]
			if !right || asked >= settling && (q.Step != TopStep || !isBeyondMemory) {
				t.Fatalf("%d islands: the expert's position %d is at level %d: %+v", islands, asked, q.Step, q.Rules)
			}
		}
		var rights [2]float64
		for seed := range uint64(children) {
			c := child{player: ideas.Player{Idea: ideas.SeesOnlyTheEnd}, random: rand.New(rand.NewPCG(5000+seed, 2)), solutions: solutions}
			for asked := range settling + measured {
				if _, right := c.play(stars); right {
					rights[min(asked/settling, 1)]++
				}
			}
		}
		first, then := rights[0]/children/settling, rights[1]/children/measured
		t.Logf("%d islands: the endgame child has %.2f of the first %d right, and %.2f of the next %d", islands, first, settling, then, measured)
		if first < 0.68 || first > 0.85 || then < 0.7 || then > 0.8 {
			t.Errorf("%d islands: the endgame child has %.2f right, and then %.2f", islands, first, then)
		}
	}
}

func TestNoButtonBeatsAnyLevelAndNoPositionComesTwiceRunning(t *testing.T) {
	t.Parallel()
	const draws = 120
	for _, one := range allIdeas() {
		base, random := newSearch(one.rules), rand.New(rand.NewPCG(7, 7))
		for _, step := range []int{0, stepDown - 1, stepDown, TopStep} {
			wins, last := map[engine.Move]int{}, Position{}
			for range draws {
				base.avoided = []ideas.Place{last.place}
				position, found := base.draw(spanAt(one.rules, step), differentAnswers, random)
				if read, ok := ParsePosition(position.code); !found || !ok || read.place != position.place || position.place == last.place {
					t.Fatalf("%s, level %d: %+v after %+v", one.stop, step, position, last)
				}
				if isEndgame := position.Distance() <= ideas.Horizons(one.rules)[0]; isEndgame != (step < stepDown) {
					t.Fatalf("%s, level %d: %+v", one.stop, step, position.state)
				}
				for _, move := range base.solution.Best(position.state) {
					wins[move]++
				}
				last = position
			}
			for move, count := range wins {
				if count > draws*6/10 {
					t.Errorf("%s, level %d: %+v wins %d of %d", one.stop, step, move, count, draws)
				}
			}
		}
	}
}

func TestEachIdeaIsPlayedAtItsStop(t *testing.T) {
	t.Parallel()
	for _, one := range allIdeas() {
		island, place := journey.Home(journey.Islands(), one.stop)
		stop := island.Stops[place]
		asked, _ := newSearch(one.rules).draw(spanAt(one.rules, 0), 1, rand.New(rand.NewPCG(1, 1)))
		isPlayed := slices.ContainsFunc(slices.Concat(stop.Activities, stop.Fresh(rand.New(rand.NewPCG(1, 1)))), func(a journey.Activity) bool {
			position, ok := positionAt(a.Rules, a.Begin().State())
			return ok && position.SameRule(asked)
		})
		if stop.Slug != one.stop || !isPlayed || asked.Island().Word != island.Word {
			t.Errorf("%s does not teach %+v", one.stop, one.rules)
		}
	}
}

func TestOnlyIdeasThatWereMetAreAsked(t *testing.T) {
	t.Parallel()
	if q := (Record{}).Next(nil); q.Rules.Game != engine.Coins || q.Rules.Max != 3 || q.Distance() > 8 {
		t.Errorf("a newcomer gets %+v", q.Rules)
	}
	var r Record
	var asked []journey.Slug
	for range 3 * rightsPerIdea {
		q := r.Next(map[journey.Slug]int{"mirror": 1})
		r.Answer(q, true, day(1))
		asked = append(asked, q.Idea)
	}
	if want := []journey.Slug{"last-coin", "two-piles", "last-coin"}; !slices.Equal(slices.Compact(asked), want) {
		t.Errorf("asked %v", asked)
	}
}

func TestAMissedIdeaKeepsALevelOfItsOwnAndTheFirstTryStands(t *testing.T) {
	t.Parallel()
	var r Record
	stars := starsOn(1)
	for _, right := range []bool{true, true, true, true, false, true, true, true, true, true, true} {
		q := r.Next(stars)
		r.Answer(q, right, day(1))
		r.Answer(q, !right, day(1))
	}
	if classic, five := r.levels["last-coin"].step, r.levels["take-four"].step; classic != 7 || five != 5 || len(r.slips) != 1 {
		t.Errorf("the record is %q", r.Lines())
	}
}
