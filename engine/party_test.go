package engine

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func partyRules(pile int, robots []Robot, names ...string) Rules {
	return Rules{Game: Bomb, Pile: pile, Max: 3, Names: names, Computers: len(robots), Robots: robots}
}

func drawPartyRules(t *rapid.T) Rules {
	rules := drawRules(t, Bomb)
	seats := rapid.IntRange(MinParty, MaxPlayers).Draw(t, "seats")
	rules.Computers = rapid.IntRange(0, seats-1).Draw(t, "robots")
	rules.Names = []string{"Zoë", "Мария", "美咲 # 2", `"end"`, "🎲"}[:seats-rules.Computers]
	rules.Robots = rapid.Permutation(PartyRobots()).Draw(t, "cast")[:rapid.IntRange(0, rules.Computers).Draw(t, "chosen")]
	return rules
}

func checkPartyStep(t *rapid.T, rules Rules, before State, step Step, after State) {
	want := before.Turn + 1
	for after.Players[want%Seat(rules.Seats())].Out {
		want++
	}
	if step.Seat != before.Turn || before.Players[step.Seat].Out || after.Turn != want%Seat(rules.Seats()) {
		t.Fatalf("%+v broke the order of turns: %+v", step, after)
	}
	blast := step.Number == before.Left
	if after.Players[step.Seat].Out != blast || after.Over() != (after.StillIn() == 1) ||
		after.Over() && !slices.Equal(after.Winners, []Seat{after.Turn}) || sum(after.piles()) != after.Left {
		t.Fatalf("%+v leads to %+v", step, after)
	}
	if !blast || after.Over() {
		if step.Refill != 0 || !reflect.DeepEqual(rules.After(before, step.Move()), after) {
			t.Fatalf("%+v leads to %+v", step, after)
		}
		return
	}
	if step.Refill < MinRefill || step.Refill > MaxRefill || after.Left != step.Refill || after.Last != 0 ||
		after.Round != before.Round+1 || slices.Max(after.piles())-slices.Min(after.piles()) > 1 {
		t.Fatalf("%+v refilled the box as %+v", step, after)
	}
}

func TestAPartyIsJudgedOnlyOnceTwoAreLeft(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := drawPartyRules(t)
		match, solver := start(t, rules, rapid.String().Draw(t, "seed")), MustSolver(rules)
		if _, err := Solve(rules); !errors.Is(err, ErrNoSolver) || solver.Traps() != nil {
			t.Fatalf("a party was solved: %v, %v", err, solver.Traps())
		}
		for !match.State().Over() {
			before := match.State()
			duel, seats, two := match.Duel()
			step := advance(t, match, drawChoice(t, rules))
			if before.Crowded() {
				if two || solver.Winning(before) != nil || solver.Judge(step) != NoWin {
					t.Fatalf("something is claimed of %+v", before)
				}
				continue
			}
			pair, state := MustSolver(duel.Rules()), duel.State()
			if duel.Rules().Validate() != nil || seats[state.Turn] != before.Turn ||
				!slices.Equal(duel.Legal(), rules.Legal(before)) || !slices.Equal(pair.Winning(state), solver.Winning(before)) {
				t.Fatalf("the duel for %+v is\n%s", before, duel.Record())
			}
			if duel.rules.IsComputer(state.Turn) && duel.rules.Level != Tricky {
				if own := advance(t, duel, 0); own.Move() != step.Move() || pair.Judge(own) != solver.Judge(step) {
					t.Fatalf("%s played %+v, and would play %+v against one", duel.rules.Level, step, own)
				}
			}
		}
		if duel, seats, _ := match.Duel(); seats[duel.State().Winners[0]] != match.State().Winners[0] {
			t.Fatal("the duel has another winner")
		}
	})
}

func TestRobotsKeepTheirHabitsAtAParty(t *testing.T) {
	for robot, want := range map[Robot][]int{
		RobotGobble: {3, 3, 3}, RobotMimi: {2, 1, 3}, RobotTick: {1, 2, 3}, RobotEcho: {2, 3, 1},
		RobotPip: {3, 3, 3}, RobotOverlord: {1, 1, 1},
	} {
		match := start(t, partyRules(40, []Robot{robot}, "Ann", "Bo"), "")
		var got []int
		for _, take := range []int{2, 1, 3} {
			advance(t, match, 1)
			advance(t, match, take)
			got = append(got, advance(t, match, 0).Number)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s took %v, want %v", robot, got, want)
		}
	}
}

func TestThePartysCast(t *testing.T) {
	rules := partyRules(22, []Robot{RobotTick}, "gobble")
	rules.Computers, rules.First = 3, Computer
	if got := rules.SeatNames(); !slices.Equal(got, []string{"gobble", "Tick", "Mimi", "Pip"}) {
		t.Errorf("the seats are %v", got)
	}
	rules.Names = []string{"Ann", "Bo"}
	if turn := start(t, rules, "").State().Turn; turn != 2 {
		t.Errorf("seat %d starts, not the first robot", turn)
	}
}

