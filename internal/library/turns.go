package library

import (
	"slices"

	"lastone/internal/progress"
	"lastone/internal/turns"
)

const turnsStem = "turns"

// finishedKept is how many finished games by link stay, for a rematch and to know their links again.
const finishedKept = 20

func (l *Library) turnsList(owner progress.PlayerID) *document[listFile] {
	isGame := func(item string) bool {
		_, ok := turns.ParseGame(item)
		return ok
	}
	return l.list(listKind{stem: turnsStem, word: "turns", version: 3, valid: isGame}, suffix(owner), owner)
}

func (file listFile) linkGames() []turns.Game {
	games := make([]turns.Game, len(file.items))
	for i, item := range file.items {
		games[i], _ = turns.ParseGame(item) // a listFile holds only items that can be read
	}
	return games
}

// mergeLinkGame takes in all that a copy adds to a game. A game that is not there is added only if it is new.
func (file *listFile) mergeLinkGame(game turns.Game, isNew bool) {
	games := file.linkGames()
	if place := turns.Index(games, game.ID()); place >= 0 {
		file.put(place, games[place].Merged(game).Text())
		return
	}
	if !isNew {
		return
	}
	file.put(-1, game.Text())
	finished := 0
	for place, old := range slices.Backward(games) {
		if old.Stage() != turns.Finished {
			continue
		}
		finished++
		if finished > finishedKept {
			file.items = slices.Delete(file.items, place, place+1)
		}
	}
}

// StoredLinkGames reads a player's games by link again, since another window may have just moved.
func (l *Library) StoredLinkGames(owner progress.PlayerID) []turns.Game {
	list := l.turnsList(owner)
	l.afterWrites(func() { list.value = list.read().value })
	l.revision++
	return list.value.linkGames()
}

// AddLinkGame stores a game that may be new here, and returns it as it is kept.
func (l *Library) AddLinkGame(game turns.Game) turns.Game {
	kept, _ := l.keepLinkGame(game, true)
	return kept
}

// SaveLinkGame stores a game's progress, and returns it as it is kept: another window's move stands if it came first.
// A game that has been removed stays so.
func (l *Library) SaveLinkGame(game turns.Game) (kept turns.Game, found bool) {
	return l.keepLinkGame(game, false)
}

func (l *Library) keepLinkGame(game turns.Game, isNew bool) (kept turns.Game, found bool) {
	before, list := l.StoredLinkGames(l.playing), l.turnsList(l.playing)
	change(l, list, func(file *listFile) { file.mergeLinkGame(game, isNew) })
	after := list.value.linkGames()
	place := turns.Index(after, game.ID())
	if place < 0 {
		return game, false
	}
	kept = after[place]
	if old := turns.Index(before, game.ID()); kept.State().Over() && (old < 0 || !before[old].State().Over()) {
		l.recordLinkGame(kept)
	}
	return kept, true
}

// RemoveLinkGame forgets a game by link. What Records has of it stays.
func (l *Library) RemoveLinkGame(id turns.ID) {
	change(l, l.turnsList(l.playing), func(file *listFile) {
		if place := turns.Index(file.linkGames(), id); place >= 0 {
			file.items = slices.Delete(slices.Clone(file.items), place, place+1)
		}
	})
}
