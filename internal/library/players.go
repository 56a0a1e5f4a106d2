package library

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"lastone/internal/progress"
)

const rosterStem = "players"

func randomWord() string { return fmt.Sprintf("%016x", rand.Uint64()) }

// Players lists those who share the device, to be read and not changed. There is always one.
func (l *Library) Players() []progress.Player { return l.roster.value.Players() }

// PlayerCalled returns the player who has a name, in any case of letters.
func (l *Library) PlayerCalled(name string) (progress.Player, bool) {
	return l.roster.value.Called(name)
}

// Unnamed reports whether there is one player, who has given no name.
func (l *Library) Unnamed() bool { return l.roster.value.Unnamed() }

// Player is whose progress and games this window has. The name is empty while someone plays alone without one.
func (l *Library) Player() progress.Player {
	player, _ := l.roster.value.Find(l.playing)
	return player
}

// Chosen reports whether it is known who is playing. Until it is, Player is only the first on the list.
func (l *Library) Chosen() bool { return l.chosen }

// Choose makes a player this window's, if there is such a player. Other windows keep theirs.
func (l *Library) Choose(id progress.PlayerID) {
	if _, listed := l.roster.value.Find(id); !listed {
		return
	}
	l.chosen = true
	if id != l.playing {
		l.afterWrites(func() { l.loadPlayer(id) })
		l.rescan()
	}
}

// Unchoose forgets who is playing, unless there is only one player.
func (l *Library) Unchoose() {
	l.afterWrites(l.followRoster)
	l.chosen = len(l.Players()) == 1
}

// Totals counts what the one who is playing has on this device.
func (l *Library) Totals() (b Totals) {
	b.Tasks = len(l.workList(l.playing).value.items)
	l.afterWrites(func() {
		games, _, _ := l.gamesOf(l.playing)
		p := l.progress.read().value
		b.Stars, b.Games, b.Days = p.StarCount(), len(games), len(p.Days)
		b.Practised = !p.Practice.Empty()
	})
	for _, game := range l.turnsList(l.playing).value.linkGames() {
		if !game.State().Over() { // the others are in Records
			b.Games++
		}
	}
	return b
}

// Totals are the numbers of a player's stars, games, days of puzzles and tasks.
type Totals struct {
	Stars, Games, Days, Tasks int
	Practised                 bool // Practice has a level or a slip of theirs
}

// loadPlayer makes a player this window's, and reads their progress. The caller holds storeMu.
func (l *Library) loadPlayer(id progress.PlayerID) {
	l.setPlayer(id)
	found := l.progress.read()
	l.progress.value, l.recent = found.value, slices.Clone(l.unsaved)
	found.reportFaults(l, l.progress.stem, found.value.Leftovers)
}

func (l *Library) setPlayer(id progress.PlayerID) {
	l.playing, l.progress = id, l.progressOf(id)
	l.index.owner.Store(&id)
	clear(l.current)
	clear(l.loaded)
}

func (l *Library) progressOf(id progress.PlayerID) *document[progress.Progress] {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.progresses[id] == nil {
		l.progresses[id] = &document[progress.Progress]{
			store: l.store, stem: progressStem + suffix(id), parse: progress.Parse,
			initial: func() progress.Progress {
				if id != progress.FirstPlayer {
					return progress.Progress{}
				}
				return l.readCombined().progress
			},
		}
	}
	return l.progresses[id]
}

func (l *Library) allProgress() map[progress.PlayerID]*document[progress.Progress] {
	l.mu.Lock()
	defer l.mu.Unlock()
	return maps.Clone(l.progresses)
}

// AddPlayer lists a new player, unless the device is full. They get another token if that one is taken.
func (l *Library) AddPlayer(name string, token int) (player progress.Player, ok bool) {
	if len(l.Players()) >= progress.MostPlayers {
		return progress.Player{}, false
	}
	id := progress.PlayerID(randomWord())
	change(l, &l.roster, func(r *progress.Roster) { r.Add(progress.Player{ID: id, Name: name, Token: token}) })
	return l.roster.value.Find(id)
}

// RenamePlayer changes a name, and nothing else.
func (l *Library) RenamePlayer(id progress.PlayerID, name string) {
	change(l, &l.roster, func(r *progress.Roster) { r.Rename(id, name) })
}

// SetToken gives a player another token.
func (l *Library) SetToken(id progress.PlayerID, token int) {
	change(l, &l.roster, func(r *progress.Roster) { r.SetToken(id, token) })
}

// RemovePlayer removes a player for good, with their progress and games.
func (l *Library) RemovePlayer(id progress.PlayerID) {
	// The list changes first, so that other windows stop writing for this player.
	change(l, &l.roster, func(r *progress.Roster) { r.Remove(id) })
	l.write(func() {
		l.removeFiles(func(name string) bool {
			owner, owned := l.ownerOf(name)
			return owned && owner == id
		})
	})
	alone := len(l.Players()) == 1
	l.chosen = alone || l.chosen && id != l.playing
	if id == l.playing {
		l.afterWrites(func() { l.loadPlayer(l.Players()[0].ID) })
		l.rescan()
	}
}

// followRoster takes in what other windows have done to the players. The caller holds storeMu.
func (l *Library) followRoster() {
	l.roster.value = l.roster.read().value
	if _, listed := l.roster.value.Find(l.playing); listed {
		return
	}
	if l.chosen {
		l.notify(Notice{Kind: RemovedElsewhere})
	}
	next := l.Players()[0]
	l.chosen = len(l.Players()) == 1 && next.Name == ""
	l.loadPlayer(next.ID)
	l.rescan()
}

// dropRemoved forgets what waits to be written for players who are gone. The caller holds storeMu.
func (l *Library) dropRemoved() {
	roster := l.roster.read().value
	l.unsaved = slices.DeleteFunc(l.unsaved, func(game *Game) bool { return roster.Removed(game.owner) })
	for _, open := range l.allLists() {
		if open.owner != "" && roster.Removed(open.owner) {
			open.unwritten = nil
		}
	}
	for id, document := range l.allProgress() {
		if roster.Removed(id) {
			document.unwritten = nil
			if id == *l.index.owner.Load() {
				l.catchUpDue.Store(true)
			}
		}
	}
}
