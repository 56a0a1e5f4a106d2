package library

import (
	"slices"
	"strings"

	"lastone/internal/progress"
)

// rosterCopyName begins like the list of players, so that an older release's Erase everything removes it too.
const rosterCopyName = rosterStem + extension + ".bak"

// copyRoster keeps a second copy of the list of players, from which a damaged list gets its names back.
// The caller holds storeMu.
func (l *Library) copyRoster() {
	roster := l.roster.read().stored
	if old, _ := l.store.Read(rosterCopyName); roster != "" && old != roster {
		_ = l.store.Swap(rosterCopyName, old, roster) // the next start tries again
	}
}

// recoverPlayers lists again each player whom the list has lost, and finishes any removal that was cut short.
// It reports whether anyone came back. The caller holds storeMu.
func (l *Library) recoverPlayers() (found bool) {
	// A new player is listed before their files are written, so the files must be looked at first.
	names, _ := l.store.Names()
	var owners []progress.PlayerID
	for _, name := range names {
		owner, owned := ownerByName(name)
		_, isGame := gameIn(owner, name)
		if owned && (isGame || !strings.Contains(name, "/")) && !slices.Contains(owners, owner) {
			owners = append(owners, owner)
		}
	}
	slices.Sort(owners)
	text, _ := l.store.Read(rosterCopyName)
	older, _ := progress.ParseRoster(text)
	restore := func(r *progress.Roster) {
		r.Restore(older)
		for _, id := range owners {
			r.Add(progress.Player{ID: id})
		}
	}

	before := l.roster.read().value
	after := before
	restore(&after)
	if after.Text() != before.Text() {
		l.roster.unwritten = append(l.roster.unwritten, restore)
	} else {
		l.copyRoster()
	}
	if slices.ContainsFunc(owners, after.Removed) {
		l.removeFiles(func(name string) bool {
			owner, owned := l.ownerOf(name)
			return owned && after.Removed(owner)
		})
	}
	return len(after.Players()) > len(before.Players())
}

// checkPlayers runs recoverPlayers at the start. That lists the whole store, so it is left to the background unless
// the list of players is plainly damaged.
func (l *Library) checkPlayers(list slot[progress.Roster]) {
	_, noCopy := l.store.Read(rosterCopyName)
	if list.stored == "" && (list.skipReason != nil || noCopy == nil) || !list.value.Leftovers.Whole() {
		l.afterWrites(func() {
			l.recoverPlayers()
			l.roster.value = l.roster.read().value
		})
		l.retryWrites()
		return
	}
	l.write(func() {
		found := l.recoverPlayers()
		if found {
			l.catchUpDue.Store(true)
			l.notify(Notice{Kind: PlayersFound})
		}
	})
}
