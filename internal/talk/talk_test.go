package talk

import (
	"slices"
	"testing"

	"lastone/engine"
)

func voice(game engine.Game, most int) Voice {
	rules := engine.DefaultRules(game)
	rules.Max = most
	return Voice{Rules: rules}
}

func TestWindowHasCorrectPlurals(t *testing.T) {
	coins, bomb, dice := voice(engine.Coins, 3), voice(engine.Bomb, 3), voice(engine.Dice, 0)
	got := slices.Concat(
		coins.Position(engine.State{Left: 1}),
		coins.Move(engine.Step{Seat: engine.Computer, Number: 3, From: 1}),
		coins.Move(engine.Step{Seat: engine.You, Number: 2, From: 5, To: 3}),
		bomb.Position(engine.State{Left: 1}),
		bomb.Move(engine.Step{Seat: engine.You, Number: 2, From: 5, To: 3}),
		dice.Position(engine.State{Round: 9, Players: []engine.Player{{Name: "Mike", Points: 7}}}),
		dice.Move(engine.Step{Number: 7, From: 7, To: 14}),
	)
	want := []string{
		"1 coin remaining", "Computer takes 1 coin", "You take 2 coins", "There is 1 pebble in the box", "You took 2",
		"Turn #9 -", "Mike: 7 points", "Roll: 7", "ADDING.......", "New points: 14",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestCoachFollowsHouseRules(t *testing.T) {
	perfect := voice(engine.Bomb, 5)
	perfect.Rules.Level = engine.Perfect
	for got, want := range map[string]string{
		voice(engine.Coins, 5).Hint(1, 12): "You cannot force a win from here. You need the other side to make a mistake.",
		voice(engine.Coins, 5).Hint(2, 14): "The coins are in groups of 6. Are any left over?",
		voice(engine.Coins, 5).Hint(3, 14): "Take 2, leaving 12. Then answer each take so that the two add up to 6.",
		voice(engine.Coins, 3).Answer(2):   "Take 2. That includes the last coin.",
		voice(engine.Bomb, 3).Answer(4):    "Take 3. That leaves only the last pebble.",
		voice(engine.Bomb, 3).Answer(9):    "Take 1 and hope. 9 is a trap: whatever you take, the other side can make it up to 4.",
		perfect.ComputerRule():             "The computer leaves a trap (1, 7, 13 and so on) if it can, and else takes 1.",
		List([]string{"Ann", "Bo", "Cy"}):  "Ann, Bo and Cy",
		Percent(0.001) + Percent(0.999):    "<1%>99%",
		Percent(0) + Percent(1):            "0%100%",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
