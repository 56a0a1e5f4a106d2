package library

import (
	"errors"
	"hash/crc32"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"lastone/engine"
	"lastone/internal/progress"
	"lastone/internal/share"
	"lastone/internal/store"
)

// An Entry is what the list of records needs to know about one game.
type Entry struct {
	ID      progress.GameID
	Started time.Time // zero for a file that a person named
	Err     error     // why the game cannot be opened; then what follows is empty

	Rules  engine.Rules
	State  engine.State
	Origin Origin
	Result Result // it may stand while State is not over

	checksum uint32 // of the file
	seed     string
	rolls    []roll
}

// A roll is small, since the index holds all that were ever made.
type roll struct{ faces, number uint16 }

// An Index lists the stored games, newest first, with what they add up to. It never changes.
type Index struct {
	Entries []*Entry
	Tallies []Tally
	Dice    []FaceCount

	owner progress.PlayerID
}

// indexer reads each finished game once, and keeps what it learned.
type indexer struct {
	latest    atomic.Pointer[Index]
	owner     atomic.Pointer[progress.PlayerID]
	waiting   atomic.Bool // a scan is asked for and has not begun
	rereadAll atomic.Bool // another window may have changed a finished game

	mu    sync.Mutex        // held while a game is read, so that a write cannot slip in unnoticed
	known map[string]*Entry // by file
}

func (x *indexer) forget(file string) {
	x.mu.Lock()
	defer x.mu.Unlock()
	delete(x.known, file)
}

func (x *indexer) keepOnly(folder string) {
	x.mu.Lock()
	defer x.mu.Unlock()
	maps.DeleteFunc(x.known, func(file string, _ *Entry) bool { return !strings.HasPrefix(file, folder) })
}

// Index returns the newest index, or nil until the player's games have been read.
func (l *Library) Index() *Index {
	if index := l.index.latest.Load(); index != nil && index.owner == l.playing {
		return index
	}
	return nil
}

// Entry reads one of the player's games without waiting for the index. It gives nil if there is no such game.
func (l *Library) Entry(id progress.GameID) *Entry {
	if !id.Valid() {
		return nil
	}
	entry := l.entry(gameName(l.playing, id), id, true)
	if errors.Is(entry.Err, fs.ErrNotExist) {
		return nil
	}
	return entry
}

func (l *Library) rescan() {
	asked := l.index.waiting.Swap(true)
	if asked {
		return
	}
	l.scanner.add(func() {
		l.index.waiting.Store(false)
		l.writer.wait()
		l.index.latest.Store(l.scan(*l.index.owner.Load(), l.index.rereadAll.Swap(false)))
		l.wake()
	})
}

func (l *Library) scan(owner progress.PlayerID, rereadAll bool) *Index {
	names, err := l.store.Names()
	if err != nil {
		l.notify(Notice{Kind: CannotList, Cause: store.CauseOf(err)})
	}
	if rereadAll { // the other players' games are not read now, so what is known of them must go
		l.index.keepOnly(gamesFolder(owner))
	}
	slices.Sort(names)
	index, rested := &Index{owner: owner}, time.Now()
	for _, name := range slices.Backward(names) {
		id, isGame := gameIn(owner, name)
		if !isGame {
			continue
		}
		if entry := l.entry(name, id, rereadAll); !errors.Is(entry.Err, fs.ErrNotExist) {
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

func (l *Library) entry(file string, id progress.GameID, rereadAll bool) *Entry {
	l.index.mu.Lock()
	defer l.index.mu.Unlock()
	known := l.index.known[file]
	if known != nil && !rereadAll {
		return known
	}
	text, err := l.store.Read(file)
	entry := &Entry{ID: id, Started: startOf(id), Err: err, checksum: crc32.ChecksumIEEE([]byte(text))}
	if known != nil && known.checksum == entry.checksum {
		return known
	}
	delete(l.index.known, file)
	if err != nil {
		return entry
	}
	match, err := share.Parse(text)
	entry.Err = err
	if err != nil {
		return entry
	}
	facts := readFacts(text, match)
	entry.Rules, entry.State, entry.seed = match.Rules(), match.State(), match.Seed()
	entry.Origin, entry.Result = facts.origin, facts.result
	for i := range match.Len() {
		step := match.Step(i)
		if die, ok := step.Rolled(); ok {
			entry.rolls = append(entry.rolls, roll{faces: uint16(die.Faces), number: uint16(step.Number)})
		}
	}
	// Another window may be playing an unfinished game, so that is read each time.
	if entry.State.Over() {
		l.index.known[file] = entry
	}
	return entry
}
