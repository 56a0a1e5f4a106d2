package library

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"lastone/internal/progress"
	"lastone/internal/taskwork"
	"lastone/internal/turns"
)

// gamesOf returns a player's games, stored or waiting to be, and counts those that cannot be read. The caller holds storeMu.
func (l *Library) gamesOf(owner progress.PlayerID) (games map[progress.GameID]*Game, unread int, err error) {
	games = map[progress.GameID]*Game{}
	names, err := l.store.Names()
	for _, name := range names {
		id, isGame := gameIn(owner, name)
		if !isGame {
			continue
		}
		text, err := l.store.Read(name)
		if err == nil {
			games[id], err = l.parseGame(owner, id, text)
		}
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			games[id] = nil // its name is taken all the same
			unread++
		}
	}
	for _, waiting := range l.unsaved {
		if game, err := l.parseGame(owner, l.ID(waiting), waiting.copy.wantedText()); waiting.owner == owner && err == nil {
			game.copy.text = waiting.copy.text
			games[game.id] = game
		}
	}
	return games, unread, err
}

// Export returns a player as a file's text, and counts the games that had to be left out because they cannot be read.
func (l *Library) Export(id progress.PlayerID) (text string, unread int, err error) {
	if len(l.roster.value.TransferIDs(id)) == 0 {
		transferID := progress.TransferID(randomWord())
		change(l, &l.roster, func(r *progress.Roster) { r.AddTransferIDs(id, transferID) })
	}
	player, _ := l.roster.value.Find(id)
	file := PlayerFile{Name: player.Name, Token: player.Token, transferIDs: l.roster.value.TransferIDs(id)}
	for _, item := range l.workList(id).value.items {
		work, _ := taskwork.Parse(item) // a listFile holds only items that can be read
		file.work = append(file.work, work)
	}
	file.byLink = l.StoredLinkGames(id)
	var games map[progress.GameID]*Game
	l.afterWrites(func() {
		file.Progress = l.progressOf(id).read().value
		games, unread, err = l.gamesOf(id)
	})
	if err != nil {
		return "", 0, fmt.Errorf("listing the games: %w", err)
	}
	for _, id := range slices.Sorted(maps.Keys(games)) {
		if game := games[id]; game != nil && (game.WorthKeeping() || game.facts.result.Winners != nil) {
			game.facts.origin.Seated = game.facts.origin.Seated.Portable()
			file.games = append(file.games, game)
		}
	}
	text = file.Text()
	if len(text) > largestPlayerFile {
		return "", 0, ErrTooLarge
	}
	return text, unread, nil
}

// Recognise returns the likeliest owner of a file, or a player without an ID if that is someone new. It is sure of a
// player who has both the file's name and one of its transfer IDs, and of someone unnamed who is alone and has done nothing yet.
func (l *Library) Recognise(file *PlayerFile) (player progress.Player, sure bool) {
	l.afterWrites(l.followRoster)
	sharesTransferID := func(player progress.Player) bool {
		return slices.ContainsFunc(l.roster.value.TransferIDs(player.ID), func(transferID progress.TransferID) bool {
			return slices.Contains(file.transferIDs, transferID)
		})
	}
	if namesake, found := l.roster.value.Called(file.Name); found {
		return namesake, sharesTransferID(namesake)
	}
	switch only := l.Players()[0]; {
	case len(l.Players()) > 1:
	case only.Name == "":
		return only, file.Name == "" && sharesTransferID(only) || l.Totals() == Totals{}
	case file.Name == "" || sharesTransferID(only):
		return only, false
	}
	return progress.Player{}, false
}

// ImportAsNew makes a new player of a file, unless the device is full, and counts the games.
func (l *Library) ImportAsNew(file *PlayerFile, name string) (player progress.Player, newGames int, ok bool) {
	player, ok = l.AddPlayer(name, file.Token)
	if !ok {
		return player, 0, false
	}
	change(l, &l.roster, func(r *progress.Roster) { r.AddTransferIDs(player.ID, file.transferIDs...) })
	return player, l.Import(file, player.ID), true
}

// Import merges a file into a player, who loses nothing, and counts the games that are new or have gone further.
// A player without a name takes the file's. Only an unused device takes its transfer IDs, so that a wrong answer to whose
// file it is does not stick.
func (l *Library) Import(file *PlayerFile, id progress.PlayerID) (newGames int) {
	player, listed := l.roster.value.Find(id)
	if !listed {
		return 0
	}
	if l.Unnamed() && l.Totals() == (Totals{}) {
		change(l, &l.roster, func(r *progress.Roster) {
			r.AddTransferIDs(id, file.transferIDs...)
			r.SetToken(id, file.Token)
		})
	}
	if player.Name == "" && file.Name != "" {
		l.RenamePlayer(id, file.Name)
	}
	for _, work := range file.work {
		l.AdoptWork(id, work)
	}
	for _, game := range file.byLink {
		change(l, l.turnsList(id), func(list *listFile) { list.mergeLinkGame(game, true) })
	}
	l.afterWrites(func() {
		games, _, _ := l.gamesOf(id) // a game that is not listed is still safe, since the store only swaps
		m := newMerger(games)
		for _, game := range file.games {
			if holdsLinkGame(games, game) { // its last link was opened on both devices
				continue
			}
			placed := m.place(game)
			if placed != nil {
				l.adopt(id, placed)
				newGames++
			}
		}
		document := l.progressOf(id)
		current := m.continued(document.read().value, file.Progress)
		document.unwritten = append(document.unwritten, func(p *progress.Progress) {
			p.Merge(file.Progress)
			for kind, game := range current {
				p.SetCurrent(kind, game)
			}
		})
		if id == l.playing {
			l.loadPlayer(id)
		}
	})
	l.retryWrites()
	l.rescan()
	return newGames
}

// DisputedLinkGames counts the games by link on which a file says otherwise than a player's own copy, which Import keeps.
func (l *Library) DisputedLinkGames(file *PlayerFile, id progress.PlayerID) (count int) {
	kept := l.StoredLinkGames(id)
	for _, game := range file.byLink {
		if place := turns.Index(kept, game.ID()); place >= 0 && kept[place].Contradicts(game) {
			count++
		}
	}
	return count
}

// adopt has a game from a file written for a player, in place of any older version that waits. The caller holds storeMu.
func (l *Library) adopt(owner progress.PlayerID, placed *Game) {
	wanted := snapshot{record: placed.Match.Record(), facts: placed.facts, over: placed.over}
	// The file keeps its own match, since it may be opened for someone else too.
	game, err := l.parseGame(owner, placed.id, placed.text())
	if err != nil {
		return
	}
	game.copy = storedCopy{text: placed.copy.text, wanted: wanted}
	l.unsaved = slices.DeleteFunc(l.unsaved, func(old *Game) bool { return old.owner == owner && l.ID(old) == game.id })
	l.unsaved = append(l.unsaved, game)
}
