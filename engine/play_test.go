package engine

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	// A fixed default, which -rapid.seed on the command line still overrides.
	if err := flag.Set("rapid.seed", "21"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

type fataler interface {
	Helper()
	Fatal(args ...any)
}

func start(t fataler, rules Rules, seed string, rolls ...int) *Match {
	t.Helper()
	match, err := NewMatch(rules, seed, rolls...)
	if err != nil {
		t.Fatal(err)
	}
	return match
}

// advance plays whichever move is due; take is a person's take, or under newer rules counts through the legal moves.
func advance(t fataler, match *Match, take int) Step {
	t.Helper()
	var step Step
	var err error
	switch state := match.State(); {
	case match.rules.IsComputer(state.Turn):
		step, err = match.Reply()
	case match.rules.Twisted() || match.rules.Dice != nil:
		legal := match.Legal()
		step, err = match.Play(legal[(take-1)%len(legal)])
	case match.rules.Game == Dice:
		step, err = match.Roll()
	default:
		step, err = match.Play(Move{Take: min(take, state.Left)})
	}
	if err != nil {
		t.Fatal(err)
	}
	return step
}

func playOut(t fataler, match *Match) *Match {
	t.Helper()
	for !match.State().Over() {
		advance(t, match, 1)
	}
	return match
}

func diceRules(faces, points int, names ...string) Rules {
	return Rules{Game: Dice, Faces: faces, Start: points, Names: names}
}

func drawRules(t *rapid.T, game Game) Rules {
	names := []string{"Zoë", "Мария", "美咲 # 2", `"end"`, "🎲"}
	if game == Dice {
		return drawDiceRules(t, names)
	}
	rules := Rules{
		Game: game, Names: names[:2],
		Level: Level(rapid.IntRange(0, int(Tick)).Draw(t, "level")),
		Pile:  rapid.IntRange(MinPile, MaxPile).Draw(t, "pile"),
		Max:   rapid.IntRange(MinMax, MaxMax).Draw(t, "max"),
		First: Seat(rapid.IntRange(0, 1).Draw(t, "first")),
	}
	if rapid.IntRange(0, 3).Draw(t, "classic") == 3 {
		return rules
	}
	rules.Twist = Twist(rapid.IntRange(0, int(Double)).Draw(t, "twist"))
	if rapid.Bool().Draw(t, "several piles") {
		pileField{}.put(&rules, rapid.SliceOfN(rapid.IntRange(1, 10), 2, maxPiles).Draw(t, "piles"))
	}
	if rapid.Bool().Draw(t, "set of takes") {
		storeTakes(&rules, takeSet(rapid.IntRange(1, 255).Draw(t, "takes")<<2|2).list())
	}
	return rules
}

func drawDiceRules(t *rapid.T, names []string) Rules {
	seats := rapid.IntRange(MinPlayers, MaxPlayers).Draw(t, "seats")
	robots := rapid.IntRange(0, seats-1).Draw(t, "robots")
	rules := diceRules(rapid.IntRange(MinFaces, 30).Draw(t, "faces"),
		rapid.IntRange(MinStart, MaxStart).Draw(t, "start"), names[:seats-robots]...)
	rules.Computers, rules.Level = robots, rapid.SampledFrom(diceLevels()).Draw(t, "level")
	if rapid.Bool().Draw(t, "several dice") {
		rules.Dice = rapid.SliceOfNDistinct(rapid.IntRange(2, 30), 2, maxDice, rapid.ID).Draw(t, "dice")
	}
	return rules.trimmed()
}

// drawChoice gives a number for advance.
func drawChoice(t *rapid.T, rules Rules) int {
	return rapid.IntRange(1, max(rules.Max*len(rules.opening().piles()), len(rules.Dice), 1)).Draw(t, "choice")
}

// A table is one kind of game for the random suites.
type table struct {
	name      string
	draw      func(*rapid.T) Rules
	checkStep func(t *rapid.T, rules Rules, before State, step Step, after State)
}

func everyTable() []table {
	tables := []table{{"party", drawPartyRules, checkPartyStep}}
	for _, game := range Games() {
		tables = append(tables, table{game.String(), func(t *rapid.T) Rules { return drawRules(t, game) }, checkStep})
	}
	return tables
}

// TestRandomPlay is the suite that every game must pass.
func TestRandomPlay(t *testing.T) {
	for _, table := range everyTable() {
		t.Run(table.name, rapid.MakeCheck(func(t *rapid.T) {
			rules := table.draw(t)
			rolls := rapid.SliceOfN(rapid.IntRange(rules.chanceRange()), 0, 5).Draw(t, "rolls")
			match := start(t, rules, rapid.String().Draw(t, "seed"), rolls...)
			states := []State{match.State()}
			for !match.State().Over() {
				checkIllegalMovesChangeNothing(t, match)
				before := match.State()
				step := advance(t, match, drawChoice(t, rules))
				table.checkStep(t, rules, before, step, match.State())
				states = append(states, match.State())
			}
			checkIllegalMovesChangeNothing(t, match)
			for i, want := range states {
				if got := match.StateAt(i); !reflect.DeepEqual(got, want) {
					t.Fatalf("state after %d moves is %+v, was %+v", i, got, want)
				}
			}
			for range rapid.IntRange(0, 8).Draw(t, "undos") {
				if match.Undo() && rules.IsComputer(match.State().Turn) {
					t.Fatal("undo stopped on the computer's turn")
				}
			}
			match = checkRoundTrips(t, match)
			checkSameChoicesMeetSameLuck(t, match)
			for match.CanRedo() {
				match.Redo()
			}
			if got := match.State(); !reflect.DeepEqual(got, states[len(states)-1]) {
				t.Fatalf("undo, reload and redo ended on %+v", got)
			}
		}))
	}
}

func checkSameChoicesMeetSameLuck(t *rapid.T, match *Match) {
	again := match.Fork(0)
	for _, want := range match.steps {
		play := func() (Step, error) { return again.Play(want.Move()) }
		if match.rules.IsComputer(want.Seat) {
			play = again.Reply
		}
		if step, err := play(); err != nil || step != want {
			t.Fatalf("%+v became %+v, %v", want, step, err)
		}
	}
}

func checkStep(t *rapid.T, rules Rules, before State, step Step, after State) {
	seats := Seat(len(after.Players))
	if step.Seat != before.Turn || after.Turn != (before.Turn+1)%seats {
		t.Fatalf("%+v broke the order of turns", step)
	}
	if rules.Game == Dice {
		if step.To < 1 || step.To > max(rules.Start, 2*rules.Faces) || after.Players[step.Seat].Points != step.To {
			t.Fatalf("%+v leads to %+v", step, after)
		}
		for seat, player := range after.Players {
			if won := player.Points == 1 && after.Turn == 0; won != slices.Contains(after.Winners, Seat(seat)) {
				t.Fatalf("wrong winners in %+v", after)
			}
		}
		return
	}
	if step.Taken() < 1 || step.Taken() > rules.Max || after.Left < 0 || sum(after.piles()) != after.Left ||
		after.Over() != (after.Left == 0) ||
		after.Left+after.Players[0].Points+after.Players[1].Points != rules.Pile {
		t.Fatalf("%+v leads to %+v", step, after)
	}
	if !reflect.DeepEqual(rules.After(before, step.Move()), after) {
		t.Fatalf("After disagrees with %+v", step)
	}
	if after.Over() && (after.Winners[0] == step.Seat) != (rules.Game == Coins) {
		t.Fatalf("seat %d took the last piece and seat %d won", step.Seat, after.Winners[0])
	}
}

func checkIllegalMovesChangeNothing(t *rapid.T, match *Match) {
	state, rules, length := match.State(), match.rules, match.Len()
	refuse := func(want MoveError, move func() (Step, error)) {
		if _, err := move(); !errors.Is(err, want) {
			t.Fatalf("got %v, want %v", err, want)
		}
	}
	take := func(n int) func() (Step, error) { return func() (Step, error) { return match.Play(Move{Take: n}) } }
	refuseReply := func(want MoveError) {
		if !rules.HasComputer() {
			want = ErrWrongGame
		}
		refuse(want, match.Reply)
	}
	switch {
	case rules.Game == Dice && rules.HasComputer():
		refuse(ErrWrongGame, take(1))
		switch {
		case state.Over():
			refuseReply(ErrGameOver)
		case rules.IsComputer(state.Turn):
			refuse(ErrWrongTurn, match.Roll)
		default:
			refuseReply(ErrWrongTurn)
		}
	case rules.Game == Dice:
		refuse(ErrWrongGame, take(1))
		refuseReply(ErrWrongGame)
		if state.Over() {
			refuse(ErrGameOver, match.Roll)
		}
	case state.Over():
		refuse(ErrGameOver, take(1))
		refuseReply(ErrGameOver)
	case rules.IsComputer(state.Turn):
		refuse(ErrWrongTurn, take(1))
	default:
		refuse(ErrWrongGame, match.Roll)
		refuseReply(ErrWrongTurn)
		refuse(ErrTooFew, take(0))
		if rules.Takes == nil {
			refuse(ErrTooMany, take(rules.Max+1))
		} else {
			refuse(ErrNotAllowed, take(rules.Max+1))
		}
		if (rules.Game == Bomb || rules.Twisted()) && state.piles()[0] < rules.Max {
			refuse(ErrNotEnough, take(rules.Max))
		}
	}
	if match.Len() != length || !reflect.DeepEqual(match.State(), state) {
		t.Fatal("an illegal move changed the game")
	}
}

func checkRoundTrips(t *rapid.T, match *Match) *Match {
	loaded, err := ParseRecord(match.Record())
	if err != nil || loaded.Record() != match.Record() || loaded.Seed() != match.Seed() {
		t.Fatalf("record did not survive: %v\n%s", err, match.Record())
	}
	shared, err := ParseCode(match.Code())
	if err != nil || shared.Record() != match.Fork(match.Len()).Record() {
		t.Fatalf("code did not survive: %v\n%s", err, match.Record())
	}
	if playOut(t, shared).Record() != playOut(t, match.Fork(match.Len())).Record() {
		t.Fatal("a shared game met different luck")
	}
	return loaded
}

func TestOneFacedDieTiesInRound49(t *testing.T) {
	state := playOut(t, start(t, diceRules(1, 50, "Ann", "Bo", "Cy"), "")).State()
	if state.Round != 49 || len(state.Winners) != 3 {
		t.Errorf("ended in %+v", state)
	}
}

func TestCoinsTakeWhatIsLeft(t *testing.T) {
	rules := Rules{Game: Coins, Level: Normal, Pile: 2, Max: 3, First: Computer}
	wins := 0
	for draw := 1; draw <= 3; draw++ {
		match := start(t, rules, "", draw)
		if step := advance(t, match, 0); step.Taken() != min(draw, 2) {
			t.Errorf("drawing %d took %d", draw, step.Taken())
		}
		wins += len(match.State().Winners)
	}
	if wins != 2 {
		t.Errorf("with 2 left the computer wins %d times in 3, want 2", wins)
	}
}

func TestUndoNeverBuysAnotherRoll(t *testing.T) {
	for face := 1; face <= 6; face++ { // five of these disagree with the seed
		match, err := ParseRecord(fmt.Sprintf("lastone 1\ngame dice\nplayer A\nplayer B\nroll %d\nend", face))
		if err != nil {
			t.Fatal(err)
		}
		match.Undo()
		match, err = ParseCode(match.Code())
		if err != nil {
			t.Fatal(err)
		}
		if step := advance(t, match, 0); step.Number != face {
			t.Errorf("rolled %d after undoing a %d", step.Number, face)
		}
	}
}

func TestRulesOutOfRange(t *testing.T) {
	for want, rules := range map[string]Rules{
		"pile must be 2 to 60, not 61":              {Game: Coins, Pile: 61, Max: 3},
		"max must be 2 to 9, not 1":                 {Game: Bomb, Pile: 22, Max: 1},
		"players must be 2, not 0":                  {Game: Bomb, Level: Human, Pile: 22, Max: 3},
		"faces must be 1 to 1000, not 0":            diceRules(0, 50, "A", "B"),
		"start must be 2 to 100, not 1":             diceRules(6, 1, "A", "B"),
		"players must be 2 to 5, not 1":             diceRules(6, 50, "A"),
		`player must be a name of its own, not "A"`: diceRules(6, 50, "A", "A"),
		`player must be plain text, not "A\nend"`:   diceRules(6, 50, "A\nend", "B"),
	} {
		if _, err := NewMatch(rules, ""); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if _, err := NewMatch(DefaultRules(Coins), "", 4); err == nil || err.Error() != "rolls must be 1 to 3, not 4" {
		t.Errorf("a draw of 4 gave %v", err)
	}
}

// longMatch returns an unfinished dice game: from 2, these faces lead round in a circle.
func longMatch(t fataler, rolls int) *Match {
	match := start(t, diceRules(1000, 2, "Ann", "Bo"), "long")
	for range rolls {
		if _, err := match.play(Move{}, 1000); err != nil {
			t.Fatal(err)
		}
	}
	return match
}

// BenchmarkMove shows that a move costs the same in a short game and a long one.
func BenchmarkMove(b *testing.B) {
	for _, rolls := range []int{10, 100_000} {
		b.Run(fmt.Sprint("after-", rolls), func(b *testing.B) {
			match := longMatch(b, rolls)
			b.ReportAllocs()
			for b.Loop() {
				advance(b, match, 0)
				match.Undo()
			}
		})
	}
}
