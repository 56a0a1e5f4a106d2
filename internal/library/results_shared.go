package library

import (
	"errors"
	"io/fs"
	"slices"

	"lastone/internal/progress"
	"lastone/internal/share"
)

// shareResult puts a game that has just ended into the Records of each other player who sat at it. Each gets a copy
// under the game's own ID, so it outlives whoever started it, and a later ending replaces the earlier one.
func (l *Library) shareResult(game *Game) {
	origin := game.Origin()
	if origin.Borrowed {
		return
	}
	for _, id := range origin.Seated {
		if _, listed := l.roster.value.Find(id); !listed || id == game.owner {
			continue
		}
		theirs := &Game{
			Match: game.Match.Fork(game.Match.Len()), facts: game.facts, over: true, erasureCount: l.erasureCount, owner: id,
		}
		theirs.facts.origin.Seated = origin.Seated.Replaced(id, progress.Self)
		theirs.copy.wanted = snapshot{record: game.Match.Record(), facts: theirs.facts, over: true}
		l.write(func() { l.placeResult(theirs, l.ID(game)) })
	}
}

// placeResult has a player's copy of a game written. The caller holds storeMu.
func (l *Library) placeResult(theirs *Game, id progress.GameID) {
	theirs.id = id
	// Any other game under that name stays, since the write then finds the name taken and chooses another.
	stored, err := l.store.Read(gameName(theirs.owner, id))
	if !errors.Is(err, fs.ErrNotExist) {
		if earlier, err := share.Parse(stored); err == nil && earlier.Seed() == theirs.Match.Seed() {
			theirs.copy.text = stored
		}
	}
	l.unsaved = slices.DeleteFunc(l.unsaved, func(old *Game) bool { return old.owner == theirs.owner && l.ID(old) == id })
	l.unsaved = append(l.unsaved, theirs)
}
