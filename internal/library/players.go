package library

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"lastone/internal/linefile"
	"lastone/internal/progress"
)

const rosterStem = "players"

// suffix ends the names of a player's files. The first player has none, so those files stay where older releases look.
func suffix(id progress.PlayerID) string {
	if id == progress.FirstPlayer {
		return ""
	}
	return "-" + string(id)
}

func gamesFolder(owner progress.PlayerID) string { return gamesStem + suffix(owner) + "/" }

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

// afterWrites waits for the pending writes, and then runs a job on the game loop while holding storeMu.
func (l *Library) afterWrites(job func()) {
	l.writer.wait()
	l.storeMu.Lock()
	defer l.storeMu.Unlock()
	job()
}

// loadPlayer makes a player this window's, and reads their progress. The caller holds storeMu.
func (l *Library) loadPlayer(id progress.PlayerID) {
	l.setPlayer(id)
	found := l.progress.read()
	l.progress.value, l.recent = found.value, slices.Clone(l.unsaved)
	if found.stored != "" {
		l.reportFileFaults(found.name, nil, found.value.Leftovers)
	} else {
		l.reportFileFaults(slotName(l.progress.stem, 0), found.skipReason, linefile.Leftovers{})
	}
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

// ownerOf says whose progress, work or games a file holds, if it is any of those.
func (l *Library) ownerOf(name string) (owner progress.PlayerID, owned bool) {
	owner, owned = ownerByName(name)
	if file, inFolder := strings.CutPrefix(name, gamesFolder(owner)); owned && inFolder {
		return owner, l.isGame(owner, file)
	}
	return owner, owned
}

// ownerByName is ownerOf without reading the store: all that lies in a player's folder of games counts as theirs.
func ownerByName(name string) (owner progress.PlayerID, owned bool) {
	owner = progress.FirstPlayer
	isFirsts := isSlotName(progressStem, name) || isSlotName(workStem, name) || isSlotName(turnsStem, name) ||
		strings.HasPrefix(name, gamesStem+"/")
	if _, rest, _ := strings.Cut(name, "-"); !isFirsts {
		end := strings.IndexAny(rest, "-./")
		owner = progress.PlayerID(rest[:max(end, 0)])
		if !isGeneratedID(owner) {
			return "", false
		}
	}
	return owner, strings.HasPrefix(name, gamesFolder(owner)) || isSlotName(progressStem+suffix(owner), name) ||
		isSlotName(workStem+suffix(owner), name) || isSlotName(turnsStem+suffix(owner), name)
}

// isGeneratedID reports whether the game could have made an ID, so that a copy that a person named is left alone.
func isGeneratedID(id progress.PlayerID) bool {
	number, follows := strings.CutPrefix(string(id), string(progress.FirstPlayer))
	return follows && number != "" && strings.Trim(number, "0123456789") == "" ||
		len(id) == len(randomWord()) && strings.Trim(string(id), "0123456789abcdef") == ""
}
