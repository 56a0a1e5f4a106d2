package library

import (
	"errors"
	"slices"
	"time"

	"lastone/internal/store"
)

// A snapshot is a game at one moment, which the writer can use while play goes on.
type snapshot struct {
	record string
	facts  facts
	over   bool
}

// A storedCopy is the writer's side of a game.
type storedCopy struct {
	text      string // what the store held when last seen
	wanted    snapshot
	inherited *Result // the result that stayed with the other version when the game split in two
}

func (c *storedCopy) wantedText() string {
	facts := c.wanted.facts
	if c.inherited != nil && c.inherited.finished == facts.result.finished {
		facts.result = Result{}
	}
	return c.wanted.record + facts.text()
}

// inBackground runs a job off the game loop, after the earlier ones, while holding storeMu.
func (l *Library) inBackground(job func()) {
	l.writer.add(func() {
		l.storeMu.Lock()
		defer l.storeMu.Unlock()
		job()
	})
}

// write runs a job that adds to what is unsaved, and then tries to store all of that.
func (l *Library) write(job func()) {
	l.inBackground(func() {
		job()
		l.writeUnsaved()
	})
}

func (l *Library) retryWrites() { l.write(func() {}) }

func (l *Library) writeUnsaved() {
	if l.retry != nil {
		l.retry.Stop()
	}
	if l.erasedElsewhere() {
		l.catchUpDue.Store(true)
		return
	}
	l.dropRemoved()
	failed, wasFailing := failures{}, l.failing
	if len(l.roster.unwritten) > 0 {
		failed.note(Play, l.roster.write())
		l.copyRoster()
	}
	l.unsaved = slices.DeleteFunc(l.unsaved, func(game *Game) bool {
		err := l.writeGame(game)
		failed.note(Play, err)
		return err == nil
	})
	for _, document := range l.allProgress() {
		failed.note(Play, document.write())
	}
	failed.note(Reports, l.lock.write())
	for _, open := range l.allLists() {
		failed.note(open.subject(), open.write())
	}
	failed.note(Play, l.settings.write())
	l.setFailures(failed)
	if wasFailing && !l.failing {
		l.notify(Notice{Kind: SavedAfterAll})
		l.rescan()
	}
	// A browser's tab closes without warning, so a retry cannot wait for Close.
	if l.failing && !l.closed {
		l.retry = time.AfterFunc(l.retryAfter, l.retryWrites)
	}
}

func (l *Library) takePending(game *Game) {
	l.mu.Lock()
	game.copy.wanted, game.pending = *game.pending, nil
	l.mu.Unlock()
	if !slices.Contains(l.unsaved, game) {
		l.unsaved = append(l.unsaved, game)
	}
}

func (l *Library) writeGame(game *Game) error {
	c := &game.copy
	text := c.wantedText()
	err := l.store.Swap(l.fileOf(game), c.text, text)
	if errors.Is(err, store.ErrChanged) {
		// Another window went on with this game. Both versions are kept, and an old result counts once.
		l.rename(game)
		if result := c.wanted.facts.result; !c.wanted.over {
			c.inherited = &result
		}
		c.text, text = "", c.wantedText()
		err = l.store.Swap(l.fileOf(game), "", text)
	}
	if err == nil {
		c.text = text
		l.index.forget(l.fileOf(game))
	}
	return err
}

// discard removes a game, unless another window has played on in it.
func (l *Library) discard(game *Game) {
	l.unsaved = slices.DeleteFunc(l.unsaved, func(other *Game) bool { return other == game })
	_ = l.store.Swap(l.fileOf(game), game.copy.text, "")
}

// afterWrites waits for the pending writes, and then runs a job on the game loop while holding storeMu.
func (l *Library) afterWrites(job func()) {
	l.writer.wait()
	l.storeMu.Lock()
	defer l.storeMu.Unlock()
	job()
}
