// Package library keeps each player's games and progress, and the device's settings and reports, in a store.
// Writes happen off the game loop, and never replace what another window or release wrote.
package library

import (
	"sync"
	"sync/atomic"
	"time"

	"lastone/engine"
	"lastone/internal/classbook"
	"lastone/internal/classroom"
	"lastone/internal/lock"
	"lastone/internal/progress"
	"lastone/internal/settings"
	"lastone/internal/store"
)

// A Library is used from one goroutine, the game loop.
type Library struct {
	store      store.Store
	wake       func()
	settings   document[settings.Settings]
	roster     document[progress.Roster]
	lock       document[lock.Lock]
	writer     queue
	scanner    queue
	index      indexer
	taskOfCode sync.Map
	catchUpDue atomic.Bool // CatchUp has work to do as soon as the writer is idle

	// Only the game loop uses these.
	playing      progress.PlayerID
	chosen       bool
	progress     *document[progress.Progress] // of the one who is playing
	current      map[engine.Game]*Game
	loaded       map[engine.Game]bool
	recent       []*Game // those that may be newer here than in the store
	erasureCount int     // how many erasures this window has seen
	revision     int
	lastFinish   time.Time
	mergeWaits   bool // a teacher's file is merged, and still noted as half opened
	tasks        parsed[classroom.Task]
	classes      parsed[classbook.Class]

	storeMu    sync.Mutex // held by each job of the writer; guards what follows, and each Game's copy
	unsaved    []*Game
	erasure    string // the mark of the last erasure that this window knows of
	failing    bool
	retry      *time.Timer
	retryAfter time.Duration
	closed     bool

	mu         sync.Mutex // guards what follows, and each Game's id and pending
	notices    []Notice
	failures   failures
	lastID     time.Time
	progresses map[progress.PlayerID]*document[progress.Progress]
	lists      map[string]*openList // by stem; only the game loop adds to it
}

// Open reads the settings and the progress but no game, so its cost does not grow with the
// number of games. wake is called, from any goroutine, when there is a notice or a new index.
func Open(s store.Store, wake func()) *Library {
	l := &Library{store: s, wake: wake, lists: map[string]*openList{}, retryAfter: 10 * time.Second}
	l.current, l.loaded = map[engine.Game]*Game{}, map[engine.Game]bool{}
	l.index.known, l.progresses = map[string]*Entry{}, map[progress.PlayerID]*document[progress.Progress]{}
	l.writer.onIdle = func() {
		if l.catchUpDue.Load() {
			wake()
		}
	}
	l.erasure, _ = s.Read(erasureName)
	l.openDocuments()
	return l
}

// Flush waits until every write and every scan of the index has been tried.
func (l *Library) Flush() {
	l.writer.wait()
	l.scanner.wait()
}

// Close tries once more to write what is unsaved, and waits for that, but not for the index.
func (l *Library) Close() {
	l.write(func() { l.closed = true })
	l.writer.wait()
}
