// Package lock holds the grown-up's code, which keeps classmates out of a device's reports. It is not encryption:
// the reports themselves are stored as plain text.
package lock

import (
	"fmt"
	"hash/fnv"
	"strconv"
	"strings"
	"time"

	"lastone/internal/linefile"
	"lastone/internal/progress"
)

// CodeLength is the number of digits in a code.
const CodeLength = 4

// After every few wrong codes there is a wait, so that trying them all would take more than a day.
const (
	triesBeforeWait = 5
	Wait            = time.Minute
)

// A Code is CodeLength digits from 0 to 9.
type Code string

// A Lock is a plain value. In its zero value, nobody has been asked for a code yet.
type Lock struct {
	salt, digest string
	wrong        int       // codes tried since the last right one
	lastWrong    time.Time // when the last of those was tried
	soleUser     progress.Player

	Leftovers linefile.Leftovers
}

func format() linefile.Format { return linefile.Format{Word: "lastone-lock", Version: 3} }

// digest keeps a code from being read at a glance. No hash could protect four digits from a program.
func digest(salt string, code Code) string {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(salt + string(code))) // a hash takes everything
	return fmt.Sprintf("%016x", hash.Sum64())
}

// WithCode is a lock that a code opens. The salt is a random word.
func WithCode(code Code, salt string) Lock { return Lock{salt: salt, digest: digest(salt, code)} }

// SkippedBy is the lock of someone who has said that only they use the device.
func SkippedBy(player progress.Player) Lock {
	return Lock{soleUser: progress.Player{ID: player.ID, Name: player.Name}}
}

// HasCode reports whether a code has been chosen.
func (l Lock) HasCode() bool { return l.digest != "" }

// Skipped reports whether the one who skipped the code is still the only player, under the same name.
func (l Lock) Skipped(players []progress.Player) bool {
	return !l.HasCode() && len(players) == 1 && players[0].ID == l.soleUser.ID && players[0].Name == l.soleUser.Name
}

// Waits reports whether too many wrong codes were tried a moment ago. Turning the clock back does not lengthen it.
func (l Lock) Waits(now time.Time) bool {
	return l.wrong > 0 && l.wrong%triesBeforeWait == 0 && now.Sub(l.lastWrong).Abs() < Wait
}

// Try reports whether a code opens the lock, and counts a wrong one. Nothing opens it while it Waits.
func (l *Lock) Try(code Code, now time.Time) (opens bool) {
	switch {
	case l.Waits(now):
		return false
	case l.HasCode() && digest(l.salt, code) == l.digest:
		l.wrong = 0
		return true
	}
	l.wrong, l.lastWrong = l.wrong+1, now
	return false
}

// Text returns the lock as Parse reads it. It is empty for the zero value, which needs no file.
func (l Lock) Text() string {
	var lines []string
	if l.HasCode() {
		lines = append(lines, "code "+l.salt+" "+l.digest)
	}
	if l.wrong > 0 {
		lines = append(lines, fmt.Sprint("wrong ", l.wrong, " ", l.lastWrong.Unix()))
	}
	if l.soleUser.ID != "" {
		lines = append(lines, strings.TrimSpace("alone "+string(l.soleUser.ID)+" "+l.soleUser.Name))
	}
	if len(lines)+len(l.Leftovers.Comments) == 0 {
		return ""
	}
	return format().Text(lines, l.Leftovers)
}

// Parse reads a lock's file. Lines that it cannot use are in the Leftovers.
func Parse(data string) (Lock, error) {
	lines, rest, err := format().Read(data)
	l := Lock{Leftovers: rest}
	for _, line := range lines {
		first, second := linefile.CutWord(line.Value)
		count, badCount := strconv.Atoi(first)
		seconds, badTime := strconv.ParseInt(second, 10, 64)
		switch {
		case line.Word == "code" && progress.IsWord(first) && progress.IsWord(second):
			l.salt, l.digest = first, second
		case line.Word == "wrong" && badCount == nil && badTime == nil:
			l.wrong, l.lastWrong = count, time.Unix(seconds, 0)
		case line.Word == "alone" && progress.IsWord(first):
			l.soleUser = progress.Player{ID: progress.PlayerID(first), Name: second}
		default:
			l.Leftovers.Skip(line)
		}
	}
	return l, err
}
