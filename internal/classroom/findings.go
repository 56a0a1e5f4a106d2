package classroom

import (
	"cmp"
	"slices"

	"lastone/engine"
	"lastone/internal/evidence"
	"lastone/internal/ideas"
	"lastone/internal/lang"
)

// A Slip is one wrong move, with the number of pupils who made it. It holds no names.
type Slip struct {
	Text   lang.Text     // the position and the move, with their rule
	Match  *engine.Match // stands just before the move, with the person to play
	Move   engine.Move
	Pupils int
}

// Slip returns the wrong move that most pupils made, outside the stretch. Of equals it is the one nearest the end,
// which is the easiest to talk through.
func (r *Report) Slip() (Slip, bool) {
	type wrongMove struct {
		law   evidence.Law
		place ideas.Place
		size  int
		after ideas.Place
	}
	var worst turn
	most, counts := 0, map[wrongMove]int{}
	for i := range r.Pupils {
		if r.Pupils[i].Heads() == 0 {
			continue
		}
		counted := map[wrongMove]bool{}
		for _, t := range r.Pupils[i].turns {
			if t.Right() {
				continue
			}
			key := wrongMove{t.law, ideas.PlaceOf(t.Rules, t.State), ideas.Size(t.Move), t.Leaves()}
			if counted[key] {
				continue
			}
			counted[key] = true
			counts[key] += r.Pupils[i].Heads()
			if counts[key] > most || counts[key] == most && t.Distance() < worst.Distance() {
				worst, most = t, counts[key]
			}
		}
	}
	if most == 0 {
		return Slip{}, false
	}
	text := lang.Sentences(RuleText(worst.Rules), lastTakeText(worst.State), slipText(worst.Turn).N(most))
	return Slip{Text: text, Match: worst.before(), Move: worst.Move, Pupils: most}, true
}

// A Band counts the class's turns under the check's rule with Low to High pieces or points left.
type Band struct {
	Low, High    int
	Right, Turns int
}

// Share is the part of the turns that were right, from 0 to 1.
func (b Band) Share() float64 { return float64(b.Right) / float64(b.Turns) }

// Bands returns up to five, from the end of the game upwards. None is empty.
func (r *Report) Bands() []Band {
	const width, count = 4, 5
	bands := make([]Band, count)
	for i := range r.Pupils {
		pupil := &r.Pupils[i]
		law := evidence.LawOf(pupil.Rules)
		for _, t := range pupil.turns {
			if t.law != law {
				continue
			}
			left := t.Distance()
			band := &bands[min((left-1)/width, count-1)]
			band.Low, band.High = min(cmp.Or(band.Low, left), left), max(band.High, left)
			band.Turns++
			if t.Right() {
				band.Right++
			}
		}
	}
	return slices.DeleteFunc(bands, func(b Band) bool { return b.Turns == 0 })
}

// A Group is the pupils who share an idea that is not the rule.
type Group struct {
	Verdict // of the first of them
	Pupils  []*Pupil
	Heads   int // with a pair as two
}

// Groups lists the wrong ideas in the class, the commonest first.
func (r *Report) Groups() []Group {
	var groups []Group
	for i := range r.Pupils {
		pupil := &r.Pupils[i]
		if pupil.Standing == HasTheRule || pupil.Standing == TooLittle || pupil.Heads() == 0 {
			continue
		}
		place := slices.IndexFunc(groups, func(g Group) bool { return g.SharesIdea(pupil.Verdict) })
		if place < 0 {
			place, groups = len(groups), append(groups, Group{Verdict: pupil.Verdict})
		}
		groups[place].Pupils = append(groups[place].Pupils, pupil)
		groups[place].Heads += pupil.Heads()
	}
	slices.SortStableFunc(groups, func(a, b Group) int { return b.Heads - a.Heads })
	return groups
}
