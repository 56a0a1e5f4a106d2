package classroom

import (
	"slices"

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

// Games replays the pupil's games, in the order of play. The engine refuses none, or the pupil would have no row.
func (p *Pupil) Games() (games []Played) {
	for place, stop := range p.HandIn.Stops {
		for _, game := range stop.Games {
			match, _ := game.Replay(func(*engine.Match, evidence.Event) {})
			if match.CanUndo() && game.Rules.HasComputer() { // without a robot, the pupil only watched
				games = append(games, Played{Match: match, Place: place})
			}
		}
	}
	solutions := ideas.Solutions{}
	for _, try := range p.HandIn.Checks {
		for _, q := range slices.Concat(try.Questions, try.Stretch) {
			match, _ := q.Begin()
			answer := answerText(solutions.Position(match).Turn(q.Answer))
			_, _ = match.Play(q.Answer)
			games = append(games, Played{Match: match, Place: len(p.HandIn.Stops), Answer: answer})
		}
	}
	return games
}
