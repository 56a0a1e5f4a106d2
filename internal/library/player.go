package library

import (
	"errors"
	"io/fs"

	"lastone/internal/linefile"
	"lastone/internal/lock"
	"lastone/internal/progress"
	"lastone/internal/settings"
)

const (
	settingsStem = "preferences"
	progressStem = "progress"
	combinedStem = "settings" // format 1. It is only read, so that an older copy of the game can go on using it
)

// combined is what format 1 stored, from which the settings and the progress each start.
type combined struct {
	name       string // the file that the settings come from
	settings   settings.Settings
	progress   progress.Progress
	skipReason error
}

// readCombined reads format 1. As in that release, any fault leads on to a spare file. Progress is taken from them all.
func (l *Library) readCombined() combined {
	found := combined{settings: settings.Default()}
	for spare := range spareSlots {
		name := slotName(combinedStem, spare)
		text, err := l.store.Read(name)
		if errors.Is(err, fs.ErrNotExist) {
			break
		}
		var s settings.Settings
		if err == nil {
			s, err = settings.ParseCombined(text, &found.progress)
		}
		found.name, found.skipReason = name, err
		if err == nil {
			found.settings = s
			if s.Leftovers.Whole() {
				break
			}
		}
	}
	return found
}

func (l *Library) openDocuments() {
	l.settings = document[settings.Settings]{store: l.store, stem: settingsStem, parse: settings.Parse,
		initial: func() settings.Settings { return l.readCombined().settings }}
	l.roster = document[progress.Roster]{store: l.store, stem: rosterStem, parse: progress.ParseRoster,
		initial: func() progress.Roster { return progress.Roster{} }}
	l.lock = document[lock.Lock]{store: l.store, stem: lockStem, parse: lock.Parse,
		initial: func() lock.Lock { return lock.Lock{} }}

	s, r := l.settings.read(), l.roster.read()
	l.settings.value, l.roster.value = s.value, r.value
	if s.stored != "" || s.skipReason != nil {
		s.reportFaults(l, settingsStem, s.value.Leftovers)
	} else {
		old := l.readCombined()
		l.reportFileFaults(old.name, old.skipReason, old.settings.Leftovers)
	}
	r.reportFaults(l, rosterStem, r.value.Leftovers)
	l.checkPlayers(r)
	l.chosen = len(l.Players()) == 1
	l.loadPlayer(l.Players()[0].ID)
}

// reportFaults tells of the lines that a document's file could not use, or else why none of its files could be read.
func (s slot[Value]) reportFaults(l *Library, stem string, rest linefile.Leftovers) {
	if s.stored != "" {
		l.reportFileFaults(s.name, nil, rest)
	} else {
		l.reportFileFaults(slotName(stem, 0), s.skipReason, linefile.Leftovers{})
	}
}

func (l *Library) reportFileFaults(name string, skipReason error, rest linefile.Leftovers) {
	switch {
	case errors.Is(skipReason, linefile.ErrNewer):
		l.notify(Notice{Kind: FileIsNewer, File: name})
	case skipReason != nil:
		l.notify(Notice{Kind: FileUnreadable, File: name})
	case len(rest.Skipped) > 0:
		l.notify(Notice{Kind: LinesSkipped, File: name, Line: rest.Skipped[0], Count: len(rest.Skipped)})
	case rest.CutOff:
		l.notify(Notice{Kind: FileCutOff, File: name})
	}
}

// Settings returns the settings, to be read and not changed.
func (l *Library) Settings() *settings.Settings { return &l.settings.value }

// Progress returns the player's progress, to be read and not changed.
func (l *Library) Progress() *progress.Progress { return &l.progress.value }

// ChangeSettings applies an edit now, and later to the stored settings as they then are, so that another window's
// changes survive. The edit must set only what it means to change, and must not toggle.
func (l *Library) ChangeSettings(edit func(*settings.Settings)) { change(l, &l.settings, edit) }

// ChangeProgress applies an edit to the progress, as ChangeSettings does to the settings.
func (l *Library) ChangeProgress(edit func(*progress.Progress)) { change(l, l.progress, edit) }

func change[Value interface{ Text() string }](l *Library, d *document[Value], edit func(*Value)) {
	edit(&d.value)
	l.revision++
	l.write(func() { d.unwritten = append(d.unwritten, edit) })
}
