package library

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"lastone/engine"
)

// A Tally counts one player's finished games of one kind.
type Tally struct {
	TallyKey
	Won    int // without undo or hints
	Helped int // won with them
	Tied   int // the win was shared
	Lost   int
	Streak int // of wins without help, up to the latest game
	Best   int // the longest streak
}

// A TallyKey says whose games of which kind a Tally counts.
type TallyKey struct {
	Game  engine.Game
	Level engine.Level // of the computers that one person plays alone; Human for anyone with a name
	Name  string       // empty for the person who plays a computer
}

// byFinish takes a game that does not say when it was finished to have ended as it began.
func byFinish(a, b *Entry) int {
	finish := func(entry *Entry) string { return cmp.Or(entry.Result.finished, string(entry.ID)) }
	return cmp.Or(cmp.Compare(finish(a), finish(b)), cmp.Compare(a.ID, b.ID))
}

func tally(entries []*Entry) []Tally {
	tallies := map[TallyKey]Tally{}
	for _, entry := range slices.SortedFunc(slices.Values(entries), byFinish) {
		if entry.Result.Winners == nil || entry.Origin.Borrowed {
			continue
		}
		names, level := entry.Rules.Names, engine.Human
		if entry.Rules.HasComputer() && len(names) < 2 {
			names, level = []string{""}, entry.Rules.Level
		}
		for seat, name := range names {
			key := TallyKey{Game: entry.Rules.Game, Level: level, Name: name}
			t := tallies[key]
			t.TallyKey = key
			t.count(entry.Result.For(engine.Seat(seat)))
			tallies[key] = t
		}
	}
	return slices.SortedFunc(maps.Values(tallies), func(a, b Tally) int {
		return cmp.Or(cmp.Compare(a.Game, b.Game), cmp.Compare(a.Level, b.Level), cmp.Compare(a.Name, b.Name))
	})
}

// Played counts all the games in the tally.
func (t Tally) Played() int { return t.Won + t.Helped + t.Tied + t.Lost }

func (t *Tally) count(outcome Outcome) {
	switch outcome {
	case Tied:
		t.Tied, t.Streak = t.Tied+1, 0
	case Lost:
		t.Lost, t.Streak = t.Lost+1, 0
	case WonWithHelp:
		t.Helped, t.Streak = t.Helped+1, 0
	case Won:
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
// its luck, which would make a fair die look loaded. Rolls that were given or borrowed do not count.
func countFaces(entries []*Entry) []FaceCount {
	type luck struct {
		faces int
		seed  string
	}
	longestFirst := func(a, b *Entry) int { return len(b.rolls) - len(a.rolls) }
	thrown := map[luck][]uint16{} // 0 where no game left the roll to chance
	for _, entry := range slices.SortedStableFunc(slices.Values(entries), longestFirst) {
		if entry.Origin.Borrowed || len(entry.rolls) <= entry.Origin.Scripted {
			continue
		}
		seed := foldSeed(entry.seed)
		for i := entry.Origin.Scripted; i < len(entry.rolls); i++ {
			key := luck{int(entry.rolls[i].faces), seed}
			if thrown[key] == nil {
				thrown[key] = make([]uint16, len(entry.rolls))
			}
			thrown[key][i] = cmp.Or(thrown[key][i], entry.rolls[i].number)
		}
	}
	dice := map[int]FaceCount{}
	for key, rolls := range thrown {
		die := dice[key.faces]
		if die.Counts == nil {
			die.Counts = make([]int, key.faces)
		}
		for _, number := range rolls {
			if number > 0 {
				die.Counts[number-1]++
				die.Rolls++
			}
		}
		dice[key.faces] = die
	}
	return slices.SortedFunc(maps.Values(dice), func(a, b FaceCount) int { return len(a.Counts) - len(b.Counts) })
}

// foldSeed makes seeds equal if the engine gives them the same luck.
func foldSeed(seed string) string {
	return strings.Map(func(r rune) rune {
		if r >= 'A' && r <= 'Z' {
			return r + 'a' - 'A'
		}
		return r
	}, strings.Join(strings.Fields(seed), " "))
}

// Against is the tally of whoever plays a game's computers of one level alone. A nil index has none.
func (x *Index) Against(game engine.Game, level engine.Level) Tally {
	if x != nil {
		for _, t := range x.Tallies {
			if t.TallyKey == (TallyKey{Game: game, Level: level}) {
				return t
			}
		}
	}
	return Tally{}
}

// Beaten reports whether there is any win in the tally.
func (t Tally) Beaten() bool { return t.Won+t.Helped > 0 }
