package scenes

import (
	"slices"

	"lastone/engine"
	"lastone/internal/lessons"
	"lastone/internal/library"
	"lastone/internal/options"
	"lastone/internal/settings"
	"lastone/internal/talk"
)

// begin starts a new game, and reports whether it could.
func (a *app) begin(rules engine.Rules) bool {
	match, err := a.wishes.NewMatch(rules)
	chosenLuck := a.wishes.HasSeed || a.wishes.Rolls != nil
	a.wishes = options.Options{HintsOff: a.wishes.HintsOff}
	if err != nil {
		a.warn(talk.Capital(err.Error()) + ". Start again to play without them.")
		return false
	}
	game := a.games.Start(match)
	game.Wanted = chosenLuck
	a.fromMenu(newPlay(a, game))
	return true
}

// branch plays on from a position as a new game, and so overwrites nothing.
func (a *app) branch(match *engine.Match) { a.resume(a.games.Start(match)) }

func (a *app) resume(game *library.Game) {
	if a.wishes.HintsOff && !game.Match.Notes.HintsOff {
		game.Match.Notes.HintsOff = true
		a.games.Save(game)
	}
	a.games.Resume(game)
	a.fromMenu(newPlay(a, game))
}

func (p *play) playAgain() {
	kept := p.game.WorthKeeping() && !p.state.Over()
	if p.app.begin(p.rules) && kept {
		p.app.tell("New game. The last one is in Records.")
	}
}

func (a *app) takeNews() {
	if notice, ok := a.games.Notice(); ok {
		a.warn(notice)
	}
	if index := a.games.Index(); index != a.index {
		a.index, a.changed = index, true
	}
	if a.notices.update(a.now) {
		a.changed = true
	}
}

// reopenGame is for a reload, and reports whether the game is still there.
func (a *app) reopenGame(id settings.GameID) bool {
	game, err := a.games.Load(id)
	if err == nil {
		a.resume(game)
	}
	return err == nil
}

// playOn goes on from a replay's position.
func (r *replay) playOn() { r.app.branch(r.match.Fork(r.goal)) }

// followStore takes in what other windows have stored.
func (a *app) followStore() { a.games.Refresh() }

func (a *app) learn(slug lessons.Slug) { a.games.Change(func(s *settings.Settings) { s.Learn(slug) }) }

func (a *app) learned(slug lessons.Slug) bool { return slices.Contains(a.settings().Learned, slug) }