func TestAnotherMoveMeetsTheSameRefill(t *testing.T) {
	for refill := MinRefill; refill <= MaxRefill; refill++ { // all but one of these disagree with the seed
		const record = "lastone 3\ngame bomb\npile 2\nplayer A\nplayer B\nplayer C\ntake 2+%d\nend"
		match, err := ParseRecord(fmt.Sprintf(record, refill))
		if err != nil {
			t.Fatal(err)
		}
		match.Undo()
		match, err = ParseCode(match.Code())
		if err != nil {
			t.Fatal(err)
		}
		advance(t, match, 1)
		if step := advance(t, match, 1); step.Seat != 1 || step.Refill != refill {
			t.Errorf("undoing a refill of %d led to %+v", refill, step)
		}
	}
}

// TestSeedsAreForeverAtAParty also runs under js/wasm.
func TestSeedsAreForeverAtAParty(t *testing.T) {
	var got strings.Builder
	for _, seed := range []string{"", "1", "class 4b", "Zoë 🎲"} {
		match := playOut(t, start(t, partyRules(12, []Robot{RobotJinx, RobotDoze, RobotMimi, RobotGobble}, "Ann"), seed))
		fmt.Fprintf(&got, "%q:", seed)
		for _, step := range match.steps {
			got.WriteString(" " + match.game.spell(match.rules, step))
		}
		got.WriteByte('\n')
	}
	if got.String() != fixture(t, "party-seeds.golden") {
		t.Errorf("seeds now give:\n%s", got.String())
	}
}

func TestWrongPartiesAreRefusedOnTheirLine(t *testing.T) {
	const bomb, seats = "lastone 3\ngame bomb\n", "at a party, counting people and computers together, not "
	const three = bomb + "pile 2\ncomputers 2\n"
	for _, c := range [][2]string{
		{bomb + "computers 1", "line 4: players must be 3 to 5 " + seats + "2"},
		{bomb + "computers 4\nplayer A\nplayer B", "line 6: players must be 3 to 5 " + seats + "6"},
		{bomb + "computers 5", "line 3: computers must be 0 to 4, not 5"},
		{bomb + "computers 2\nrobots pip,mimi,tick", "line 3: computers must be 3 to 4, not 2"},
		{bomb + "robots pip,pip", `line 3: robots must be 1 to 4 different robots, not "pip,pip"`},
		{bomb + "robots pip,mimi\nplayer Pip", `line 4: player must be a name of its own, not "Pip"`},
		{three + "level easy", "line 5: " + levelInParty().Error()},
		{three + "take 2", "line 5: take 2: " + ErrRefill.Error()},
		{three + "take 1+9", "line 5: take 1+9: " + ErrRefill.Error()},
		{three + "take 2+7", "line 5: take 2+7: " + ErrRefill.Error()},
		{three + "take 2+21", "line 5: take 2+21: " + ErrRefill.Error()},
		{three + "take 2+8 3 3 2+8", "line 5: take 2+8: " + ErrRefill.Error()},
		{three + "take +8", `line 5: take must be written like 1+12, not "+8"`},
		{three + "next 7", "line 5: next must be 8 to 20, not 7"},
		{bomb + "hints-for 3", "line 3: hints-for must be 1 to 2, not 3"},
		{"robots mimi\n" + bomb, "line 1: " + notARecord().Error()},
	} {
		if _, err := ParseRecord(c[0] + "\nend"); err == nil || err.Error() != c[1] {
			t.Errorf("%q: got %v, want %s", c[0], err, c[1])
		}
	}
}

func TestAnOldTitleMayBeginWithANewWord(t *testing.T) {
	if _, err := ParseRecord("Robots forever\nhints-for 2\n" + fixture(t, "v2/bomb.txt")); err != nil {
		t.Error(err)
	}
}

func TestHintsForOneSeatAreKeptInEveryGame(t *testing.T) {
	for _, rules := range []Rules{
		DefaultRules(Coins), DefaultRules(Dice), DefaultRules(Bomb), partyRules(9, nil, "A", "B", "C", "D", "E"),
	} {
		for seat := range Seat(rules.Seats()) {
			match := playOut(t, start(t, rules, ""))
			match.Notes.HintsFor = OnlySeat(seat)
			fromRecord, recordErr := ParseRecord(match.Record())
			fromCode, codeErr := ParseCode(match.Code())
			if err := errors.Join(recordErr, codeErr); err != nil {
				t.Fatal(err)
			}
			if fromRecord.Notes != match.Notes || fromCode.Record() != match.Record() || match.format() != partyFormat ||
				!match.Notes.AllowsHints(seat) || match.Notes.AllowsHints(seat+1) {
				t.Errorf("hints for seat %d came back as %+v and %+v", seat, fromRecord.Notes, fromCode.Notes)
			}
			if duel, seats, ok := match.Duel(); ok {
				for place, own := range seats {
					if duel.Notes.AllowsHints(Seat(place)) != (own == seat) {
						t.Errorf("hints for seat %d became %+v between %v", seat, duel.Notes, seats)
					}
				}
			}
		}
	}
}
