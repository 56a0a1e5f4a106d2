//go:build !js

package library

import (
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"lastone/engine"
	"lastone/internal/dev/memstore"
	"lastone/internal/settings"
	"lastone/internal/store"
)

type awkwardStore struct {
	memstore.Store
	full atomic.Bool
	held sync.Mutex
}

func (s *awkwardStore) Swap(name, old, text string) error {
	s.held.Lock()
	defer s.held.Unlock()
	if s.full.Load() {
		return store.Full
	}
	return s.Store.Swap(name, old, text)
}

func TestFailedWritesAreTriedAgain(t *testing.T) {
	for when, then := range map[string]func(*Library){
		"at Close":         (*Library).Close,
		"at Refresh":       (*Library).Refresh,
		"at another write": func(l *Library) { l.learn("b") },
		"after a while":    func(*Library) { time.Sleep(time.Minute) },
	} {
		synctest.Test(t, func(t *testing.T) {
			s := &awkwardStore{}
			s.full.Store(true)
			l := Open(s, func() {})
			l.Start(parse(t, "game bomb; take 1"), Origin{})
			l.Start(parse(t, "game bomb; take 2"), Origin{})
			l.ChangeSettings(func(s *settings.Settings) { s.Muted = true })
			l.learn("a")
			l.Flush()
			s.full.Store(false)
			then(l)
			l.Flush()
			next := Open(s, func() {})
			game := next.Unfinished(engine.Bomb)
			if game == nil || game.Match.Step(0).Number != 2 || len(next.fresh().Entries) != 2 ||
				!next.Settings().Muted || next.Progress().Stars["a"] == 0 {
				t.Errorf("something was not saved %s", when)
			}
			first, _ := l.NextNotice()
			if second, _ := l.NextNotice(); first != (Notice{Kind: CannotSave, Cause: store.Full}) ||
				second.Kind != SavedAfterAll {
				t.Errorf("%s, told %+v and %+v", when, first, second)
			}
		})
	}
}

func TestLoadWaitsForNoWrite(t *testing.T) {
	s := &awkwardStore{}
	l := Open(s, func() {})
	s.held.Lock()
	defer s.held.Unlock()
	first := l.Start(parse(t, "game bomb; take 1"), Origin{})
	l.Start(parse(t, "game bomb; take 2"), Origin{})
	if game, err := l.Load(l.ID(first)); game != first {
		t.Errorf("loaded another game: %v", err)
	}
}

func TestFollowSeesAFinishedGameChange(t *testing.T) {
	folder := t.TempDir()
	l, other := open(t, folder), open(t, folder)
	game := l.Start(parse(t, "game bomb; pile 2; take 2"), Origin{})
	l.Flush()
	other.fresh()
	game.Match.Undo()
	l.Save(game)
	take(t, l, game, 1)
	l.Flush()
	other.RefreshAll()
	other.Flush()
	if got := other.Index().Tallies[0]; got.Lost != 0 || got.Helped != 1 {
		t.Errorf("counted %+v", got)
	}
}
