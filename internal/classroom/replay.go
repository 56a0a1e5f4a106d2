package classroom

import (
	"lastone/engine"
	"lastone/internal/evidence"
	"lastone/internal/ideas"
	"lastone/internal/lang"
)

// A Played is one game of a pupil's, or one answer in a check, that can be watched.
type Played struct {
	Match  *engine.Match
	Place  int       // the index of its stop, or the number of stops for the check
	Answer lang.Text // in the check: the position, the move and whether it was right
}

// A turn is a move that a pupil chose alone, in a position that they had not met before, and that could go wrong.
type turn struct {
	ideas.Turn
	law    evidence.Law
	before *engine.Match // for a wrong one, the table as the pupil saw it
}

// A replayedTry is one try at the check.
type replayedTry struct {
	questions, stretch []turn
	finished           bool
}

// A replay is a hand-in as the engine plays it.
type replay struct {
	stopTurns []turn
	tries     []replayedTry
	games     []Played
}

// replayHandIn gives the engine's error if any move in a hand-in is not legal.
func replayHandIn(h HandIn, solutions ideas.Solutions) (r replay, err error) {
	r, err = replayStops(h.Stops, solutions)
	for _, try := range h.Checks {
		replayed := replayedTry{finished: try.Finished}
		if err == nil {
			replayed.questions, err = r.answers(try.Questions, try.Order, len(h.Stops), solutions)
		}
		if err == nil {
			replayed.stretch, err = r.answers(try.Stretch, nil, len(h.Stops), solutions)
		}
		r.tries = append(r.tries, replayed)
	}
	return r, err
}

// replayStops counts only the first answer in a position, so that hints and trying each move in turn show nothing.
func replayStops(stops []evidence.Stop, solutions ideas.Solutions) (r replay, err error) {
	type position struct {
		law   evidence.Law
		place ideas.Place
	}
	met := map[position]bool{}
	for place, stop := range stops {
		var previous engine.Move
		for _, game := range stop.Games {
			law := evidence.LawOf(game.Rules)
			match, err := game.Replay(func(match *engine.Match, event evidence.Event) {
				if !game.Judged || event.Action != evidence.Move && event.Action != evidence.Hint {
					return
				}
				state := match.State()
				if state.Over() || game.Rules.IsComputer(state.Turn) {
					return
				}
				here := position{law, ideas.PlaceOf(game.Rules, state)}
				if !met[here] && event.Action == evidence.Move {
					at := solutions.Position(match)
					at.Previous = previous
					r.stopTurns = appendTelling(r.stopTurns, at.Turn(event.Move), match)
				}
				met[here], previous = true, event.Move
			})
			if err != nil {
				return r, err
			}
			if match.CanUndo() && game.Rules.HasComputer() { // without a robot, the pupil only watched
				r.games = append(r.games, Played{Match: match, Place: place})
			}
		}
	}
	return r, nil
}

func (r *replay) answers(asked []evidence.Question, order []int, place int, solutions ideas.Solutions) ([]turn, error) {
	all, err := solutions.Turns(asked, order)
	var turns []turn
	for i, t := range all {
		match, _ := asked[i].Begin() // Turns has played it
		turns = appendTelling(turns, t, match)
		_, _ = match.Play(asked[i].Answer)
		r.games = append(r.games, Played{Match: match, Place: place, Answer: answerText(t)})
	}
	return turns, err
}

func appendTelling(turns []turn, t ideas.Turn, match *engine.Match) []turn {
	if !t.Tells() {
		return turns
	}
	told := turn{Turn: t, law: evidence.LawOf(t.Rules)}
	if !t.Right() {
		told.before = match.Fork(match.Len())
	}
	return append(turns, told)
}
