package engine

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestPlayAcceptsExactlyTheLegalMoves(t *testing.T) {
	for _, table := range everyTable() {
		t.Run(table.name, rapid.MakeCheck(func(t *rapid.T) {
			rules := table.draw(t)
			match := start(t, rules, rapid.String().Draw(t, "seed"))
			for !match.State().Over() {
				legal := match.Legal()
				if rules.IsComputer(match.State().Turn) {
					if step, err := match.Reply(); err != nil || !slices.Contains(legal, step.Move()) {
						t.Fatalf("the computer played %+v, %v, of %v", step, err, legal)
					}
					continue
				}
				checkOnlyLegalMovesPass(t, match)
				move := rapid.SampledFrom(legal).Draw(t, "move")
				if step, err := match.Play(move); err != nil || step.Move() != move ||
					step.Faces != rules.facesOf(move) {
					t.Fatalf("%+v gave %+v, %v", move, step, err)
				}
			}
			if legal := match.Legal(); legal != nil {
				t.Fatalf("a finished game allows %v", legal)
			}
			checkRoundTrips(t, match)
		}))
	}
}

func checkOnlyLegalMovesPass(t *rapid.T, match *Match) {
	moves := []Move{{Pile: 1, Take: 1}, {Die: 6}, {Take: 1, Die: 6}, {Die: -1}}
	moves = append(moves, match.Legal()...)
	for take := -1; take <= MaxMax+1; take++ {
		for pile := -1; pile <= maxPiles; pile++ {
			moves = append(moves, Move{Pile: pile, Take: take})
		}
	}
	for _, move := range moves {
		if _, err := match.Fork(match.Len()).Play(move); (err == nil) != slices.Contains(match.Legal(), move) {
			t.Fatalf("%+v gave %v, but the legal moves are %v", move, err, match.Legal())
		}
	}
}

func TestEachParameterIsCheckedAndStoredToItsLimits(t *testing.T) {
	for _, game := range Games() {
		for _, parameter := range game.Parameters() {
			if parameter.IsList() {
				continue
			}
			rules := DefaultRules(game)
			for _, other := range game.Parameters() {
				other.Set(&rules, other.High)
			}
			// The level and the number of robots decide which names count.
			rules.Names = rules.Names[:MinPlayers]
			if parameter.IsNames() {
				rules.Level, rules.Computers = Human, 0
			} else if rules.Computers > 0 && parameter.Word != "level" || game == Dice {
				rules.Names = rules.Names[:1]
			}
			if game == Bomb && parameter.Word == "level" {
				rules.Computers = 0
			}
			beyond := parameter.High + 1
			if game == Bomb && parameter.IsNames() {
				beyond = MaxPlayers + 1
			}
			for _, value := range []int{parameter.Low - 1, beyond} {
				parameter.Set(&rules, value)
				if wrong, ok := errors.AsType[*RuleError](rules.Validate()); !ok || wrong.Rule != parameter.Word {
					t.Errorf("%s with %s %d gave %v", game, parameter.Word, value, rules.Validate())
				}
			}
			for _, value := range []int{parameter.Low, parameter.High} {
				parameter.Set(&rules, value)
				if parameter.Word == "computers" {
					rules.Names = []string{"A", "B", "C", "D", "E"}[:MaxPlayers-value]
				}
				match := start(t, rules, "limits")
				fromRecord, recordErr := ParseRecord(match.Record())
				fromCode, codeErr := ParseCode(match.Code())
				if err := errors.Join(recordErr, codeErr); err != nil {
					t.Fatal(err)
				}
				if got := fromCode.Rules(); parameter.Get(got) != value || !reflect.DeepEqual(got, fromRecord.Rules()) {
					t.Errorf("%+v came back as %+v and %+v", rules, got, fromRecord.Rules())
				}
			}
		}
	}
}

func TestAnUnknownGameIsRefused(t *testing.T) {
	unknown := Game(len(Games()))
	wrong, ok := errors.AsType[*RuleError](DefaultRules(unknown).Validate())
	if !ok || wrong.Rule != "game" || unknown.String() != "unknown" {
		t.Errorf("%s gave %v", unknown, wrong)
	}
}
