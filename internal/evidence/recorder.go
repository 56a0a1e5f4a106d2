package evidence

import (
	"slices"

	"lastone/engine"
)

// A Recorder writes down the games of a stop as they are played. Its zero value has none.
type Recorder struct {
	games []Game

	match   *engine.Match
	current Game
	logged  int  // moves of the match that are among the events
	acted   bool // the pupil has done something at this table
}

// Watch is called before each answer, with the table at which it is given.
func (r *Recorder) Watch(match *engine.Match, judged bool) {
	if match != r.match {
		*r = Recorder{games: r.Games(), match: match, current: Game{Rules: Normalized(match.Rules()), Judged: judged}}
	}
	r.logMoves()
}

// Note is called after an answer that counted. The number is that of a Choice.
func (r *Recorder) Note(action Action, number int) {
	undone := r.match.Len() < r.logged
	if action == Hint || action == Choice || undone {
		r.current.Events = append(r.current.Events, Event{Action: action, Number: number})
	}
	r.logged, r.acted = min(r.logged, r.match.Len()), true
	r.logMoves()
}

func (r *Recorder) logMoves() {
	for ; r.logged < r.match.Len(); r.logged++ {
		r.current.Events = append(r.current.Events, eventOf(r.match.Step(r.logged)))
	}
}

// Games returns the tables at which the pupil did anything.
func (r *Recorder) Games() []Game {
	if !r.acted {
		return r.games
	}
	current := r.current
	current.Events = slices.Clip(current.Events)
	return append(slices.Clip(r.games), current)
}
