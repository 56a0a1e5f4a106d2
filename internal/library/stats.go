package library

import (
	"cmp"
	"maps"
	"slices"

	"lastone/engine"
)

// A Tally counts one player's finished games of one kind and level.
type Tally struct {
	Player
	Won    int // without undo or hints
	Helped int // won with them
	Lost   int
	Streak int // of wins without help, up to the latest game
	Best   int // the longest streak
}

// A Player is whom a Tally is about.
type Player struct {
	Game  engine.Game
	Level engine.Level // not for dice
	Name  string       // empty for the person who plays a computer
}

func tally(newestFirst []*Entry) []Tally {
	tallies := map[Player]Tally{}
	for _, entry := range slices.Backward(newestFirst) {
		if entry.winners == nil {
			continue
		}
		names := entry.Rules.Names
		if entry.Rules.HasComputer() {
			names = []string{""}
		}
		for seat, name := range names {
			player := Player{Game: entry.Rules.Game, Level: entry.Rules.Level, Name: name}
			t := tallies[player]
			t.Player = player
			t.count(slices.Contains(entry.winners, engine.Seat(seat)), entry.Helped)
			tallies[player] = t
		}
	}
	return slices.SortedFunc(maps.Values(tallies), func(a, b Tally) int {
		return cmp.Or(cmp.Compare(a.Game, b.Game), cmp.Compare(a.Level, b.Level), cmp.Compare(a.Name, b.Name))
	})
}

func (t *Tally) count(won, helped bool) {
	switch {
	case !won:
		t.Lost, t.Streak = t.Lost+1, 0
	case helped:
		t.Helped, t.Streak = t.Helped+1, 0
	default:
		t.Won, t.Streak = t.Won+1, t.Streak+1
		t.Best = max(t.Best, t.Streak)
	}
}

// A FaceCount says how often each face of one die has come up.
type FaceCount struct {
	Counts []int // one for each face
	Rolls  int
}

// countFaces counts each seed's rolls once: a game that was tried again repeats
// its luck, which would make a fair die look loaded.
func countFaces(entries []*Entry) []FaceCount {
	type luck struct {
		faces int
		seed  string
	}
	longest := map[luck][]uint16{}
	for _, entry := range entries {
		if key := (luck{entry.Rules.Faces, entry.seed}); len(entry.rolls) > len(longest[key]) {
			longest[key] = entry.rolls
		}
	}
	dice := map[int]FaceCount{}
	for key, rolls := range longest {
		die := dice[key.faces]
		if die.Counts == nil {
			die.Counts = make([]int, key.faces)
		}
		for _, roll := range rolls {
			die.Counts[roll-1]++
		}
		die.Rolls += len(rolls)
		dice[key.faces] = die
	}
	return slices.SortedFunc(maps.Values(dice), func(a, b FaceCount) int { return len(a.Counts) - len(b.Counts) })
}
