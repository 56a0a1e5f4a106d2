package classroom

import (
	"lastone/engine"
	"lastone/internal/evidence"
	"lastone/internal/ideas"
)

// An Examiner replays hand-ins. Pupils meet the same starts and positions, so it works each out once for all its
// reports. It is not safe for concurrent use.
type Examiner struct {
	solutions ideas.Solutions
	starts    map[string]*start
	sequels   map[sequel]*ideas.Position

	// Room that is used again for each hand-in.
	key   []byte
	turns []turn
}

// NewExaminer returns one that has seen nothing yet.
func NewExaminer() *Examiner {
	return &Examiner{solutions: ideas.Solutions{}, starts: map[string]*start{}, sequels: map[sequel]*ideas.Position{}}
}

// A start is a game before its first move, with what has been seen to follow from it.
type start struct {
	match     *engine.Match // is only ever forked
	err       error
	law       evidence.Law
	positions map[sight]*ideas.Position
	games     map[string][]choice             // by their events
	questions map[engine.Move]*ideas.Position // by the robot's lead
}

// A sight is all that tells two positions from one start apart, for any idea.
type sight struct {
	distance, last int
	piles          [4]int
	opponent       engine.Move
}

// A sequel is a position, with the pupil's answer before it.
type sequel struct {
	at       *ideas.Position
	previous engine.Move
}

// A choice is a move or a hint that a pupil asked for in a judged game.
type choice struct {
	at     *ideas.Position
	place  ideas.Place
	events int // that came before it
}

func (e *Examiner) startOf(rules *engine.Rules) *start {
	e.key = appendRules(e.key[:0], rules)
	s := e.starts[string(e.key)]
	if s == nil {
		s = &start{
			law: evidence.LawOf(*rules), positions: map[sight]*ideas.Position{}, questions: map[engine.Move]*ideas.Position{},
			games: map[string][]choice{},
		}
		s.match, s.err = engine.NewMatch(*rules, "")
		e.starts[string(e.key)] = s
	}
	return s
}

// choices lists those of a game from a start, or gives the engine's error if any of the game is not legal.
func (e *Examiner) choices(s *start, game *evidence.Game) (choices []choice, err error) {
	if s.err != nil {
		return nil, s.err
	}
	e.key = appendGame(e.key[:0], game)
	if known, seen := s.games[string(e.key)]; seen {
		return known, nil
	}
	events := -1
	err = game.ReplayOn(s.match.Fork(0), func(match *engine.Match, event evidence.Event) {
		events++
		if !game.Judged || event.Action != evidence.Move && event.Action != evidence.Hint {
			return
		}
		if state := match.State(); !state.Over() && !game.Rules.IsComputer(state.Turn) {
			at := e.position(s, match, state, game.Rules.Distance(state))
			choices = append(choices, choice{at: at, place: ideas.PlaceOf(game.Rules, state), events: events})
		}
	})
	if err == nil {
		s.games[string(e.key)] = choices
	}
	return choices, err
}

// position describes a match that stands in a state. It is shared, and never edited.
func (e *Examiner) position(s *start, match *engine.Match, state engine.State, distance int) *ideas.Position {
	seen := sightOf(state, distance)
	if match.Len() > 0 {
		seen.opponent = match.Step(match.Len() - 1).Move()
	}
	at := s.positions[seen]
	if at == nil {
		at = e.solutions.Position(match)
		s.positions[seen] = at
	}
	return at
}

// after is a position as it looks to a pupil who last gave an answer.
func (e *Examiner) after(at *ideas.Position, previous engine.Move) *ideas.Position {
	known := e.sequels[sequel{at, previous}]
	if known == nil {
		known = new(*at)
		known.Previous, e.sequels[sequel{at, previous}] = previous, known
	}
	return known
}

// question returns a question's position, or the engine's error if it could not have been asked or answered so.
func (e *Examiner) question(q *evidence.Question) (at *ideas.Position, law evidence.Law, err error) {
	s := e.startOf(&q.Rules)
	at = s.questions[q.Lead]
	if at == nil {
		match, err := q.Begin()
		if err != nil {
			return nil, "", err
		}
		at = e.solutions.Position(match)
		s.questions[q.Lead] = at
	}
	return at, s.law, q.Rules.Check(at.State, q.Answer)
}
