package library

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"lastone/engine"
	"lastone/internal/settings"
)

// An Entry is what the list of records needs to know about one game.
type Entry struct {
	ID      settings.GameID
	Started time.Time // zero for a file that a person named
	Err     error     // why the game cannot be opened; then what follows is empty

	Rules  engine.Rules
	State  engine.State
	Helped bool // undo or hints were used

	winners []engine.Seat // also of an ending that has been undone, so that undo cannot hide a loss
	seed    string
	rolls   []uint16
}

// An Index lists the stored games, newest first, with what they add up to. It never changes.
type Index struct {
	Entries []*Entry
	Tallies []Tally
	Dice    []FaceCount
}

// indexer reads each finished game once, and keeps what it learned.
type indexer struct {
	latest atomic.Pointer[Index]

	mu    sync.Mutex // held while a game is read, so that a write cannot slip in unnoticed
	known map[settings.GameID]*Entry
}

func (x *indexer) forget(id settings.GameID) {
	x.mu.Lock()
	defer x.mu.Unlock()
	delete(x.known, id)
}

// Index returns the newest index, or nil until the first Refresh is done.
func (l *Library) Index() *Index { return l.index.latest.Load() }

// Refresh has the index brought up to date in the background.
func (l *Library) Refresh() {
	l.CatchUp()
	l.scanner.add(func() {
		l.writer.wait()
		l.index.latest.Store(l.scan())
		l.wake()
	})
}

func (l *Library) scan() *Index {
	names, err := l.store.Names()
	if err != nil {
		l.notify("Your games could not be listed: " + cause(err) + ".")
	}
	slices.Sort(names)
	index, rested := &Index{}, time.Now()
	for _, name := range slices.Backward(names) {
		id, inFolder := strings.CutPrefix(name, gamesFolder)
		id, isText := strings.CutSuffix(id, extension)
		if !inFolder || !isText || !settings.GameID(id).Valid() {
			continue
		}
		if entry := l.entry(settings.GameID(id)); !errors.Is(entry.Err, fs.ErrNotExist) {
			index.Entries = append(index.Entries, entry)
		}
		// A browser has one thread, which the game loop must get back.
		if time.Since(rested) > 6*time.Millisecond {
			time.Sleep(time.Millisecond)
			rested = time.Now()
		}
	}
	index.Tallies, index.Dice = tally(index.Entries), countFaces(index.Entries)
	return index
}

func (l *Library) entry(id settings.GameID) *Entry {
	l.index.mu.Lock()
	defer l.index.mu.Unlock()
	if known, ok := l.index.known[id]; ok {
		return known
	}
	entry := &Entry{ID: id, Started: startOf(id)}
	game, err := l.read(id)
	if entry.Err = err; err != nil {
		return entry
	}
	match := game.Match
	entry.Rules, entry.State, entry.seed = match.Rules(), match.State(), match.Seed()
	entry.Helped = match.Notes.UsedHints || match.Notes.UsedUndo
	if entry.Rules.Game == engine.Dice {
		entry.rolls = make([]uint16, match.Len())
		for i := range entry.rolls {
			entry.rolls[i] = uint16(match.Step(i).Number)
		}
	}
	// Another window may be playing an unfinished game, so that is read each time.
	if entry.State.Over() {
		l.index.known[id] = entry
	}
	for match.CanRedo() {
		match.Redo()
	}
	entry.winners = match.State().Winners
	return entry
}
