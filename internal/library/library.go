// Package library keeps a player's games and settings in a store. Writes happen
// off the game loop, and never replace what another window or release wrote.
package library

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"sync"
	"time"

	"lastone/engine"
	"lastone/internal/record"
	"lastone/internal/settings"
	"lastone/internal/store"
	"lastone/internal/talk"
)

const (
	gamesFolder = "games/"
	extension   = ".txt"
	idTime      = "20060102-150405.000"
)

// A Library is used from one goroutine, the game loop.
type Library struct {
	store     store.Store
	wake      func()
	settings  settings.Settings
	current   [engine.Bomb + 1]*Game
	loaded    [engine.Bomb + 1]bool
	writer    queue
	scanner   queue
	index     indexer
	unwritten []func(*settings.Settings) // edits that the store refused; the writer's own

	mu         sync.Mutex // guards what follows, and each Game's id and pending
	notices    []string
	saidFailed bool
	lastID     time.Time
}

// A Game is a match with its place in the store.
type Game struct {
	Match  *engine.Match
	Wanted bool // its seed or rolls were asked for

	id      settings.GameID
	pending string // the newest record, until the writer takes it
	stored  string // what the store held when last seen; the writer's own
	unsaved bool   // the last write failed; the writer's own
}

// WorthKeeping reports whether the game stays in Records when a new one takes its place.
func (g *Game) WorthKeeping() bool { return g.Wanted || g.Match.CanUndo() || g.Match.CanRedo() }

// Open reads the settings and nothing else, so its cost does not grow with the
// number of games. wake is called, from any goroutine, when there is news.
func Open(s store.Store, wake func()) *Library {
	l := &Library{store: s, wake: wake}
	l.index.known = map[settings.GameID]*Entry{}
	slot := l.settingsSlot()
	l.settings = slot.settings
	if slot.stored == "" && slot.passed != nil {
		l.notify(fmt.Sprintf("Your settings could not be read (%v). The file is kept as it is, and the game uses its defaults.", slot.passed))
	}
	return l
}

// Flush waits until everything asked for has been written and read.
func (l *Library) Flush() {
	l.writer.wait()
	l.scanner.wait()
}

// Close waits for the writes, but not for the index.
func (l *Library) Close() { l.writer.wait() }

func gameName(id settings.GameID) string { return gamesFolder + string(id) + extension }

// newID must be called with mu held. IDs from one window never go back in time,
// and the random part keeps two windows apart.
func (l *Library) newID() settings.GameID {
	now := time.Now().UTC().Truncate(time.Millisecond)
	if !now.After(l.lastID) {
		now = l.lastID.Add(time.Millisecond)
	}
	l.lastID = now
	return settings.GameID(fmt.Sprintf("%s-%04x", now.Format(idTime), rand.N(1<<16)))
}

// startOf is the time in an ID, or zero if a person chose the name.
func startOf(id settings.GameID) time.Time {
	started, _ := time.Parse(idTime, string(id[:min(len(id), len(idTime))]))
	return started
}

// ID returns a game's name in the store, which changes if two windows go on with it.
func (l *Library) ID(game *Game) settings.GameID {
	l.mu.Lock()
	defer l.mu.Unlock()
	return game.id
}

// Unfinished returns the game of a kind that Continue would resume, or nil.
func (l *Library) Unfinished(kind engine.Game) *Game {
	if id := l.settings.Current[kind]; !l.loaded[kind] && id != "" {
		game, err := l.read(id)
		if err == nil && game.Match.Rules().Game == kind {
			l.current[kind] = game
		} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
			l.notify(fmt.Sprintf("Your saved game of %s could not be opened (%v). It is kept in Records.", talk.Title(kind), err))
		}
	}
	l.loaded[kind] = true
	if game := l.current[kind]; game != nil && !game.Match.State().Over() {
		return game
	}
	return nil
}

func (l *Library) read(id settings.GameID) (*Game, error) {
	text, err := l.store.Read(gameName(id))
	if err != nil {
		return nil, err
	}
	match, err := record.Parse(text)
	if err != nil {
		return nil, err
	}
	return &Game{Match: match, id: id, stored: text}, nil
}

// CatchUp has Continue follow what other windows have done to its games.
func (l *Library) CatchUp() {
	if !l.writer.idle() {
		return
	}
	for kind, game := range l.current {
		if game == nil || game.unsaved {
			continue
		}
		id := l.ID(game)
		if text, err := l.store.Read(gameName(id)); err == nil && text == game.stored {
			continue // as nearly always, so the game loop need not replay it
		}
		if newer, err := l.read(id); err == nil || errors.Is(err, fs.ErrNotExist) {
			l.current[kind] = newer
		}
	}
}

// Load returns a stored game, and changes nothing in the store.
func (l *Library) Load(id settings.GameID) (*Game, error) {
	l.writer.wait()
	l.CatchUp()
	for _, game := range l.current {
		if game != nil && l.ID(game) == id {
			return game, nil
		}
	}
	if !id.Valid() {
		return nil, fs.ErrNotExist
	}
	return l.read(id)
}

// Start stores a match as a new game, which Continue then offers. The game
// before it stays in Records, if it is worth keeping.
func (l *Library) Start(match *engine.Match) *Game {
	old := l.Unfinished(match.Rules().Game)
	l.mu.Lock()
	game := &Game{Match: match, id: l.newID()}
	l.mu.Unlock()
	l.Save(game)
	l.Resume(game)
	if old != nil && !old.WorthKeeping() {
		// A refusal means that another window has played on, and the game stays.
		l.writer.add(func() { _ = l.store.Swap(gameName(l.ID(old)), old.stored, "") })
	}
	return game
}

// Resume makes a game the one that Continue offers.
func (l *Library) Resume(game *Game) {
	kind := game.Match.Rules().Game
	l.current[kind], l.loaded[kind] = game, true
	l.writer.add(func() { l.pointTo(kind, game) })
}

func (l *Library) pointTo(kind engine.Game, game *Game) {
	id := l.ID(game)
	l.writeSettings(func(s *settings.Settings) { s.Current[kind] = id })
}

// Save has a game written as it stands now. Of several waiting saves, only the newest is written.
func (l *Library) Save(game *Game) {
	text, kind := game.Match.Record(), game.Match.Rules().Game
	l.mu.Lock()
	waiting := game.pending != ""
	game.pending = text
	l.mu.Unlock()
	if !waiting {
		l.writer.add(func() { l.write(kind, game) })
	}
}

func (l *Library) write(kind engine.Game, game *Game) {
	l.mu.Lock()
	text, id := game.pending, game.id
	game.pending = ""
	l.mu.Unlock()

	err := l.store.Swap(gameName(id), game.stored, text)
	if errors.Is(err, store.ErrChanged) {
		// Another window went on with this game. Both versions are kept.
		l.mu.Lock()
		id = l.newID()
		game.id, game.stored = id, ""
		l.mu.Unlock()
		err = l.store.Swap(gameName(id), "", text)
	}
	if game.unsaved = err != nil; err == nil {
		game.stored = text
		l.index.forget(id)
		l.pointTo(kind, game) // another window may have started a game meanwhile
	}
	l.report(err)
}
