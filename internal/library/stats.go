package library

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"lastone/engine"
	"lastone/internal/progress"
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
	Name  string       // empty for the player whose Records these are
	// Player is set for one of the device's players among other people, and is progress.Self for the one whose
	// Records these are. Another's Name is the one that they last played under.
	Player progress.PlayerID
	Party  bool // parties count apart
}

// byFinish takes a game that does not say when it was finished to have ended as it began.
func byFinish(a, b *Entry) int {
	finish := func(entry *Entry) string { return cmp.Or(entry.Result.finished, string(entry.ID)) }
	return cmp.Or(cmp.Compare(finish(a), finish(b)), cmp.Compare(a.ID, b.ID))
}

// OwnSeat returns the seat of the player whose Records these are, if it is known.
func (e *Entry) OwnSeat() (seat engine.Seat, ok bool) {
	if seated := e.Origin.Seated; !seated.Empty() {
		return seated.SeatOf(progress.Self)
	}
	alone := e.Rules.HasComputer() && len(e.Rules.Names) < 2
	return engine.You, alone && (!e.Rules.IsParty() || e.Rules.Occupant(engine.You).Kind == engine.SoloPerson)
}

// tallyKey says where a person's seat counts.
func (e *Entry) tallyKey(seat engine.Seat, lastNames map[progress.PlayerID]string) TallyKey {
	key := TallyKey{Game: e.Rules.Game, Level: engine.Human, Party: e.Rules.IsParty()}
	own, sat := e.OwnSeat()
	switch id := e.Origin.Seated[seat]; {
	case sat && own == seat && len(e.Rules.Names) < 2 && !key.Party:
		key.Level = e.Rules.Level
	case sat && own == seat:
		key.Player = progress.Self
	case id != "" && id != progress.Away:
		key.Player, key.Name = id, lastNames[id]
	default:
		key.Name = e.Rules.Names[seat]
	}
	return key
}

func tally(entries []*Entry) []Tally {
	entries = slices.SortedFunc(slices.Values(entries), byFinish)
	lastNames := map[progress.PlayerID]string{}
	for _, entry := range entries {
		for seat, name := range entry.Rules.Names {
			lastNames[entry.Origin.Seated[seat]] = name
		}
	}
	tallies := map[TallyKey]Tally{}
	for _, entry := range entries {
		if entry.Result.Winners == nil || entry.Origin.Borrowed {
			continue
		}
		for seat := range max(len(entry.Rules.Names), 1) {
			key := entry.tallyKey(engine.Seat(seat), lastNames)
			t := tallies[key]
			t.TallyKey = key
			t.count(entry.Result.For(engine.Seat(seat)))
			tallies[key] = t
		}
	}
	return slices.SortedFunc(maps.Values(tallies), func(a, b Tally) int { return a.Compare(b.TallyKey, strings.Compare) })
}

// Compare orders tallies by game, with the robots first and parties last, and then by name.
func (k TallyKey) Compare(other TallyKey, names func(a, b string) int) int {
	rank := func(key TallyKey) int {
		if key.Party {
			return math.MaxInt
		}
		return int(key.Level)
	}
	return cmp.Or(cmp.Compare(k.Game, other.Game), cmp.Compare(rank(k), rank(other)), names(k.Name, other.Name),
		cmp.Compare(k.Player, other.Player))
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
