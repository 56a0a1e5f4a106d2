// Package starter begins, resumes and branches the games that are kept.
package starter

import (
	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/internal/options"
	"lastone/internal/talk"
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
func (s *Starter) Begin(rules engine.Rules) bool { return s.begin(rules, false) }

func (s *Starter) begin(rules engine.Rules, hintsOff bool) bool {
	match, err := s.Luck.NewMatch(rules)
	origin := library.Origin{Routine: !s.Luck.HasSeed && s.Luck.Rolls == nil, Scripted: len(s.Luck.Rolls)}
	s.Luck = options.Options{}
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
			rules.Names[seat] = s.shell.Words.Say(talk.DefaultName(seat))
		}
	}
	kept := game.WorthKeeping() && !shownOver
	if s.begin(rules, game.Match.Notes.HintsOff) && kept {
		s.library.TellWhereItIs(game)
	}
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
