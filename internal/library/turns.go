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

// LinkGames is a view of the games by link of whoever is playing. Each screen has its own.
type LinkGames struct {
	library  *Library
	owner    progress.PlayerID
	revision int
	items    []string
	games    []turns.Game
}

// LinkGames returns a new view.
func (l *Library) LinkGames() *LinkGames {
	view := &LinkGames{library: l}
	view.Follow()
	return view
}

// Follow takes in what has been stored since it was last called, and reports whether any game has changed.
// It allocates nothing while the library is unchanged.
func (v *LinkGames) Follow() (changed bool) {
	l := v.library
	if v.owner == l.playing && v.revision == l.revision {
		return false
	}
	file := l.turnsList(l.playing).value
	changed = !slices.Equal(v.items, file.items)
	v.owner, v.revision = l.playing, l.revision
	if changed {
		v.items, v.games = file.items, file.linkGames()
	}
	return changed
}

// All lists the games as Follow last found them, oldest first, to be read and not changed.
func (v *LinkGames) All() []turns.Game { return v.games }

// Find returns one of All.
func (v *LinkGames) Find(id turns.ID) (game turns.Game, found bool) {
	if place := turns.Index(v.games, id); place >= 0 {
		return v.games[place], true
	}
	return turns.Game{}, false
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

// RemoveLinkGame forgets a game by link. What Records has of it stays.
func (l *Library) RemoveLinkGame(id turns.ID) {
	change(l, l.turnsList(l.playing), func(file *listFile) {
		if place := turns.Index(file.linkGames(), id); place >= 0 {
			file.items = slices.Delete(slices.Clone(file.items), place, place+1)
		}
	})
}
