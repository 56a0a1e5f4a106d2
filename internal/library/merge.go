package library

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"lastone/engine"
	"lastone/internal/progress"
)

// versionSign parts a game's ID from the number of a version that went its own way on another device.
const versionSign = "~"

// A merger fits the games of a file in among a player's own.
type merger struct {
	games    map[progress.GameID]*Game // nil for one that cannot be read
	versions map[string][]progress.GameID
	placed   map[progress.GameID]progress.GameID // where each game of the file is now
}

func stemOf(id progress.GameID) string {
	stem, _, _ := strings.Cut(string(portable(id)), versionSign)
	return stem
}

func newMerger(games map[progress.GameID]*Game) *merger {
	m := &merger{games: games, versions: map[string][]progress.GameID{}, placed: map[progress.GameID]progress.GameID{}}
	for _, id := range slices.Sorted(maps.Keys(games)) {
		if games[id] != nil {
			m.versions[stemOf(id)] = append(m.versions[stemOf(id)], id)
		}
	}
	return m
}

// place returns the game as it is to be stored, or nil if all of it is here already.
func (m *merger) place(game *Game) *Game {
	stem := stemOf(game.id)
	versions := m.versions[stem]
	if i := slices.IndexFunc(versions, func(id progress.GameID) bool { return m.games[id].contains(game) }); i >= 0 {
		m.placed[game.id] = versions[i]
		return nil
	}
	placed := &Game{Match: game.Match, facts: game.facts, over: game.over, id: portable(game.id)}
	if i := slices.IndexFunc(versions, func(id progress.GameID) bool { return game.contains(m.games[id]) }); i >= 0 {
		placed.id, placed.copy.text = versions[i], m.games[versions[i]].copy.text
		placed.facts.origin.Seated = m.games[versions[i]].facts.origin.Seated // the file does not know this device's players
	} else {
		for n := 2; m.taken(placed.id); n++ {
			placed.id = progress.GameID(fmt.Sprint(stem, versionSign, n))
		}
		m.versions[stem] = append(versions, placed.id)
	}
	m.games[placed.id], m.placed[game.id] = placed, placed.id
	return placed
}

func (m *merger) taken(id progress.GameID) bool {
	_, taken := m.games[id]
	return taken
}

// continued says which games Continue should now offer: the file's, where the player has none of their own in hand.
func (m *merger) continued(own, file progress.Progress) map[engine.Game]progress.GameID {
	current := map[engine.Game]progress.GameID{}
	for kind, id := range file.Current {
		inHand := m.games[own.Current[kind]]
		if placed := m.placed[id]; placed != "" && (inHand == nil || inHand.over || !inHand.WorthKeeping()) {
			current[kind] = placed
		}
	}
	return current
}

// contains reports whether a game is another version of itself or has gone on from it, so that the other adds nothing.
func (g *Game) contains(other *Game) bool {
	mine, theirs := g.facts.result, other.facts.result
	if other.over && theirs.finished != "" && mine.finished == theirs.finished {
		return true // the same ending, whatever was undone since
	}
	if theirs.Winners != nil && mine.Winners == nil {
		return false
	}
	whole, part := redone(g.Match), redone(other.Match)
	if whole.Len() < part.Len() || whole.Seed() != part.Seed() ||
		fmt.Sprint(whole.Rules()) != fmt.Sprint(part.Rules()) {
		return false
	}
	for i := range part.Len() {
		if whole.Step(i) != part.Step(i) {
			return false
		}
	}
	return true
}

// redone is a match with none of its moves undone.
func redone(match *engine.Match) *engine.Match {
	if !match.CanRedo() {
		return match
	}
	whole, err := engine.ParseRecord(match.Record())
	if err != nil {
		return match
	}
	for whole.CanRedo() {
		whole.Redo()
	}
	return whole
}
