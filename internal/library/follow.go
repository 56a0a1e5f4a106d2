package library

import (
	"errors"
	"io/fs"
	"slices"

	"lastone/engine"
)

// Refresh takes in what other windows have done, tries again what could not be written, and has the index
// brought up to date in the background.
func (l *Library) Refresh() {
	l.CatchUp()
	l.rescan()
}

// RefreshAll is a Refresh for when another window may have written, which reads even the finished games again.
func (l *Library) RefreshAll() {
	l.index.rereadAll.Store(true)
	l.Refresh()
}

// Update does what had to be put off, such as a CatchUp, and reports whether it did any. Call it on every tick.
func (l *Library) Update() bool { return l.closeMerge() || l.catchUpDue.Load() && l.CatchUp() }

// CatchUp reads the settings, the progress, the tasks and the current games again, to take in what other windows have
// done. While this window is writing it reports false, and leaves the work to Update.
func (l *Library) CatchUp() bool {
	l.catchUpDue.Store(true)
	locked := l.writer.idle() && l.storeMu.TryLock()
	if !locked {
		return false
	}
	defer l.storeMu.Unlock()
	l.catchUpDue.Store(false)
	if l.erasedElsewhere() {
		l.erasure, _ = l.store.Read(erasureName)
		l.forgetUnsaved()
		l.forgetShown()
		l.notify(Notice{Kind: ErasedElsewhere})
		l.rescan()
	}
	if l.failing {
		l.retryWrites()
	}
	l.followRoster()
	l.recent = slices.Clone(l.unsaved)
	before := l.Progress().Current
	l.settings.value, l.progress.value = l.settings.read().value, l.progress.read().value
	for _, open := range l.lists {
		open.value = open.read().value
	}
	l.revision++
	for _, kind := range engine.Games() {
		id := l.Progress().Current[kind]
		switch game := l.current[kind]; {
		case game == nil:
			l.loaded[kind] = l.loaded[kind] && id == before[kind]
		case slices.Contains(l.unsaved, game):
		case l.ID(game) != id:
			l.current[kind], l.loaded[kind] = nil, false
		default:
			l.current[kind] = l.newest(game)
		}
	}
	return true
}

// newest returns a game as the store now has it, or nil if it is gone.
func (l *Library) newest(game *Game) *Game {
	id := l.ID(game)
	if text, err := l.store.Read(l.fileOf(game)); err == nil && text == game.copy.text {
		return game // as nearly always, so the game loop need not replay it
	}
	if newer, err := l.read(id); err == nil || errors.Is(err, fs.ErrNotExist) {
		return newer
	}
	return game
}

// watchContinue finds out whether a save is about to take Continue from a game that was played meanwhile: another
// one, or another window's version of this one.
func (l *Library) watchContinue(game *Game) {
	if game.owner != l.playing {
		return
	}
	stored, kind := l.progress, game.Match.Rules().Game
	l.inBackground(func() {
		id := stored.read().value.Current[kind]
		if id == "" || id == l.ID(game) {
			return
		}
		if _, err := l.store.Read(gameName(game.owner, id)); err == nil {
			game.tookOver.Store(true)
			l.wake()
		}
	})
}

// TookOver reports, once, that saving this game took Continue from one that was played meanwhile.
func (g *Game) TookOver() bool { return g.tookOver.Swap(false) }
