package classroom

import (
	"fmt"
	"slices"

	"lastone/engine"
	"lastone/internal/journey"
)

// A position is a table under one law, whatever the start was.
type position struct {
	law         string
	count, last int // the pieces or points left, and the take before
	piles       [4]int
}

// A turn is a move that a pupil chose alone, in a position that they had not met before, and that could go wrong.
type turn struct {
	position
	move    engine.Move
	right   bool
	chance  float64 // of being right by pressing blindly
	endgame bool
	onTopic bool
	before  *engine.Match // for a wrong one, the table as the pupil saw it
}

// A marker replays the hand-ins of one task, and keeps what is dear to work out.
type marker struct {
	pickers journey.Pickers
	task    Task
	stops   map[int]journey.Stop
	check   check
	judges  map[string]judge // by law
}

func newMarker(task Task) *marker {
	m := &marker{pickers: journey.Pickers{},
		task: task, stops: map[int]journey.Stop{}, check: newCheck(task.Check), judges: map[string]judge{},
	}
	for _, island := range journey.Islands() {
		for _, stop := range island.Stops {
			m.stops[stop.Number] = stop
		}
	}
	return m
}

// A replay is one hand-in being gone through.
type replay struct {
	*marker
	pupil Pupil
	met   map[position]bool
}

// mark replays a hand-in, and reports whether every answer fits.
func (m *marker) mark(work Work) (pupil Pupil, fits bool) {
	r := replay{marker: m, pupil: Pupil{Name: work.Name, Work: work}, met: map[position]bool{}}
	for i := range m.task.Stops {
		if !r.stop(i) {
			return Pupil{}, false
		}
	}
	if !r.closingCheck() {
		return Pupil{}, false
	}
	r.pupil.Standing, r.pupil.Evidence = r.pupil.weigh(m.task.Check)
	return r.pupil, true
}

func (r *replay) stop(i int) bool {
	stop, known := r.stops[r.task.Stops[i]]
	if !known {
		return false
	}
	run := journey.NewRun(stop, r.pupil.Work.RunSeed(i))
	run.Share(r.pickers)
	for _, answer := range r.pupil.Work.answers(i) {
		match := run.Attempt.Match
		if run.Attempt.AwaitsMove() && asksBestPlay(run.Attempt.Activity) {
			r.watch(match, answer)
		}
		if !run.Give(answer) {
			return false
		}
		if run.Attempt.Match != match {
			r.keep(match, i)
		}
	}
	r.keep(run.Attempt.Match, i)
	r.pupil.Marks = append(r.pupil.Marks, markOf(run))
	return true
}

// asksBestPlay is false where a take that is wrong in theory may be the point, as against a robot with a habit.
func asksBestPlay(task journey.Activity) bool {
	return task.Kind == journey.Pick || task.Kind == journey.Race ||
		(task.Kind == journey.Win || task.Kind == journey.Start) && task.Rules.Level == engine.Perfect
}

func markOf(run *journey.Run) Mark {
	switch {
	case run.Stars > 1:
		return Clean
	case run.Stars == 1:
		return WithSlips
	case len(run.Answers) > 0:
		return Unsolved
	}
	return NotTried
}

func (r *replay) keep(match *engine.Match, place int) {
	if match.CanUndo() { // a person has moved
		r.pupil.Games, r.pupil.Places = append(r.pupil.Games, match), append(r.pupil.Places, place)
	}
}

func (r *replay) closingCheck() bool {
	work := r.pupil.Work
	if len(work.Check) > CheckLength {
		return false
	}
	questions := r.check.draw(work.Seed)
	for i, move := range work.Check {
		match := journey.Puzzle{Rules: questions[i].rules}.Begin()
		clear(r.met) // the check is a fresh start, for those who learned on the way
		r.watch(match, journey.Answer{Kind: journey.Play, Move: move})
		if _, err := match.Play(move); err != nil {
			return false
		}
		r.keep(match, len(r.task.Stops))
		if move == questions[i].answer {
			r.pupil.Right++
		} else if i < endgameQuestions {
			r.pupil.missedEndgame = true
		}
	}
	switch right := r.pupil.Right; {
	case right == CheckLength:
		r.pupil.Check = Clean
	case 2*right > CheckLength:
		r.pupil.Check = WithSlips
	case len(work.Check) > 0:
		r.pupil.Check = Unsolved
	}
	return true
}

// watch notes a turn. Only the first answer in a position counts, so hints and trying each take in turn show nothing.
func (r *replay) watch(match *engine.Match, answer journey.Answer) {
	if answer.Kind != journey.Play && answer.Kind != journey.Hint {
		return
	}
	rules, state := match.Rules(), match.State()
	at := positionOf(rules, state)
	if r.met[at] {
		return
	}
	if r.met[at] = true; answer.Kind == journey.Hint {
		return
	}
	if _, known := r.judges[at.law]; !known {
		r.judges[at.law] = newJudge(rules)
	}
	best := r.judges[at.law].best(state)
	isWrong := func(move engine.Move) bool {
		move.Take = min(move.Take, state.Left) // classic Coins allows asking for more
		return !slices.Contains(best, move)
	}
	legal := match.Legal()
	choices, good := len(legal), len(slices.DeleteFunc(legal, isWrong))
	if good == 0 || good == choices {
		return
	}
	t := turn{
		position: at, move: answer.Move, right: !isWrong(answer.Move), chance: float64(good) / float64(choices),
		endgame: at.count <= endgame(rules), onTopic: r.task.Check.covers(rules),
	}
	if !t.right {
		t.before = match.Fork(match.Len())
	}
	r.pupil.turns = append(r.pupil.turns, t)
}

func positionOf(rules engine.Rules, state engine.State) position {
	at := position{
		law:   fmt.Sprint(rules.Game, rules.Max, rules.Takes, rules.Twist, len(rules.Piles), rules.Dice),
		count: state.Left, last: state.Last,
	}
	if copy(at.piles[:], state.Piles); rules.Dice != nil {
		at.count = state.Players[state.Turn].Points
	}
	return at
}
