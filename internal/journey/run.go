package journey

import (
	"math/rand/v2"
	"strconv"
)

// A Run is one go at a stop, from its first activity to its stars. Its stop, seed and answers decide all of it.
// Its fields are only to be read.
type Run struct {
	Stop       Stop
	Seed       uint64
	Answers    []Answer   // those that fitted, in order
	Activities []Activity // the stop's own, or fresh ones
	Index      int
	Attempt    *Attempt // at Activities[Index]
	OnFresh    bool     // the activities are those of the third star
	Stars      int      // earned so far, which never fall

	earlier Slips // those of attempts that are over
	random  *rand.Rand
	pickers pickers
}

// NewRun starts a stop. The seed decides its fresh numbers and its dice.
func NewRun(stop Stop, seed uint64) *Run {
	r := &Run{pickers: pickers{}, Stop: stop, Seed: seed, Activities: stop.Activities}
	r.random = rand.New(rand.NewPCG(seed, uint64(stop.Number)))
	if stop.IsDuel() {
		r.Activities = stop.Fresh(r.random)
	}
	r.begin(0)
	return r
}

func (r *Run) begin(index int) {
	if r.Attempt != nil {
		r.earlier = r.Slips()
	}
	seed := fixedSeed
	if r.OnFresh || r.Stop.IsDuel() || r.Activities[index].Kind == Race {
		seed = strconv.FormatUint(r.random.Uint64(), 36)
	}
	r.Index, r.Attempt = index, NewAttempt(r.Activities[index], seed)
	r.Attempt.pickers = r.pickers
}

func (r *Run) drawFresh() {
	r.Activities = r.Stop.Fresh(r.random)
	r.begin(0)
}

// Slips are those of the whole run.
func (r *Run) Slips() Slips { return r.earlier.plus(r.Attempt.Slips) }

// Finished reports whether the last of the activities in hand is solved.
func (r *Run) Finished() bool { return r.Attempt.Outcome == Solved && r.Index == len(r.Activities)-1 }

// CanTryFresh reports whether the fresh numbers are on offer.
func (r *Run) CanTryFresh() bool {
	return r.Finished() && r.Stars == 2 && !r.OnFresh && r.Stop.Fresh != nil
}

// CanUndo is false in a duel, where trying each move in turn would win.
func (r *Run) CanUndo() bool { return r.Attempt.CanUndo() && !r.Stop.IsDuel() }

// Give judges an answer and logs it. One that does not fit changes nothing, and gives false.
func (r *Run) Give(answer Answer) bool {
	switch kind, solved := answer.Kind, r.Attempt.Outcome == Solved; {
	case kind == TryFresh && r.CanTryFresh():
		r.OnFresh = true
		r.drawFresh()
	case r.Finished(), kind == Undo && !r.CanUndo():
		return false
	case kind == Next && solved:
		r.begin(r.Index + 1)
	case kind == Again && r.Stop.IsDuel():
		if solved || r.Attempt.Outcome == Open && !r.Attempt.isUnderWay() {
			return false // or a child could draw until the starts were easy
		}
		r.Attempt.again()
		r.drawFresh()
	default:
		fitted := r.Attempt.Give(answer)
		if !fitted {
			return false
		}
	}
	if a := r.Attempt; r.Stop.IsDuel() && a.Activity.Kind == Race && a.Verdict.Wrong {
		a.Outcome = Failed // luck decides who is home first, so it is a slow die that loses a duel
	}
	r.Answers = append(r.Answers, answer)
	switch clean := r.Slips().None(); {
	case !r.Finished():
	case clean && r.OnFresh:
		r.Stars = MostStars
	case clean:
		r.Stars = 2
	default:
		r.Stars = max(r.Stars, 1)
	}
	return true
}
