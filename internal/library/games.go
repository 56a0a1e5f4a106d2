package library

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"lastone/engine"
	"lastone/internal/progress"
	"lastone/internal/share"
)

const (
	gamesStem  = "games"
	extension  = ".txt"
	idTime     = "20060102-150405.000"
	finishTime = idTime + "000000"
)

// A Game is a match with its place in the store.
type Game struct {
	Match *engine.Match

	facts        facts
	over         bool // when it was last saved or read
	erasureCount int
	owner        progress.PlayerID

	id      progress.GameID
	pending *snapshot // the newest, until the writer takes it
	copy    storedCopy

	tookOver atomic.Bool // until TookOver is asked
}

// Origin says how the game came to be.
func (g *Game) Origin() Origin {
	origin := g.facts.origin
	origin.Seated = origin.Seated.Replaced(progress.Self, g.owner)
	return origin
}

// WorthKeeping reports whether the game stays in Records when a new one takes its place.
func (g *Game) WorthKeeping() bool {
	return !g.facts.origin.Routine || g.Match.CanUndo() || g.Match.CanRedo()
}

func gameName(owner progress.PlayerID, id progress.GameID) string {
	return gamesFolder(owner) + string(id) + extension
}

// gameIn returns the ID in the name of one of a player's games.
func gameIn(owner progress.PlayerID, name string) (id progress.GameID, ok bool) {
	name, inFolder := strings.CutPrefix(name, gamesFolder(owner))
	name, isText := strings.CutSuffix(name, extension)
	return progress.GameID(name), inFolder && isText && progress.GameID(name).Valid()
}

func (l *Library) fileOf(game *Game) string { return gameName(game.owner, l.ID(game)) }

// nowAfter is the time in whole steps, which never stands still or goes back.
func nowAfter(last time.Time, step time.Duration) time.Time {
	if now := time.Now().UTC().Truncate(step); now.After(last) {
		return now
	}
	return last.Add(step)
}

// rename gives a game a new ID, whose random part keeps two windows apart.
func (l *Library) rename(game *Game) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.lastID = nowAfter(l.lastID, time.Millisecond)
	game.id = progress.GameID(fmt.Sprintf("%s-%04x", l.lastID.Format(idTime), rand.N(1<<16)))
}

// startOf is the time in an ID, or zero if a person chose the name.
func startOf(id progress.GameID) time.Time {
	started, _ := time.Parse(idTime, string(id[:min(len(id), len(idTime))]))
	return started
}

// ID returns a game's name in the store, which changes if two windows go on with it.
func (l *Library) ID(game *Game) progress.GameID {
	l.mu.Lock()
	defer l.mu.Unlock()
	return game.id
}

// Unfinished returns the game of a kind that Continue would resume, or nil. Between two games of a series, that is
// the one that has ended.
func (l *Library) Unfinished(kind engine.Game) *Game {
	if id := l.Progress().Current[kind]; !l.loaded[kind] && id != "" {
		game, err := l.find(id)
		if err == nil && game.Match.Rules().Game == kind {
			l.current[kind] = game
		} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
			notice := Notice{Kind: GameUnreadable, Game: kind}
			if refusal, ok := errors.AsType[*engine.RecordError](err); ok {
				notice.Line = refusal.Line
			}
			l.notify(notice)
		}
	}
	l.loaded[kind] = true
	if game := l.current[kind]; game != nil && (!game.Match.State().Over() || game.MidSeries()) {
		return game
	}
	return nil
}

func (l *Library) read(id progress.GameID) (*Game, error) {
	text, err := l.store.Read(gameName(l.playing, id))
	if err != nil {
		return nil, err
	}
	return l.parseGame(l.playing, id, text)
}

func (l *Library) parseGame(owner progress.PlayerID, id progress.GameID, text string) (*Game, error) {
	match, err := share.Parse(text)
	if err != nil {
		return nil, err
	}
	return &Game{
		Match: match, facts: readFacts(text, match), over: match.State().Over(), erasureCount: l.erasureCount,
		owner: owner, id: id, copy: storedCopy{text: text},
	}, nil
}

// Load returns a stored game. It changes nothing in the store, and waits for no write.
func (l *Library) Load(id progress.GameID) (*Game, error) {
	l.CatchUp()
	return l.find(id)
}

// find prefers what this window holds, which may not be stored yet.
func (l *Library) find(id progress.GameID) (*Game, error) {
	for _, game := range append(slices.Collect(maps.Values(l.current)), l.recent...) {
		if game != nil && game.owner == l.playing && l.ID(game) == id {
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
func (l *Library) Start(match *engine.Match, origin Origin) *Game {
	old := l.Unfinished(match.Rules().Game)
	origin.Seated = origin.Seated.Replaced(l.playing, progress.Self)
	game := &Game{Match: match, facts: facts{origin: origin}, erasureCount: l.erasureCount, owner: l.playing}
	l.rename(game)
	l.keep(game)
	l.Resume(game)
	// A copy that a person has named is theirs, whatever it says inside.
	if old != nil && !old.WorthKeeping() && !startOf(l.ID(old)).IsZero() {
		l.write(func() { l.discard(old) })
	}
	return game
}

// Resume makes a game the one that Continue offers.
func (l *Library) Resume(game *Game) {
	if game.erasureCount != l.erasureCount || game.owner != l.playing {
		return
	}
	kind := game.Match.Rules().Game
	l.current[kind], l.loaded[kind] = game, true
	change(l, l.progress, func(p *progress.Progress) { p.SetCurrent(kind, l.ID(game)) })
}

// Save has a game written as it stands now, and offered by Continue. Of several waiting saves, only the newest
// is written. A game from before an erasure is never written again.
func (l *Library) Save(game *Game) {
	if game.erasureCount != l.erasureCount {
		return
	}
	l.keep(game)
	l.watchContinue(game)
	l.Resume(game)
}

// keep hands the game as it stands to the writer.
func (l *Library) keep(game *Game) {
	over := game.Match.State().Over()
	ended := over && !game.over
	if ended {
		l.lastFinish = nowAfter(l.lastFinish, time.Nanosecond)
		game.facts.result = resultOf(game.Match, l.lastFinish.Format(finishTime))
	}
	game.over = over
	if !slices.Contains(l.recent, game) {
		l.recent = append(l.recent, game)
	}
	newest := &snapshot{record: game.Match.Record(), facts: game.facts, over: over}
	l.mu.Lock()
	waiting := game.pending != nil
	game.pending = newest
	l.mu.Unlock()
	if !waiting {
		l.write(func() { l.takePending(game) })
	}
	if ended {
		l.shareResult(game)
	}
}

// ReportSetAside gives a notice of whether a game that was set aside is in the store, once that is known.
func (l *Library) ReportSetAside(game *Game) {
	l.inBackground(func() {
		switch {
		case l.erasedElsewhere():
		case slices.Contains(l.unsaved, game):
			l.notify(Notice{Kind: SetAsideUnsaved})
		default:
			l.notify(Notice{Kind: SetAside})
		}
	})
}
