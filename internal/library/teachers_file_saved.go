package library

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"lastone/internal/backup"
)

// backupStem names the notes on teacher's files: when one was last saved, and whether one is half opened.
const backupStem = "backup"

// halfOpened is the note that stands from the start of a merge until all of it is stored.
const halfOpened = "half-opened"

// A saving is the note of when a teacher's file was saved, and of what it held.
type saving struct {
	at   time.Time
	held backup.Fingerprint
}

func (s saving) text() string {
	return fmt.Sprintf("saved %s %016x", s.at.Format(time.RFC3339), uint64(s.held))
}

func parseSaving(note string) (s saving, ok bool) {
	rest, ok := strings.CutPrefix(note, "saved ")
	instant, digits, _ := strings.Cut(rest, " ")
	at, badTime := time.Parse(time.RFC3339, instant)
	held, badNumber := strconv.ParseUint(digits, 16, 64)
	return saving{at: at, held: backup.Fingerprint(held)}, ok && badTime == nil && badNumber == nil
}

func isSaving(note string) bool {
	_, ok := parseSaving(note)
	return ok
}

func isHalfOpened(note string) bool { return note == halfOpened }

func (l *Library) backupNotes() *document[listFile] {
	isNote := func(note string) bool { return isSaving(note) || isHalfOpened(note) }
	return l.list(listKind{stem: backupStem, word: "note", version: 3, valid: isNote}, "", "")
}

func (l *Library) lastSaving() (saving, bool) {
	notes := l.backupNotes().value.items
	if place := slices.IndexFunc(notes, isSaving); place >= 0 {
		return parseSaving(notes[place])
	}
	return saving{}, false
}

// TeachersFileSaved says when a teacher's file was last saved on this device, in the time zone of that moment.
// The first call reads the store.
func (l *Library) TeachersFileSaved() (time.Time, bool) {
	last, saved := l.lastSaving()
	return last.at, saved
}

// LastTeachersFileHolds reports whether the file that was last saved has a fingerprint.
func (l *Library) LastTeachersFileHolds(held backup.Fingerprint) bool {
	last, saved := l.lastSaving()
	return saved && last.held == held
}

// NoteTeachersFileSaved is told that the host has saved a teacher's file.
func (l *Library) NoteTeachersFileSaved(at time.Time, held backup.Fingerprint) {
	note := saving{at: at, held: held}.text()
	change(l, l.backupNotes(), func(p *listFile) { p.put(slices.IndexFunc(p.items, isSaving), note) })
}

// TeachersFileHalfOpened reports whether the last merge was interrupted, or could not all be stored.
func (l *Library) TeachersFileHalfOpened() bool {
	return slices.Contains(l.backupNotes().value.items, halfOpened)
}

func (l *Library) noteHalfOpened(half bool) {
	change(l, l.backupNotes(), func(p *listFile) {
		p.remove(isHalfOpened)
		if half {
			p.put(-1, halfOpened)
		}
	})
}
