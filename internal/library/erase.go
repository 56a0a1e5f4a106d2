package library

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"lastone/engine"
	"lastone/internal/progress"
	"lastone/internal/settings"
	"lastone/internal/share"
	"lastone/internal/store"
)

// erasureName holds a random mark that each erasure changes, by which other windows know not to write back what
// they remember.
const erasureName = "erased" + extension

// Delete removes a game for good.
func (l *Library) Delete(id progress.GameID) {
	owner := l.playing
	isIt := func(game *Game) bool { return game != nil && game.owner == owner && l.ID(game) == id }
	maps.DeleteFunc(l.current, func(_ engine.Game, game *Game) bool { return isIt(game) })
	l.recent = slices.DeleteFunc(l.recent, isIt)
	l.inBackground(func() {
		l.unsaved = slices.DeleteFunc(l.unsaved, isIt)
		if err := l.store.Remove(gameName(owner, id)); err != nil {
			l.notify(Notice{Kind: CannotDelete, Cause: store.CauseOf(err)})
		}
	})
	l.Refresh()
}

// EraseAll removes every player, game, class and report, all progress and the settings.
// It leaves alone files that are not the game's.
func (l *Library) EraseAll() {
	l.forgetShown()
	l.inBackground(func() {
		l.forgetUnsaved()
		marked := l.markErasure()
		// The players and the lock go last, so that an erasure that is cut short leaves nothing hidden or unguarded.
		erased := l.removeFiles(l.isContent) && l.removeFiles(func(name string) bool {
			return isSlotName(rosterStem, name) || isSlotName(lockStem, name)
		})
		if !marked {
			l.markErasure() // a store that was full now has room
		}
		if erased {
			l.notify(Notice{Kind: Erased})
		}
	})
	l.Refresh()
}

// removeFiles removes each file that matches, and reports whether all went. If not, it gives a notice.
func (l *Library) removeFiles(matches func(name string) bool) (removed bool) {
	names, err := l.store.Names()
	for _, name := range names {
		if matches(name) {
			err = errors.Join(err, l.store.Remove(name))
		}
	}
	if err != nil {
		l.notify(Notice{Kind: CannotErase, Cause: store.CauseOf(err)})
	}
	return err == nil
}

func (l *Library) forgetShown() {
	l.erasureCount++
	l.setPlayer(progress.FirstPlayer)
	l.roster.value, l.chosen = progress.Roster{}, true
	l.settings.value, l.progress.value, l.recent = settings.Default(), progress.Progress{}, nil
	for _, open := range l.lists {
		open.value = open.initial()
	}
	l.revision++
	l.index.latest.Store(&Index{owner: l.playing})
	l.index.rereadAll.Store(true)
}

func (l *Library) forgetUnsaved() {
	l.unsaved, l.settings.unwritten, l.roster.unwritten, l.lock.unwritten = nil, nil, nil, nil
	l.setFailures(nil)
	for _, document := range l.allProgress() {
		document.unwritten = nil
	}
	for _, open := range l.allLists() {
		open.unwritten = nil
	}
}

func (l *Library) markErasure() bool {
	l.erasure, _ = l.store.Read(erasureName)
	mark := randomWord() + "\n"
	err := l.store.Remove(erasureName)
	if err == nil {
		err = l.store.Swap(erasureName, "", mark)
	}
	if err != nil {
		return false
	}
	l.erasure = mark
	return true
}

// erasedElsewhere reports whether another window has erased everything. A missing mark does not count, since a store
// that the browser dropped should be filled again.
func (l *Library) erasedElsewhere() bool {
	mark, err := l.store.Read(erasureName)
	return err == nil && mark != l.erasure
}

// isContent reports whether a file is one of the game's, other than the list of players and the lock. It goes by how
// a name begins, since an interrupted write leaves one that goes on after the extension.
func (l *Library) isContent(name string) bool {
	_, owned := l.ownerOf(name)
	return owned || isSlotName(settingsStem, name) || isSlotName(combinedStem, name) || isTeachers(name)
}

// isTeachers reports whether a file is one of those that the grown-up's code guards.
func isTeachers(name string) bool {
	return isHandInsName(name) ||
		slices.ContainsFunc([]string{tasksStem, classesStem, datesStem, hiddenStem, backupStem}, func(stem string) bool { return isSlotName(stem, name) })
}

// isGame reports whether a file in a player's folder of games is one.
func (l *Library) isGame(owner progress.PlayerID, id string) bool {
	if !startOf(progress.GameID(id)).IsZero() {
		return true
	}
	text, err := l.store.Read(gameName(owner, progress.GameID(strings.TrimSuffix(id, extension))))
	if err == nil {
		_, err = share.Parse(text)
	}
	return err == nil // a record that a person put there
}
