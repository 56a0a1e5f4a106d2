package scenes

import (
	"lastone/engine"
	"lastone/internal/games"
	"lastone/internal/library"
	"lastone/scenes/internal/records"
	"lastone/scenes/internal/replay"
	"lastone/scenes/internal/review"
	"lastone/scenes/internal/screen"
)

// A recordedScene shows a game, of which it can open a replay or a review.
type recordedScene interface {
	// Recorded gives a nil match if the game cannot be opened.
	Recorded() (*engine.Match, library.Origin)
}

// reopenRecorded opens a replay or a review of the top scene's game, and reports whether it could. The bookmark does
// not hold the game, so history cannot bring back one that was deleted, or another player's.
func (nav *navigator) reopenRecorded(b screen.Bookmark) bool {
	beneath, ok := nav.shell.Top().(recordedScene)
	if !ok {
		return false
	}
	match, origin := beneath.Recorded()
	if match == nil {
		return false
	}
	if b.Kind == replay.Kind {
		shown := replay.New(nav.shell, nav.starter, match, origin, screen.FromTheDeal)
		shown.Restore(b)
		nav.shell.Push(shown)
		return true
	}
	if !match.State().Over() || !games.Of(match.Rules().Game).HasReview() {
		return false
	}
	if moves, ok := beneath.(*review.Moves); ok && moves.Game.Story != nil {
		moves.OpenStory()
		return true
	}
	nav.Review(match, origin)
	if moves, ok := nav.shell.Top().(*review.Moves); ok {
		moves.Restore(b)
	}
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

// reopenStored opens a game's page over Records, and reports whether it could.
func (nav *navigator) reopenStored(b screen.Bookmark) bool {
	list, ok := nav.shell.Top().(*records.Screen)
	return ok && list.ReopenGamePage(b)
}
