package library

import (
	"lastone/internal/progress"
	"lastone/internal/turns"
)

// recordLinkGame puts a finished game in Records unless it is there, and leaves Continue alone.
func (l *Library) recordLinkGame(finished turns.Game) {
	game := &Game{Match: finished.Match(), erasureCount: l.erasureCount, owner: l.playing}
	game.facts.origin.Seated.Seat(finished.Seat, progress.Self)
	var stored map[progress.GameID]*Game
	l.afterWrites(func() { stored, _, _ = l.gamesOf(l.playing) })
	if holdsLinkGame(stored, game) {
		return
	}
	l.rename(game)
	l.keep(game)
	l.rescan()
}

func holdsLinkGame(stored map[progress.GameID]*Game, game *Game) bool {
	for _, other := range stored {
		if other != nil && other.over && game.Match.State().Over() && turns.SameRecord(other.Match, game.Match) {
			return true
		}
	}
	return false
}
