package library

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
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
	isIt := func(game *Game) bool { return game != nil && l.ID(game) == id }
	maps.DeleteFunc(l.current, func(_ engine.Game, game *Game) bool { return isIt(game) })
	l.recent = slices.DeleteFunc(l.recent, isIt)
	l.withDisk(func() {
		l.unsaved = slices.DeleteFunc(l.unsaved, isIt)
		if err := l.store.Remove(gameName(id)); err != nil {
			l.notify(Notice{Kind: CannotDelete, Cause: store.CauseOf(err)})
		}
	})
	l.Refresh()
}

// EraseAll removes every game, all progress and the settings, and leaves alone files that are not the game's.
func (l *Library) EraseAll() {
	l.forgetShown()
	l.withDisk(func() {
		l.forgetUnsaved()
		marked := l.markErasure()
		names, err := l.store.Names()
		for _, name := range names {
			if l.owns(name) {
				err = errors.Join(err, l.store.Remove(name))
			}
		}
		if !marked {
			l.markErasure() // a store that was full now has room
		}
		if err != nil {
			l.notify(Notice{Kind: CannotErase, Cause: store.CauseOf(err)})
		} else {
			l.notify(Notice{Kind: Erased})
		}
	})
	l.Refresh()
}

func (l *Library) forgetShown() {
	l.era++
	l.settings.value, l.progress.value, l.recent = settings.Default(), progress.Progress{}, nil
	clear(l.current)
	clear(l.loaded)
	l.index.latest.Store(&Index{})
	l.index.doubted.Store(true)
}

func (l *Library) forgetUnsaved() {
	l.unsaved, l.settings.unwritten, l.progress.unwritten, l.failing = nil, nil, nil, false
}

func (l *Library) markErasure() bool {
	l.erasure, _ = l.store.Read(erasureName)
	mark := fmt.Sprintf("%016x\n", rand.Uint64())
	if l.store.Remove(erasureName) != nil || l.store.Swap(erasureName, "", mark) != nil {
		return false
	}
	l.erasure = mark
	return true
}

// erasedElsewhere does not count a missing mark: a store that was dropped should be filled again.
func (l *Library) erasedElsewhere() bool {
	mark, err := l.store.Read(erasureName)
	return err == nil && mark != l.erasure
}

// owns goes by how a name begins, since an interrupted write leaves one that goes on after the extension.
func (l *Library) owns(name string) bool {
	id, inFolder := strings.CutPrefix(name, gamesFolder)
	if !inFolder {
		return isSlotName(settingsStem, name) || isSlotName(progressStem, name) || isSlotName(combinedStem, name)
	}
	if !startOf(progress.GameID(id)).IsZero() {
		return true
	}
	text, err := l.store.Read(gameName(progress.GameID(strings.TrimSuffix(id, extension))))
	if err == nil {
		_, err = share.Parse(text)
	}
	return err == nil // a record that a person put there
}
