package library

import (
	"maps"
	"slices"

	"lastone/internal/store"
)

// A Subject is a kind of thing that the player is told about separately when it cannot be saved.
type Subject int

// The subjects.
const (
	Play     Subject = iota // games, stars, players and settings
	TaskWork                // a pupil's answers
	Reports                 // a teacher's tasks, hand-ins and code
)

// failures says why each subject that is waiting could not be written.
type failures map[Subject]store.Cause

func (f failures) note(subject Subject, err error) {
	if err != nil {
		f[subject] = store.CauseOf(err)
	}
}

// Unsaved reports whether the last try to write a subject failed, and why. The library still holds what was not written.
func (l *Library) Unsaved(subject Subject) (cause store.Cause, unsaved bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	cause, unsaved = l.failures[subject]
	return cause, unsaved
}

// AwaitWrites returns once every change so far has been tried, so that Unsaved speaks of them.
func (l *Library) AwaitWrites() { l.writer.wait() }

// setFailures gives a notice for each subject that has begun to fail. The caller holds storeMu.
func (l *Library) setFailures(now failures) {
	l.mu.Lock()
	before := l.failures
	l.failures = now
	l.mu.Unlock()
	l.failing = len(now) > 0
	for _, subject := range slices.Sorted(maps.Keys(now)) {
		if _, told := before[subject]; !told {
			l.notify(Notice{Kind: CannotSave, Cause: now[subject], Subject: subject})
		}
	}
}
