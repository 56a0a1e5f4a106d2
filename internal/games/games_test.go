package games

import (
	"slices"
	"testing"

	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/table"
)

func TestEveryGameOfTheEngineIsListed(t *testing.T) {
	for _, kind := range engine.Games() {
		if g := Of(kind); g.Kind != kind || g.Voice == nil || g.Board == nil || g.Script == nil {
			t.Errorf("%s is missing, or lacks a part", kind)
		}
	}
}

func rulesOf(kind engine.Game, most int) engine.Rules {
	rules := engine.DefaultRules(kind)
	rules.Max = most
	return rules
}

func TestWindowHasCorrectPlurals(t *testing.T) {
	voice := func(kind engine.Game) table.Voice { return Of(kind).Voice(engine.DefaultRules(kind)) }
	coins, bomb, dice := voice(engine.Coins), voice(engine.Bomb), voice(engine.Dice)
	got := lang.English().Say(lang.Details(slices.Concat(
		coins.Position(engine.State{Left: 1}),
		coins.Move(engine.Step{Seat: engine.Computer, Number: 3, From: 1}),
		coins.Move(engine.Step{Seat: engine.You, Number: 2, From: 5, To: 3}),
		bomb.Position(engine.State{Left: 1}),
		bomb.Move(engine.Step{Seat: engine.You, Number: 2, From: 5, To: 3}),
		dice.Position(engine.State{Round: 9, Players: []engine.Player{{Points: 7}}}),
		dice.Move(engine.Step{Number: 7, From: 7, To: 14}),
	)...))
	const want = "1 coin remaining · Computer takes 1 coin · You take 2 coins · There is 1 pebble in the box · " +
		"You took 2 · Turn #9 - · Player 1: 7 points · Roll: 7 · ADDING....... · New points: 14"
	if got != want {
		t.Errorf("got %q", got)
	}
}

func TestCoachFollowsHouseRules(t *testing.T) {
	words := lang.English()
	hint := func(kind engine.Game, most, step, left int) string {
		return words.Say(Of(kind).Coach(rulesOf(kind, most)).Hints(engine.State{Left: left})[step-1].Text)
	}
	perfect := rulesOf(engine.Bomb, 5)
	perfect.Level = engine.Perfect
	for _, c := range [][2]string{
		{hint(engine.Coins, 5, 1, 12), "This is a tricky spot. You can only win if they slip up."},
		{hint(engine.Coins, 5, 2, 14), "The coins are in groups of 6. Are any left over?"},
		{hint(engine.Coins, 5, 3, 14), "Take 2, leaving 12. Then answer each take so that the two add up to 6."},
		{hint(engine.Coins, 3, 3, 2), "Take 2. That includes the last coin."},
		{hint(engine.Bomb, 3, 3, 4), "Take 3. That leaves only the last pebble."},
		{
			hint(engine.Bomb, 3, 3, 9), "Take 1 and hope. 9 is a trap: whatever you take, the other side can make it up to 4.",
		},
		{
			words.Say(Of(engine.Bomb).Coach(perfect).Habit()),
			"The computer leaves a trap (1, 7, 13 and so on) if it can, and else takes 1.",
		},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
