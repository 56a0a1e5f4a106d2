package library

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// backupStem names the note of when a teacher's file was last saved.
const backupStem = "backup"

// A Fingerprint stands for all the classes, tasks and hand-ins of a teacher's file, in whatever order.
type Fingerprint uint64

// A backup is one saving of a teacher's file.
type backup struct {
	at   time.Time
	held Fingerprint
}

func parseBackup(item string) (b backup, ok bool) {
	instant, digits, _ := strings.Cut(item, " ")
	at, badTime := time.Parse(time.RFC3339, instant)
	held, badNumber := strconv.ParseUint(digits, 16, 64)
	return backup{at: at, held: Fingerprint(held)}, badTime == nil && badNumber == nil
}

func (l *Library) backupList() *document[listFile] {
	isBackup := func(item string) bool {
		_, ok := parseBackup(item)
		return ok
	}
	return l.list(listKind{stem: backupStem, word: "saved", version: 3, valid: isBackup}, "", "")
}

func (l *Library) lastBackup() (backup, bool) {
	items := l.backupList().value.items
	if len(items) == 0 {
		return backup{}, false
	}
	return parseBackup(items[len(items)-1])
}

// TeachersFileSaved says when a teacher's file was last saved on this device, in the time zone of that moment.
// The first call reads the store.
func (l *Library) TeachersFileSaved() (time.Time, bool) {
	last, saved := l.lastBackup()
	return last.at, saved
}

// LastTeachersFileHolds reports whether the file that was last saved has a fingerprint.
func (l *Library) LastTeachersFileHolds(held Fingerprint) bool {
	last, saved := l.lastBackup()
	return saved && last.held == held
}

// NoteTeachersFileSaved is told that the host has taken a teacher's file.
func (l *Library) NoteTeachersFileSaved(at time.Time, held Fingerprint) {
	item := fmt.Sprintf("%s %016x", at.Format(time.RFC3339), uint64(held))
	change(l, l.backupList(), func(p *listFile) { p.items = []string{item} })
}
