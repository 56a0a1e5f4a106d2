package scenes

import (
	"lastone/engine"
	"lastone/internal/games"
	"lastone/internal/library"
	"lastone/scenes/internal/replay"
	"lastone/scenes/internal/review"
	"lastone/scenes/internal/screen"
	"lastone/scenes/internal/sharing"
)

// A recordedScene shows a game, from which a replay, a review or Share can be opened.
type recordedScene interface {
	// Recorded returns a nil match if the game cannot be opened.
	Recorded() (*engine.Match, library.Origin)
}

// ofGameBeneath is the opener of a screen that is about the top screen's game. Its bookmark does not hold the game, so
// the browser's history cannot bring back one that was deleted, or another player's.
func ofGameBeneath(open func(*navigator, *engine.Match, library.Origin, screen.Bookmark) bool) opener {
	return func(nav *navigator, b screen.Bookmark) bool {
		beneath, ok := nav.shell.Top().(recordedScene)
		if !ok {
			return false
		}
		match, origin := beneath.Recorded()
		return match != nil && open(nav, match, origin, b)
	}
}

func (nav *navigator) reopenReplay(match *engine.Match, origin library.Origin, b screen.Bookmark) bool {
	shown := replay.New(nav.shell, nav.starter, match, origin, screen.FromTheDeal)
	shown.Restore(b)
	nav.shell.Push(shown)
	return true
}

func (nav *navigator) reopenReview(match *engine.Match, origin library.Origin, b screen.Bookmark) bool {
	if !match.State().Over() || !games.Of(match.Rules().Game).HasReview() {
		return false
	}
	if moves, ok := nav.shell.Top().(*review.Moves); ok && moves.Game.Story != nil {
		moves.OpenStory()
		return true
	}
	nav.Review(match, origin)
	if moves, ok := nav.shell.Top().(*review.Moves); ok {
		moves.Restore(b)
	}
	return true
}

// reopenShare leaves the clipboard alone, since the player has not asked for a copy this time.
func (nav *navigator) reopenShare(match *engine.Match, _ library.Origin, _ screen.Bookmark) bool {
	nav.shell.Push(sharing.New(nav.shell, nav.host, match))
	return true
}

// reopenShared opens the replay of a game that came from outside, and reports whether its code could be read.
func (nav *navigator) reopenShared(b screen.Bookmark) bool {
	match, err := engine.ParseCode(b.Values.Get("code"))
	if err != nil {
		return false
	}
	shared := replay.NewShared(nav.shell, nav.starter, match)
	shared.Restore(b)
	nav.shell.Push(shared)
	return true
}
