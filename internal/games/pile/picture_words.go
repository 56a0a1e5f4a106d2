package pile

import (
	"fmt"
	"slices"

	"lastone/internal/games/game"
	"lastone/internal/lang"
	"lastone/internal/trick"
)

func listedTraps(traps []int) lang.Text {
	if len(traps) == 0 {
		return lang.Text{}
	}
	return lang.T("stones.traps").With("counts", lang.List(numbers(traps)...))
}

func (p onePilePicture) trapWords() lang.Text { return listedTraps(p.solver.Traps()) }

func sumText(a, b int) lang.Text { return lang.Raw(fmt.Sprintf("%d + %d = %d", a, b, a+b)) }

func (p onePilePicture) Words(view game.View) lang.Text {
	r := replayOf(view.History, 1)
	var takes [2][]int
	for _, step := range r.steps {
		takes[step.Seat] = append(takes[step.Seat], step.Taken())
	}
	var played []lang.Text
	for seat, key := range []lang.Text{lang.T("stones.your-takes"), lang.T("stones.other-takes")} {
		if len(takes[seat]) > 0 {
			played = append(played, key.With("takes", lang.List(numbers(takes[seat])...)))
		}
	}
	return lang.Sentences(append(played, p.ideaWords(r)...)...)
}

func (p onePilePicture) ideaWords(r replay) []lang.Text {
	var sums []lang.Text
	var idea lang.Text
	switch p.kind {
	case trick.None, trick.Habit:
		return nil
	case trick.Pairs:
		return []lang.Text{lang.T("stones.pairs")}
	case trick.Rounds, trick.BombRounds:
		for _, g := range p.roundsOf(r) {
			if g.framed {
				sums = append(sums, sumText(r.steps[g.first].Taken(), r.steps[g.first+1].Taken()))
			}
		}
		if len(sums) > 0 {
			idea = lang.T("stones.rounds").With("sums", lang.List(sums...))
		}
	case trick.Fibonacci:
		for _, sum := range p.trapSums() {
			sums = append(sums, sumText(sum[0], sum[1]))
		}
		if len(sums) > 0 {
			idea = lang.T("stones.sums").With("sums", lang.List(sums...))
		}
	case trick.Beat:
		if period := p.period(); period > 0 {
			idea = lang.T("stones.beat").Int("count", period)
		}
	case trick.NoCopy:
		idea = lang.T("stones.gate")
	}
	return []lang.Text{idea, p.trapWords()}
}

func (s onePileScene) positionWords() lang.Text {
	left := lang.T("stones.left").Int("count", s.state().Left)
	if s.showsPits() {
		return lang.Sentences(left, s.trapWords())
	}
	return lang.Sentences(left, listedTraps(slices.Sorted(slices.Values(s.view.Marks))))
}
