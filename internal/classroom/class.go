package classroom

import (
	"cmp"
	"slices"

	"lastone/engine"
	"lastone/internal/lang"
)

// A Slip is one wrong move, with the number of pupils who made it. It holds no names.
type Slip struct {
	Text   lang.Text
	Match  *engine.Match // stands just before the move, with the person to play
	Move   engine.Move
	Pupils int
}

// Slip returns the wrong move that most pupils made. Of equals it is the one nearest the end, which is the easiest to
// talk through.
func (r *Report) Slip() (Slip, bool) {
	type wrongMove struct {
		position
		move engine.Move
	}
	var worst turn
	most, counts := 0, map[wrongMove]int{}
	for _, pupil := range r.Pupils {
		counted := map[wrongMove]bool{}
		for _, t := range pupil.turns {
			key := wrongMove{t.position, t.move}
			if t.right || counted[key] {
				continue
			}
			counted[key] = true
			if counts[key]++; cmp.Or(counts[key]-most, worst.count-t.count) > 0 {
				worst, most = t, counts[key]
			}
		}
	}
	if most == 0 {
		return Slip{}, false
	}
	match := worst.before.Fork(worst.before.Len())
	return Slip{Text: slipText(worst, match.State().Piles).N(most), Match: match, Move: worst.move, Pupils: most}, true
}

func slipText(t turn, piles []int) lang.Text {
	switch {
	case t.move.Die > 0:
		return lang.T("class.slip-die").
			Int("points", t.count).Int("faces", t.move.Die)
	case piles != nil:
		return lang.T("class.slip-piles").
			With("piles", lang.List(lang.Each(piles, lang.Number)...)).
			Int("take", t.move.Take).Int("size", piles[t.move.Pile])
	}
	return lang.T("class.slip-take").
		Int("left", t.count).Int("take", t.move.Take)
}

// A Band counts the class's turns on the check's topic with Low to High pieces or points left.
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
	for _, pupil := range r.Pupils {
		for _, t := range pupil.topicTurns() {
			band := &bands[min((t.count-1)/width, count-1)]
			band.Low, band.High = min(cmp.Or(band.Low, t.count), t.count), max(band.High, t.count)
			if band.Turns++; t.right {
				band.Right++
			}
		}
	}
	return slices.DeleteFunc(bands, func(b Band) bool { return b.Turns == 0 })
}
