package classroom

import (
	"slices"

	"lastone/engine"
	"lastone/internal/evidence"
	"lastone/internal/ideas"
)

// A turn is a move that a pupil chose alone, in a position that they had not met before, and that could go wrong.
type turn struct {
	ideas.Turn
	law evidence.Law

	// It was the answer to a question, or else came after so many events of a game.
	question *evidence.Question
	game     *evidence.Game
	events   int
}

// before is the table as the pupil saw it. The turn was replayed once, so the engine refuses none of it.
func (t turn) before() *engine.Match {
	if t.question != nil {
		match, _ := t.question.Begin()
		return match
	}
	game := *t.game
	game.Events = game.Events[:t.events]
	match, _ := game.Replay(func(*engine.Match, evidence.Event) {})
	return match.Fork(match.Len())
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
}

// replay gives the engine's error if any move in a hand-in is not legal.
func (e *Examiner) replay(h HandIn) (r replay, err error) {
	r.stopTurns, err = e.stopTurns(h.Stops)
	for _, try := range h.Checks {
		replayed := replayedTry{finished: try.Finished}
		if err == nil {
			replayed.questions, err = e.answers(try.Questions, try.Order)
		}
		if err == nil {
			replayed.stretch, err = e.answers(try.Stretch, nil)
		}
		r.tries = append(r.tries, replayed)
	}
	return r, err
}

// stopTurns counts only the first answer in a position, so that hints and trying each move in turn show nothing.
func (e *Examiner) stopTurns(stops []evidence.Stop) ([]turn, error) {
	type position struct {
		law   evidence.Law
		place ideas.Place
	}
	const usualPositions = 32 // that a pupil meets in a task's stops
	met, turns := make(map[position]bool, usualPositions), e.turns[:0]
	for _, stop := range stops {
		var previous engine.Move
		for i := range stop.Games {
			game := &stop.Games[i]
			s := e.startOf(&game.Rules)
			choices, err := e.choices(s, game)
			if err != nil {
				return nil, err
			}
			for _, c := range choices {
				event, here := game.Events[c.events], position{s.law, c.place}
				if !met[here] && event.Action == evidence.Move && c.at.Tells() {
					turns = append(turns, turn{Turn: e.after(c.at, previous).Turn(event.Move), law: s.law, game: game, events: c.events})
				}
				met[here], previous = true, event.Move
			}
		}
	}
	e.turns = turns
	return slices.Clone(turns), nil
}

func (e *Examiner) answers(asked []evidence.Question, order []int) ([]turn, error) {
	turns := make([]turn, 0, len(asked))
	var previous engine.Move
	for i := range asked {
		q := &asked[i]
		shared, law, err := e.question(q)
		if err != nil {
			return nil, err
		}
		if shared.Tells() {
			at := e.after(shared, previous)
			if order != nil {
				at = new(*at)
				at.Order = order
			}
			turns = append(turns, turn{Turn: at.Turn(q.Answer), law: law, question: q})
		}
		previous = q.Answer
	}
	return turns, nil
}
