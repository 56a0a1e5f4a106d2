package library

import (
	"slices"
	"strconv"
	"strings"

	"lastone/engine"
)

// SeriesLength is how many wins end a series.
const SeriesLength = 3

// A Series is two people's score, by seat, in a run of games.
type Series struct {
	On   bool
	Wins [2]int
	// Practice marks a second try at the latest game. It carries the score to the next game, and adds nothing to it.
	Practice bool
}

// After is the score once a game has ended. A tie counts for nobody.
func (s Series) After(winners []engine.Seat) Series {
	if s.On && !s.Practice && len(winners) == 1 && int(winners[0]) < len(s.Wins) {
		s.Wins[winners[0]]++
	}
	return s
}

// Decided reports whether someone has won the series.
func (s Series) Decided() bool { return max(s.Wins[0], s.Wins[1]) >= SeriesLength }

// goesOn reports whether there is a series with a game still to play.
func (s Series) goesOn() bool { return s.On && !s.Decided() }

// Score is the series with this game's result, which stands even while the last move is undone.
func (g *Game) Score() Series { return g.facts.origin.Series.After(g.facts.result.Winners) }

// Scored reports whether the game has nothing more to add to its series, so that the next one is due.
func (g *Game) Scored() bool { return g.facts.origin.Series.Practice || g.facts.result.Winners != nil }

// MidSeries reports whether the game belongs to a series that is still undecided.
func (g *Game) MidSeries() bool { return g.Score().goesOn() }

// AwaitsNextGame reports whether an entry is the latest game of an undecided series. A nil index knows of none.
func (x *Index) AwaitsNextGame(entry *Entry) bool {
	if x == nil || !entry.Origin.Series.After(entry.Result.Winners).goesOn() {
		return false
	}
	people := func(e *Entry) []string { return slices.Sorted(slices.Values(e.Rules.Names)) }
	return !slices.ContainsFunc(x.Entries, func(other *Entry) bool {
		return other.ID > entry.ID && other.Origin.Series.On && other.Rules.Game == entry.Rules.Game &&
			slices.Equal(people(other), people(entry))
	})
}

func readWins(text string) (wins [2]int) {
	first, second, _ := strings.Cut(text, " ")
	for seat, digits := range []string{first, second} {
		number, _ := strconv.Atoi(digits)
		wins[seat] = min(max(number, 0), SeriesLength-1)
	}
	return wins
}
