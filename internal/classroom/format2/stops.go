package format2

import (
	"math/rand/v2"

	"lastone/engine"
)

// A kind is what an activity asks for.
type kind uint8

const (
	win     kind = iota // beat the robot
	watch               // play a game out
	mark                // mark every trap
	guess               // say who leads a race
	start               // choose who goes first, and win
	predict             // name the robot's next take, several times in a row
	teach               // give a reply to each take, and have that rule proved
	pick                // pick the fastest die
	race                // race a robot, with every pick judged
)

// An activity is one step of a stop.
type activity struct {
	kind   kind
	rules  engine.Rules
	rolls  []int // that lead to a guess's position
	needed int   // right predictions in a row
}

func guessing(players, points int, rolls ...int) activity {
	names := []string{"Fox", "Owl", "Elk"}[:players]
	return activity{kind: guess, rules: engine.Rules{Game: engine.Dice, Faces: 6, Start: points, Names: names}, rolls: rolls}
}

// A stop has fixed activities or, if it is a duel, a way to draw them for each try.
type stop struct {
	fixed []activity
	draw  func(luck *rand.Rand) []activity
}

// stops gives the course by the stops' numbers.
func stops() map[int]stop {
	all := duels()
	for number, activities := range map[int][]activity{
		1: {{kind: win, rules: pile(coins, 3, 3)}},
		2: {
			{kind: win, rules: pile(coins, 5, 3)},
			{kind: win, rules: pile(coins, 6, 3)},
			{kind: win, rules: pile(coins, 7, 3)},
		},
		3: {{kind: win, rules: pile(coins, 10, 3)}},
		4: {{kind: mark, rules: pile(coins, 13, 3)}},
		5: {{kind: win, rules: pile(coins, 21, 3)}},
		6: {{kind: mark, rules: pile(coins, 16, 4)}, {kind: win, rules: pile(coins, 18, 4)}},
		7: {{kind: win, rules: pile(bomb, 4, 3)}},
		8: {
			{kind: win, rules: pile(bomb, 6, 3)},
			{kind: win, rules: pile(bomb, 7, 3)},
			{kind: win, rules: pile(bomb, 8, 3)},
		},
		9:  {{kind: mark, rules: pile(bomb, 14, 3)}},
		10: {{kind: win, rules: pile(bomb, 22, 3)}},
		11: {
			{kind: watch, rules: against(engine.Normal, pile(bomb, 13, 3))},
			{kind: win, rules: against(engine.Normal, pile(bomb, 22, 3))},
		},
		12: {guessing(2, 20, 6, 1, 6, 1), guessing(2, 8, 4, 1), guessing(3, 10, 2, 3, 1)},
		14: {
			{kind: teach, rules: pile(bomb, 9, 3)},
			{kind: start, rules: pile(bomb, 13, 3)},
			{kind: start, rules: pile(bomb, 11, 3)},
		},
		16: {guessing(2, 13, 6, 1), guessing(2, 25, 1, 6, 1, 6, 1, 6)},
		17: {
			{kind: pick, rules: picking(engine.Easy, 30, 4, 20)},
			{kind: pick, rules: picking(engine.Easy, 3, 4, 20)},
		},
		18: {{kind: pick, rules: allDice(engine.Easy, 7)}, {kind: pick, rules: allDice(engine.Easy, 13)}},
		19: {{kind: pick, rules: allDice(engine.Easy, 6)}, {kind: pick, rules: allDice(engine.Easy, 11)}},
		20: {{kind: pick, rules: allDice(engine.Easy, 14)}, {kind: race, rules: allDice(engine.Normal, 15)}},
		22: {
			{kind: watch, rules: against(engine.Gobble, pile(coins, 18, 3))},
			{kind: predict, rules: against(engine.Gobble, pile(coins, 40, 3)), needed: 3},
		},
		23: {
			{kind: win, rules: against(engine.Gobble, pile(coins, 8, 3))},
			{kind: win, rules: against(engine.Gobble, pile(bomb, 13, 3))},
		},
		24: {
			{kind: watch, rules: against(engine.Mimi, pile(coins, 22, 3))},
			{kind: predict, rules: against(engine.Mimi, pile(coins, 48, 3)), needed: 4},
		},
		25: {
			{kind: win, rules: against(engine.Mimi, pile(coins, 8, 3))},
			{kind: win, rules: against(engine.Mimi, pile(bomb, 11, 4))},
		},
		26: {
			{kind: watch, rules: against(engine.Tick, pile(coins, 30, 3))},
			{kind: predict, rules: against(engine.Tick, pile(coins, 48, 3)), needed: 4},
		},
		27: {
			{kind: win, rules: against(engine.Tick, pile(coins, 8, 3))},
			{kind: win, rules: against(engine.Tick, pile(bomb, 16, 4))},
		},
		29: {{kind: win, rules: only(5, 1, 2, 4)}, {kind: win, rules: only(8, 1, 2, 4)}},
		30: {{kind: mark, rules: only(14, 1, 2, 4)}, {kind: win, rules: only(17, 1, 2, 4)}},
		31: {{kind: teach, rules: only(12, 1, 2, 4)}},
		32: {
			{kind: watch, rules: only(6, 1, 3, 5)},
			{kind: watch, rules: only(7, 1, 3, 5)},
			{kind: start, rules: only(12, 1, 3, 5)},
			{kind: start, rules: only(15, 1, 3, 5)},
		},
		33: {{kind: win, rules: only(5, 1, 3, 4)}, {kind: mark, rules: only(8, 1, 3, 4)}},
		34: {{kind: mark, rules: only(17, 1, 3, 4)}, {kind: win, rules: only(24, 1, 3, 4)}},
		36: {{kind: win, rules: noCopy(4, 3)}, {kind: win, rules: noCopy(8, 3)}},
		37: {{kind: mark, rules: noCopy(11, 3)}, {kind: win, rules: noCopy(14, 3)}},
		38: {{kind: teach, rules: noCopy(10, 4)}},
		39: {{kind: win, rules: doubling(4)}, {kind: win, rules: doubling(7)}},
		40: {{kind: mark, rules: doubling(6)}, {kind: mark, rules: doubling(14)}},
		41: {{kind: win, rules: doubling(12)}, {kind: win, rules: doubling(19)}},
		43: {{kind: win, rules: piles(coins, 1, 2)}, {kind: win, rules: piles(coins, 5, 2)}},
		44: {{kind: start, rules: piles(coins, 6, 6)}, {kind: start, rules: piles(coins, 9, 7)}},
		45: {{kind: win, rules: piles(bomb, 1, 3)}, {kind: win, rules: piles(bomb, 4, 2)}},
		46: {{kind: win, rules: piles(coins, 1, 1, 2)}, {kind: win, rules: piles(coins, 4, 3, 4)}},
		47: {
			{kind: watch, rules: piles(coins, 1, 2, 3)},
			{kind: win, rules: piles(coins, 1, 2, 5)},
			{kind: win, rules: piles(coins, 3, 6, 2)},
		},
		48: {
			{kind: start, rules: piles(coins, 1, 3, 4)},
			{kind: start, rules: piles(coins, 1, 4, 5)},
			{kind: win, rules: piles(coins, 1, 6, 9)},
		},
		50: {{kind: start, rules: piles(coins, 1, 2, 3)}, {kind: win, rules: piles(coins, 3, 2, 2)}},
		51: {{kind: start, rules: piles(coins, 2, 4, 6)}, {kind: win, rules: piles(coins, 3, 4, 5)}},
		52: {{kind: win, rules: piles(coins, 2, 4, 5)}, {kind: win, rules: piles(coins, 2, 3, 4)}},
		53: {{kind: start, rules: piles(coins, 2, 3, 4, 5)}, {kind: win, rules: piles(coins, 3, 5, 6, 7)}},
		54: {
			{kind: start, rules: piles(bomb, 1, 1, 1)},
			{kind: win, rules: piles(bomb, 1, 1, 4)},
			{kind: win, rules: piles(bomb, 1, 5, 1, 1)},
		},
		55: {{kind: win, rules: piles(bomb, 1, 2, 4)}, {kind: win, rules: piles(bomb, 2, 3, 5, 6)}},
	} {
		all[number] = stop{fixed: activities}
	}
	return all
}
