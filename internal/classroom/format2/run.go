package format2

import (
	"math/rand/v2"
	"strconv"

	"lastone/internal/evidence"
)

// A run is one go at a stop.
type run struct {
	stop       stop
	luck       *rand.Rand
	activities []activity
	index      int
	attempt    *attempt
	slipped    bool // in an attempt that is over
}

// replay gives a stop its answers, and reports whether all of them fitted.
func replay(s stop, number int, seed uint64, answers []answer) (done evidence.Stop, fits bool) {
	r := &run{stop: s, activities: s.fixed, luck: rand.New(rand.NewPCG(seed, uint64(number)))}
	if r.isDuel() {
		r.activities = s.draw(r.luck)
	}
	r.begin(0)
	var recorder evidence.Recorder
	for _, a := range answers {
		recorder.Watch(r.attempt.match, r.attempt.asksBestPlay())
		if !r.give(a) {
			return done, false
		}
		actions := map[verb]evidence.Action{
			play: evidence.Move, hint: evidence.Hint, undo: evidence.Undo, choose: evidence.Choice,
		}
		if action, counts := actions[a.verb]; counts {
			recorder.Note(action, a.number)
		}
	}
	return evidence.Stop{Grade: evidence.GradeOf(r.stars(), len(answers)), Games: recorder.Games()}, true
}

func (r *run) isDuel() bool   { return r.stop.draw != nil }
func (r *run) finished() bool { return r.attempt.outcome == solved && r.index == len(r.activities)-1 }

func (r *run) stars() int {
	switch {
	case !r.finished():
		return 0
	case r.slipped || r.attempt.slipped:
		return 1
	}
	return 2
}

func (r *run) begin(index int) {
	r.slipped = r.slipped || r.attempt != nil && r.attempt.slipped
	seed := "lesson"
	if r.isDuel() || r.activities[index].kind == race {
		seed = strconv.FormatUint(r.luck.Uint64(), 36)
	}
	r.index, r.attempt = index, &attempt{activity: r.activities[index], seed: seed, duel: r.isDuel()}
	r.attempt.setTable()
}

func (r *run) give(a answer) (fits bool) {
	switch outcome := r.attempt.outcome; {
	case r.finished():
		return false
	case a.verb == next && outcome == solved:
		r.begin(r.index + 1)
	case a.verb == again && r.isDuel():
		if outcome == solved || outcome == open && !r.attempt.isUnderWay() {
			return false
		}
		r.attempt.again()
		r.activities = r.stop.draw(r.luck)
		r.begin(0)
	default:
		return r.attempt.give(a)
	}
	return true
}
