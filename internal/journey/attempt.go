package journey

import (
	"slices"

	"lastone/engine"
)

// Outcome is how an attempt stands.
type Outcome uint8

// The outcomes.
const (
	Open Outcome = iota
	Failed
	Solved
	RanOut // the game ended before enough takes were predicted, which is nobody's fault
)

// A Verdict judges one guess.
type Verdict struct {
	Wrong       bool
	Said, Truth int // seats, takes or the faces of dice. A mark has no Truth
	Points      int // those that a die was picked on
}

// An Attempt judges the answers to one activity, over all its tries. Its fields are only to be read.
type Attempt struct {
	Activity Activity
	Match    *engine.Match // for Teach, once tested, the line that beats the rule
	Outcome  Outcome
	Slips    Slips
	Verdict  Verdict // on the latest guess
	Chosen   []int   // in this try: the counts marked, the seat named, or the replies taught
	Streak   int     // Predict: right in a row
	Lines    int     // Teach: how many lines of play the rule was proved against

	pickers pickers
	seed    string
}

// NewAttempt sets an activity's table. The seed decides its chance.
func NewAttempt(activity Activity, seed string) *Attempt {
	a := &Attempt{pickers: pickers{}, Activity: activity, seed: seed}
	a.setTable()
	return a
}

func (a *Attempt) setTable() {
	a.Match, a.Outcome, a.Verdict, a.Chosen = a.Activity.begin(a.seed), Open, Verdict{}, nil
	if a.AwaitsMove() {
		a.reply()
	}
}

// AwaitsMove reports whether the child is to play on the board.
func (a *Attempt) AwaitsMove() bool {
	return a.Outcome == Open && a.Activity.Kind != Teach && a.Numbers() == nil
}

// Numbers lists what Choose may give now.
func (a *Attempt) Numbers() []int {
	switch kind, rules := a.Activity.Kind, a.Activity.Rules; {
	case a.Outcome != Open:
		return nil
	case kind == Handle:
		offered, _ := handsOnOf(a.Activity.Handling).next(rules, a.Chosen)
		return offered
	case kind == Mark:
		return countFrom(1, rules.Pile)
	case kind == Guess || kind == Crowd || kind == Start && a.Chosen == nil:
		return countFrom(0, len(a.Match.State().Players)-1)
	case kind == Predict && a.Match.State().Turn == engine.Computer,
		kind == Teach && len(a.Chosen) < len(a.Activity.Takes()):
		return a.Activity.Takes()
	default:
		return nil
	}
}

// CanUndo reports whether there is a move or a pupil's reply to take back. Where each move is a guess, there is not.
func (a *Attempt) CanUndo() bool {
	switch a.Activity.Kind {
	case Win, Watch, Start:
		return a.Outcome == Open && a.Match.CanUndo()
	case Teach:
		return a.Outcome == Open && len(a.Chosen) > 0
	default:
		return false
	}
}

// Give judges an answer. One that does not fit changes nothing, and gives false.
func (a *Attempt) Give(answer Answer) bool {
	switch kind := answer.Kind; {
	case kind == Play && a.AwaitsMove():
		return a.play(answer.Move)
	case kind == Choose && slices.Contains(a.Numbers(), answer.Number):
		a.choose(answer.Number)
	case kind == Prove && a.Activity.Kind == Teach && a.Outcome == Open && a.Numbers() == nil:
		a.prove()
	case kind == Hint && a.AwaitsMove():
		a.Slips.Hints++
	case kind == Undo && a.CanUndo():
		a.undo()
	case kind == Again:
		a.again()
	default:
		return false
	}
	return true
}

func (a *Attempt) undo() {
	if a.Activity.Kind == Teach { // nothing has been judged yet, so a change of mind is free
		a.Chosen = a.Chosen[:len(a.Chosen)-1]
		return
	}
	a.Match.Undo()
	a.Slips.Undos++
}

// isUnderWay reports whether a game has begun that starting anew would take back.
func (a *Attempt) isUnderWay() bool {
	isJudged := a.Activity.Kind != Watch || a.Activity.HasErrand()
	return a.AwaitsMove() && isJudged && (a.Match.CanUndo() || a.Chosen != nil)
}

func (a *Attempt) again() {
	if a.isUnderWay() {
		a.Slips.Undos++
	}
	if a.Outcome != RanOut {
		a.Streak = 0
	}
	a.setTable()
}

func (a *Attempt) judge(verdict Verdict) {
	a.Verdict = verdict
	if verdict.Wrong {
		a.Slips.Wrong++
	}
}

