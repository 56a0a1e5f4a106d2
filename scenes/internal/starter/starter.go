// Package starter begins, resumes and branches the games that are kept.
package starter

import (
	"slices"

	"lastone/engine"
	"lastone/internal/games"
	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/internal/options"
	"lastone/internal/talk"
	"lastone/internal/usertext"
	"lastone/scenes/internal/screen"
)

// A Starter puts games on the table.
type Starter struct {
	// Luck holds the seed and rolls that a link or a flag asked for. They are for the first new game only.
	Luck options.Options

	shell   *screen.Shell
	library *library.Library
}

// New returns a starter with no luck in hand.
func New(shell *screen.Shell, games *library.Library) *Starter {
	return &Starter{shell: shell, library: games}
}

// Begin starts a new game, and reports whether it could.
func (s *Starter) Begin(rules engine.Rules, series library.Series) bool {
	return s.begin(rules, series, false)
}

func (s *Starter) begin(rules engine.Rules, series library.Series, hintsOff bool) bool {
	match, err := s.Luck.NewMatch(rules)
	origin := library.Origin{Routine: !s.Luck.HasSeed && s.Luck.Rolls == nil, Scripted: len(s.Luck.Rolls)}
	origin.Series, s.Luck = series, options.Options{}
	if err != nil {
		s.shell.Warn(lang.Sentences(talk.Trouble(err), lang.T("play.without-rolls")))
		return false
	}
	match.Notes.HintsOff = s.shell.HintsOff || hintsOff
	s.shell.Open.Play(s.library.Start(match, origin))
	return true
}

// Again starts a new game with the rules of another.
func (s *Starter) Again(game *library.Game, rules engine.Rules, shownOver bool) {
	if game.Origin().Borrowed {
		// The new game will count, so it must not be played under the names of strangers.
		for seat := range rules.Names {
			rules.Names[seat] = usertext.DefaultName(seat)
		}
	}
	kept, series := game.WorthKeeping() && !shownOver, game.Origin().Series
	if state := game.Match.State(); series.On && state.Over() {
		rules, series = nextInSeries(rules, series.After(state.Winners))
	}
	if s.begin(rules, series, game.Match.Notes.HintsOff) && kept {
		s.library.TellWhereItIs(game)
	}
}

// nextInSeries has the other person start. After a decided series, that is the first game of another.
func nextInSeries(rules engine.Rules, series library.Series) (engine.Rules, library.Series) {
	if series.Decided() {
		series.Wins = [2]int{}
	}
	for _, p := range rules.Game.Parameters() {
		if p.Word == games.Of(rules.Game).Form.Seat {
			p.Set(&rules, 1-p.Get(rules))
			return rules, series
		}
	}
	// In a game that the first seat always starts, the people change seats.
	slices.Reverse(rules.Names)
	slices.Reverse(series.Wins[:])
	return rules, series
}

// Branch plays on from a position as a new game, and so overwrites nothing.
func (s *Starter) Branch(match *engine.Match, origin library.Origin) {
	displaced := s.library.Unfinished(match.Rules().Game)
	s.Resume(s.library.Start(match, origin))
	if displaced != nil && displaced.WorthKeeping() {
		s.library.TellWhereItIs(displaced)
	}
}

// Resume shows a game, and makes it the one that Continue offers.
func (s *Starter) Resume(game *library.Game) {
	s.library.Resume(game)
	s.Show(game)
}

// Show leaves Continue as it is until the game changes.
func (s *Starter) Show(game *library.Game) {
	if match := game.Match; s.shell.HintsOff && !match.Notes.HintsOff {
		match.Notes.HintsOff = true
		if !match.State().Over() {
			s.library.Save(game)
		}
	}
	s.shell.Open.Play(game)
}
