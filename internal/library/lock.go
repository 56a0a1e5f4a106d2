package library

import (
	"time"

	"lastone/internal/lock"
)

const lockStem = "lock"

// Lock returns the lock on the reports. It reads the store each time, so that a code chosen in another window counts.
func (l *Library) Lock() (current lock.Lock) {
	l.afterWrites(func() {
		l.followRoster()
		current = l.lock.read().value
	})
	return current
}

func (l *Library) replaceLock(next lock.Lock) {
	change(l, &l.lock, func(current *lock.Lock) { *current = next })
}

// SetCode has a code guard the reports from now on.
func (l *Library) SetCode(code lock.Code) { l.replaceLock(lock.WithCode(code, randomWord())) }

// CanSkipCode reports whether there is one player, who has done no task as a pupil.
func (l *Library) CanSkipCode() bool {
	return len(l.Players()) == 1 && len(l.workList(l.playing).value.items) == 0
}

// SkipCode leaves the reports open until anyone else is named on the device. It never removes a code.
func (l *Library) SkipCode() {
	skipped := lock.SkippedBy(l.Player())
	change(l, &l.lock, func(current *lock.Lock) {
		if !current.HasCode() {
			*current = skipped
		}
	})
}

// TryCode reports whether a code is the grown-up's. Wrong ones are counted in the store, so a reload ends no wait.
func (l *Library) TryCode(code lock.Code, now time.Time) (opens bool) {
	current := l.Lock()
	change(l, &l.lock, func(stored *lock.Lock) { stored.Try(code, now) })
	return current.Try(code, now)
}

// ForgetCode deletes every class, task and hand-in, and the code only if they have all gone. It reports whether they have.
func (l *Library) ForgetCode() (done bool) {
	l.afterWrites(func() {
		for _, open := range l.allLists() {
			if open.owner == "" {
				open.unwritten = nil
			}
		}
		done = l.removeFiles(isTeachers)
		if done {
			l.lock.unwritten = nil
			done = l.removeFiles(func(name string) bool { return isSlotName(lockStem, name) })
		}
		for _, open := range l.lists {
			open.value = open.read().value
		}
	})
	l.revision++
	l.retryWrites()
	return done
}
