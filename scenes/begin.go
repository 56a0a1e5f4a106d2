package scenes

import (
	"slices"

	"lastone/engine"
	"lastone/internal/journey"
	"lastone/internal/library"
	"lastone/internal/options"
	"lastone/internal/progress"
	"lastone/internal/talk"
	"lastone/internal/usertext"
)

// begin starts a new game, and reports whether it could.
func (a *app) begin(rules engine.Rules) bool { return a.beginWith(rules, false) }

func (a *app) beginWith(rules engine.Rules, hintsOff bool) bool {
	match, err := a.wishes.NewMatch(rules)
	origin := library.Origin{Routine: !a.wishes.HasSeed && a.wishes.Rolls == nil, Scripted: len(a.wishes.Rolls)}
	a.wishes = options.Options{HintsOff: a.wishes.HintsOff}
	if err != nil {
		a.warn(talk.Capital(err.Error()) + ". Start again to play without them.")
		return false
	}
	match.Notes.HintsOff = match.Notes.HintsOff || hintsOff
	a.fromMenu(newPlay(a, a.games.Start(match, origin)))
	return true
}

// branch plays on from a position of the game on show as a new game, and so overwrites nothing.
func (a *app) branch(match *engine.Match) {
	displaced := a.games.Unfinished(match.Rules().Game)
	a.resume(a.games.Start(match, a.shownOrigin()))
	if displaced != nil && displaced.WorthKeeping() {
		a.games.TellWhereItIs(displaced)
	}
}

// shownOrigin is the origin of the game that the scenes on top are replaying or reviewing.
func (a *app) shownOrigin() library.Origin {
	for _, layer := range slices.Backward(a.stack) {
		switch s := layer.scene.(type) {
		case *sharedReplay:
			return library.Origin{Borrowed: true}
		case *play:
			return s.game.Origin()
		case *storedGame:
			return s.game.Origin()
		}
	}
	return library.Origin{}
}

func (a *app) resume(game *library.Game) {
	a.games.Resume(game)
	a.showGame(game)
}

// showGame leaves Continue as it is until the game changes.
func (a *app) showGame(game *library.Game) {
	if match := game.Match; a.wishes.HintsOff && !match.Notes.HintsOff {
		match.Notes.HintsOff = true
		if !match.State().Over() {
			a.games.Save(game)
		}
	}
	a.fromMenu(newPlay(a, game))
}

// reopenGame is for a reload, and reports whether the game is still there.
func (a *app) reopenGame(id progress.GameID) bool {
	game, err := a.games.Load(id)
	if err == nil {
		a.showGame(game)
	}
	return err == nil
}

func (p *play) playAgain() {
	a, rules := p.app, p.rules
	if p.game.Origin().Borrowed && !rules.HasComputer() {
		// The new game will count, so it must not be played under the names of strangers.
		rules.Names = make([]string, len(rules.Names))
		for seat := range rules.Names {
			rules.Names[seat] = usertext.DefaultName(seat)
		}
	}
	kept := p.game.WorthKeeping() && !p.state.Over()
	if a.beginWith(rules, p.match.Notes.HintsOff) && kept {
		a.games.TellWhereItIs(p.game)
	}
}

// playOn goes on from a replay's position.
func (r *replay) playOn() { r.app.branch(r.match.Fork(r.goal)) }

// followStore takes in what other windows have stored.
func (a *app) followStore() { a.games.Follow() }

func (a *app) learn(slug journey.Slug) { a.games.Learn(slug) }

func (a *app) learned(slug journey.Slug) bool { return a.games.Progress().HasLearned(slug) }