func (a *Attempt) play(move engine.Move) bool {
	step, err := a.Match.Play(move)
	if err != nil {
		return false
	}
	switch kind := a.Activity.Kind; {
	case kind == Pick || kind == Race:
		a.judge(judgeDie(a.pickers.of(a.Activity.Rules.Dice), step))
	case kind == Predict && a.Match.State().Over():
		a.Outcome = RanOut
	}
	switch {
	case a.Activity.Kind == Pick && a.Verdict.Wrong:
		a.Outcome = Failed
	case a.Activity.Kind == Pick:
		a.Outcome = Solved
	case a.Activity.Kind != Predict:
		a.reply()
	}
	return true
}

// reply makes the robots' moves, and judges a game that has ended.
func (a *Attempt) reply() {
	for {
		_, err := reply(a.Match)
		if err != nil {
			break
		}
	}
	switch state, kind := a.Match.State(), a.Activity.Kind; {
	case a.Activity.MissesErrand(a.Match):
		a.Outcome = Failed
		a.Slips.Wrong++
	case !state.Over():
	case kind == Watch || kind == Race || slices.Contains(state.Winners, engine.You):
		a.Outcome = Solved
	default:
		a.Outcome = Failed
		a.Slips.Wrong++
	}
}

func (a *Attempt) choose(n int) {
	switch a.Activity.Kind {
	case Handle:
		a.handle(n)
	case Mark:
		a.mark(n)
	case Start:
		a.seat(engine.Seat(n))
	case Predict:
		a.predict(n)
	case Teach:
		a.Chosen = append(a.Chosen, n)
	default:
		leader := int(Leader(a.Match))
		a.Chosen, a.Outcome = []int{n}, Solved
		a.judge(Verdict{Wrong: n != leader, Said: n, Truth: leader})
	}
}

func (a *Attempt) mark(n int) {
	if !slices.Contains(a.Chosen, n) {
		a.Chosen = append(a.Chosen, n)
	}
	a.judge(Verdict{Wrong: !slices.Contains(a.Activity.Traps(), n), Said: n})
	if a.Unmarked() == 0 {
		a.Outcome = Solved
	}
}

// Unmarked counts the traps that are still to be found.
func (a *Attempt) Unmarked() int {
	return len(slices.DeleteFunc(a.Activity.Traps(), func(n int) bool { return slices.Contains(a.Chosen, n) }))
}

// seat starts the game with the chosen opener. A wrong choice is no slip by itself, since a robot with a habit can
// be beaten from a trap.
func (a *Attempt) seat(first engine.Seat) {
	activity, right := a.Activity, engine.Computer
	if len(engine.MustSolver(activity.Rules).Winning(a.Match.State())) > 0 {
		right = engine.You
	}
	activity.Rules.First = first
	a.Match, a.Chosen = activity.begin(a.seed), []int{int(first)}
	a.Verdict = Verdict{Wrong: first != right, Said: int(first), Truth: int(right)}
	a.reply()
}

func (a *Attempt) predict(take int) {
	step, _ := a.Match.Reply() // Numbers has seen that it is the robot's turn
	a.judge(Verdict{Wrong: take != step.Taken() && take != step.Number, Said: take, Truth: step.Taken()})
	a.Streak++
	if a.Verdict.Wrong {
		a.Streak = 0
	}
	if a.Streak >= max(a.Activity.Needed, 1) {
		a.Outcome = Solved
	} else if a.Match.State().Over() {
		a.Outcome = RanOut
	}
}

func (a *Attempt) prove() {
	lines, beaten := testPupilRule(a.Match, a.Activity.Takes(), a.Chosen)
	a.judge(Verdict{Wrong: beaten != nil})
	if beaten != nil {
		a.Match, a.Outcome = beaten, Failed
	} else {
		a.Lines, a.Outcome = lines, Solved
	}
}

// judgeDie goes by the die alone, and never by what it rolled. One that nearly ties with the fastest is right.
func judgeDie(picker *engine.Picker, step engine.Step) Verdict {
	fastest := picker.Fastest(step.From)
	cost := picker.Rolls(step.From, step.Faces) - picker.Rolls(step.From, fastest)
	return Verdict{Wrong: cost >= engine.NearTie, Said: step.Faces, Truth: fastest, Points: step.From}
}

func countFrom(low, high int) []int {
	var all []int
	for n := low; n <= high; n++ {
		all = append(all, n)
	}
	return all
}
