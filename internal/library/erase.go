package library

import (
	"errors"
	"strings"

	"lastone/internal/settings"
)

// Delete removes a game for good.
func (l *Library) Delete(id settings.GameID) {
	for kind, game := range l.current {
		if game != nil && l.ID(game) == id {
			l.current[kind] = nil
		}
	}
	l.writer.add(func() {
		if err := l.store.Remove(gameName(id)); err != nil {
			l.notify("The game could not be deleted: " + cause(err) + ".")
		}
	})
	l.Refresh()
}

// EraseAll removes every game and setting, and leaves alone files that are not the game's.
func (l *Library) EraseAll() {
	l.settings = settings.Default()
	clear(l.current[:])
	l.writer.add(func() {
		l.unwritten = nil
		names, err := l.store.Names()
		for _, name := range names {
			if l.owns(name) {
				err = errors.Join(err, l.store.Remove(name))
			}
		}
		if err != nil {
			l.notify("Not everything could be erased: " + cause(err) + ".")
		}
	})
	l.Refresh()
}

// owns goes by how a name begins, since an interrupted write leaves one that goes on after the extension.
func (l *Library) owns(name string) bool {
	id, inFolder := strings.CutPrefix(name, gamesFolder)
	if !inFolder {
		return isSettingsName(name)
	}
	if !startOf(settings.GameID(id)).IsZero() {
		return true
	}
	_, err := l.read(settings.GameID(strings.TrimSuffix(id, extension)))
	return err == nil // a record that a person put there
}
