package library

import (
	"lastone/engine"
	"lastone/internal/store"
)

// A Notice is something that the player has to be told. Its kind says which other fields are set.
type Notice struct {
	Kind  NoticeKind
	Cause store.Cause
	Game  engine.Game
	File  string
	Line  int // counted from 1, or 0 if no line is at fault
	Count int

	Subject Subject
}

// A NoticeKind says what has happened.
type NoticeKind int

// The kinds of notice.
const (
	CannotSave      NoticeKind = iota // Cause, Subject
	SavedAfterAll                     // all that had failed is now written
	CannotList                        // Cause
	CannotDelete                      // Cause
	CannotErase                       // Cause
	GameUnreadable                    // Game, Line
	FileUnreadable                    // File
	FileIsNewer                       // File
	FileCutOff                        // File
	LinesSkipped                      // File, the first Line, Count
	SetAside                          // a game gave way to a new one, and is stored
	SetAsideUnsaved                   // likewise, but it could not be stored
	Erased
	ErasedElsewhere  // by another window; whatever shows a game or a name must close
	RemovedElsewhere // the one who was playing here; likewise
	PlayersFound     // in the store, though the list had lost them; it must be asked who is playing
)

func (l *Library) notify(notice Notice) {
	l.mu.Lock()
	l.notices = append(l.notices, notice)
	l.mu.Unlock()
	l.wake()
}

// NextNotice takes the oldest thing that the player has yet to be told.
func (l *Library) NextNotice() (notice Notice, ok bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.notices) == 0 {
		return Notice{}, false
	}
	notice, l.notices = l.notices[0], l.notices[1:]
	return notice, true
}
