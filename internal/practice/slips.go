package practice

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"lastone/engine"
	"lastone/internal/ideas"
)

const (
	// MostSlips is how many are remembered, with the retired ones. The oldest give way.
	MostSlips = 40
	// daysToRetire is on how many different days a slip must be answered rightly.
	daysToRetire = 2
)

// A slip is the latest miss of one insight. A retired one is remembered, so that an older copy cannot bring it back.
type slip struct {
	Position
	// stamp is the time of the miss in seconds, but always later than those before it, whatever the clock says.
	stamp int64
	asked Position // the last that stood in for it, if any
	days  []string // of its right answers since, sorted
}

func (s slip) retired() bool { return len(s.days) >= daysToRetire }

// reach is the distances at which a position needs the same insight: the last move, the endgame, or the whole rule.
func (p Position) reach() span {
	near, lastMove := ideas.Horizons(p.Rules)[0], p.Rules.Max+1
	if p.PicksDie() || p.Rules.Piles != nil || lastMove >= near {
		lastMove = 1
	}
	switch distance := p.Distance(); {
	case distance <= lastMove:
		return span{2, lastMove}
	case distance <= near:
		return span{lastMove + 1, near}
	}
	return span{near + 1, engine.MaxStart}
}

func (p Position) sameInsight(other Position) bool {
	return p.SameRule(other) && p.reach() == other.reach()
}

// standIn returns other numbers, near the slip's own.
func (s slip) standIn() (Position, bool) {
	reach, around := s.reach(), ideas.Horizons(s.Rules)[0]/2+1
	within := span{max(s.Distance()-around, reach.low), min(s.Distance()+around, reach.high)}
	random := rand.New(rand.NewPCG(uint64(s.stamp), uint64(len(s.days))))
	if position, found := newSearch(s.Rules, s.Position, s.asked).draw(within, 1, random); found {
		return position, true
	}
	return newSearch(s.Rules, s.Position).draw(within, 1, random)
}

// Miss returns the position to keep of a state in which the player made a wrong move. It reports false where no move
// is right or wrong, or no other numbers could be offered.
func Miss(rules engine.Rules, state engine.State) (Position, bool) {
	if state.Over() {
		return Position{}, false
	}
	if rules.Piles != nil && rules.Takes == nil && rules.Max >= slices.Max(rules.Piles) {
		rules.Max = engine.MaxMax // any number may be taken, whatever the piles
	}
	position, ok := positionAt(rules, state)
	if ok {
		_, ok = slip{Position: position}.standIn()
	}
	return position, ok
}

// Keep makes a slip of a position that Miss gave. It replaces a like one, whose right answers begin again.
func (r *Record) Keep(missed Position, now time.Time) {
	r.mergeSlip(slip{Position: missed, stamp: r.stamp(now)})
}

func (r Record) stamp(now time.Time) int64 {
	if len(r.slips) == 0 {
		return max(now.Unix(), 0)
	}
	return max(now.Unix(), r.slips[len(r.slips)-1].stamp+1)
}

func olderFirst(a, b slip) int {
	return cmp.Or(cmp.Compare(a.stamp, b.stamp), cmp.Compare(a.code, b.code))
}

// mergeSlip lets the later of two like misses stand. Copies of one miss pool their right answers.
func (r *Record) mergeSlip(incoming slip) {
	slips := slices.Clone(r.slips)
	like := slices.IndexFunc(slips, func(s slip) bool { return s.sameInsight(incoming.Position) })
	switch {
	case like < 0:
		slips = append(slips, incoming)
	case olderFirst(slips[like], incoming) < 0:
		slips[like] = incoming
	case olderFirst(slips[like], incoming) == 0:
		kept := &slips[like]
		if cmp.Or(len(incoming.days)-len(kept.days), cmp.Compare(incoming.asked.code, kept.asked.code)) > 0 {
			kept.asked = incoming.asked
		}
		days := slices.Compact(slices.Sorted(slices.Values(slices.Concat(kept.days, incoming.days))))
		kept.days = days[:min(len(days), daysToRetire)]
	}
	slices.SortFunc(slips, olderFirst)
	r.slips = slips[max(len(slips)-MostSlips, 0):]
}

// HasSlips reports whether any slip has yet to retire. It allocates nothing.
func (r Record) HasSlips() bool {
	return slices.ContainsFunc(r.slips, func(s slip) bool { return !s.retired() })
}

// NextSlip returns the question of My slips: the oldest slip with no right answer on this day. An answer that is dated
// later, by a clock that was wrong, counts as another day's, and so locks nothing away.
func (r Record) NextSlip(now time.Time) (Question, bool) {
	for _, s := range r.slips {
		if s.retired() || slices.Contains(s.days, now.Format(time.DateOnly)) {
			continue
		}
		if position, found := s.standIn(); found {
			return Question{Position: position, slip: s}, true
		}
	}
	return Question{}, false
}

// Retires reports whether a right answer is the last that the question's slip needs.
func (q Question) Retires() bool { return len(q.slip.days) == daysToRetire-1 }

// answerSlip sends a slip that is missed again to the back.
func (r *Record) answerSlip(q Question, right bool, now time.Time) {
	unanswered := slices.ContainsFunc(r.slips, func(s slip) bool {
		return olderFirst(s, q.slip) == 0 && len(s.days) == len(q.slip.days)
	})
	if !unanswered {
		return
	}
	answered := slip{Position: q.slip.Position, stamp: r.stamp(now), asked: q.Position}
	if right {
		answered.stamp, answered.days = q.slip.stamp, append(slices.Clip(q.slip.days), now.Format(time.DateOnly))
	}
	r.mergeSlip(answered)
}
