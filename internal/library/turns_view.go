package library

import (
	"slices"

	"lastone/internal/progress"
	"lastone/internal/turns"
)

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
