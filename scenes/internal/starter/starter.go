// Package starter begins, resumes and branches the games that are kept.
package starter

import (
	"slices"

	"lastone/engine"
	"lastone/internal/games"
	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/internal/options"
	"lastone/internal/progress"
	"lastone/internal/talk"
	"lastone/internal/usertext"
	"lastone/scenes/internal/screen"
)

// A Starter puts games on the table.
type Starter struct {
	// Chance holds the seed and rolls that a link or a flag asked for. They are for the first new game only.
	Chance options.Options

	shell   *screen.Shell
	library *library.Library
}

// New returns a starter with no seed or rolls.
func New(shell *screen.Shell, lib *library.Library) *Starter {
	return &Starter{shell: shell, library: lib}
}

// Begin starts a new game, and reports whether it could.
func (s *Starter) Begin(rules engine.Rules, series library.Series) bool {
	return s.BeginSeated(rules, library.Origin{Series: series}, engine.Notes{})
}

// BeginSeated is Begin for a table with the device's players at it. Of the notes, it keeps who may have hints.
func (s *Starter) BeginSeated(rules engine.Rules, origin library.Origin, notes engine.Notes) bool {
	match, err := s.Chance.NewMatch(rules)
	origin.Routine, origin.Scripted = !s.Chance.HasSeed && s.Chance.Rolls == nil, len(s.Chance.Rolls)
	s.Chance = options.Options{}
	if err != nil {
		s.shell.Warn(lang.Sentences(talk.Trouble(err), lang.T("play.without-rolls")))
		return false
	}
	match.Notes.HintsOff, match.Notes.HintsFor = s.shell.HintsOff || notes.HintsOff, notes.HintsFor
	s.shell.Open.Play(s.library.Start(match, origin))
	return true
}

// Again starts a new game with the rules of another.
func (s *Starter) Again(game *library.Game, rules engine.Rules, shownOver bool) {
	notes := game.Match.Notes
	if game.Origin().Borrowed {
		notes.HintsFor = engine.EverySeat
		// The new game will count, so it must not be played under the names of strangers.
		for seat := range rules.Names {
			if rules.Occupant(engine.Seat(seat)).Kind != engine.SoloPerson {
				rules.Names[seat] = usertext.DefaultName(seat)
			}
		}
	}
	origin := library.Origin{Series: game.Score(), Swapped: game.Origin().Swapped, Seated: game.Origin().Seated}
	if origin.Series.On && game.Scored() {
		rules, origin = nextInSeries(rules, origin)
	}
	if seat, only := notes.HintsFor.Seat(); only && origin.Swapped != game.Origin().Swapped {
		notes.HintsFor = engine.OnlySeat(1 - seat)
	}
	displaced := game
	if other := s.library.Unfinished(rules.Game); other != nil && s.library.ID(other) != s.library.ID(game) {
		displaced, shownOver = other, false // another window's
	}
	kept := displaced.WorthKeeping() && !shownOver
	begun := s.BeginSeated(rules, origin, notes)
	if begun && kept {
		s.library.ReportSetAside(displaced)
	}
}

// nextInSeries has the other person start. After a decided series, that is the first game of another.
func nextInSeries(rules engine.Rules, origin library.Origin) (engine.Rules, library.Origin) {
	origin.Series.Practice = false
	if origin.Series.Decided() {
		origin.Series.Wins = [2]int{}
	}
	if p, chosen := rules.Game.Parameter(games.Of(rules.Game).Form.Seat); chosen {
		p.Set(&rules, 1-p.Get(rules))
		return rules, origin
	}
	// In a game that the first seat always starts, the people change seats.
	slices.Reverse(rules.Names)
	slices.Reverse(origin.Series.Wins[:])
	slices.Reverse(origin.Seated[:len(rules.Names)])
	origin.Swapped = !origin.Swapped
	return rules, origin
}

// Branch plays on from a position as a new game, and so overwrites nothing. Nor does it change a score: a branch of
// the latest game of a series carries the series on, and any other branch is outside it.
func (s *Starter) Branch(match *engine.Match, origin library.Origin) {
	displaced := s.library.Unfinished(match.Rules().Game)
	carries := origin.Series.On && displaced != nil && displaced.Score().On && displaced.Match.Seed() == match.Seed()
	origin.Series = library.Series{}
	if !match.Rules().KeepsNames() { // a party's last round has become a game against one robot
		origin.Seated = progress.Seating{}
	}
	if carries {
		origin.Series = displaced.Score()
		origin.Series.Practice = displaced.Scored()
	}
	s.Resume(s.library.Start(match, origin))
	if displaced != nil && !origin.Series.Practice && (displaced.WorthKeeping() || displaced.MidSeries()) {
		s.library.ReportSetAside(displaced)
	}
}

// Resume shows a game, and makes it the one that Continue offers.
func (s *Starter) Resume(game *library.Game) {
	s.library.Resume(game)
	s.Show(game)
}

// Show opens a game. Continue offers it only once it changes.
func (s *Starter) Show(game *library.Game) {
	if match := game.Match; s.shell.HintsOff && !match.Notes.HintsOff {
		match.Notes.HintsOff = true
		if !match.State().Over() {
			s.library.Save(game)
		}
	}
	s.shell.Open.Play(game)
}
