package library

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"lastone/internal/settings"
	"lastone/internal/store"
)

// slot is the first settings file that can be read or does not exist yet. A
// damaged or newer one before it is passed over, and so is never overwritten.
type slot struct {
	name     string
	stored   string
	settings settings.Settings
	passed   error // why the file before it was passed over
}

const settingsSlots = 20

func isSettingsName(name string) bool {
	return strings.HasPrefix(name, "settings"+extension) || strings.HasPrefix(name, "settings-spare")
}

func (l *Library) settingsSlot() slot {
	found := slot{name: "settings" + extension, settings: settings.Default()}
	for spare := 1; spare < settingsSlots; spare++ {
		text, err := l.store.Read(found.name)
		if errors.Is(err, fs.ErrNotExist) {
			break
		}
		if err != nil {
			err = errors.New(cause(err))
		} else if found.settings, err = settings.Parse(text); err == nil {
			found.stored = text
			break
		}
		found.name, found.passed = fmt.Sprint("settings-spare", spare, extension), err
	}
	return found
}

// Settings returns the settings, to be read and not changed.
func (l *Library) Settings() *settings.Settings { return &l.settings }

// Change applies an edit now, and later to the stored settings as they then
// are, so that another window's changes survive. The edit must set values, not toggle them.
func (l *Library) Change(edit func(*settings.Settings)) {
	edit(&l.settings)
	l.writer.add(func() {
		if !l.writeSettings(edit) {
			l.unwritten = append(l.unwritten, edit)
		}
	})
}

func (l *Library) writeSettings(edit func(*settings.Settings)) (ok bool) {
	var err error = store.ErrChanged
	for tries := 0; tries < 10 && errors.Is(err, store.ErrChanged); tries++ {
		slot := l.settingsSlot()
		for _, earlier := range l.unwritten {
			earlier(&slot.settings)
		}
		edit(&slot.settings)
		err = nil
		if text := slot.settings.Text(); text != slot.stored {
			err = l.store.Swap(slot.name, slot.stored, text)
		}
	}
	if l.report(err); err == nil {
		l.unwritten = nil
	}
	return err == nil
}
