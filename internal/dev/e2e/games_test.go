//go:build linux

package e2e

import "testing"

// A player is a window or a page that can be played by keyboard.
type player interface {
	keys(names ...string)
	await(text string)
	picture() string
}

// A game is played by pressing keys, each after some talk.
type game struct {
	name, args, query string
	turns             [][2]string
	ending            string
}

func games() []game {
	return []game{
		{"coins", "coins -rolls 3,3,3,1,3", "game=coins&rolls=3,3,3,1,3",
			[][2]string{{"18 coins", "3"}, {"12 coins", "3"}, {"6 coins remaining", "2"}, {"3 coins remaining", "1"}},
			"The computer won, bow to your AI overlord"},
		{"dice", "dice -faces 8 -start 9 -players Diane,Joe,Mike -rolls 2,7,3,6,5,5",
			"game=dice&faces=8&start=9&players=Diane,Joe,Mike&rolls=2,7,3,6,5,5",
			[][2]string{{"Diane: 9 points", "space"}, {"Joe: 9 points", "Return"}, {"Mike: 9 points", "a"}},
			"The game was won by Diane and Mike"},
		{"bomb", "bomb", "game=bomb",
			[][2]string{{"22 pebbles", "3"}, {"18 pebbles", "1"}, {"14 pebbles", "2"}, {"10 pebbles", "2"},
				{"are 6 pebbles", "1"}, {"are 2 pebbles", "1"}},
			"BOOM! Computer lost, you are the winner!"},
		{"piles", "coins -pile 2,3 -first you -level perfect", "game=coins&pile=2,3&first=you&level=perfect",
			[][2]string{{"Piles of 2 and 3", "Down"}, {"Piles of 2 and 3", "1"},
				{"Piles of 1 and 2", "1"}, {"Piles of 0 and 1", "Return"}},
			"The human player won, this time..."},
		{"picks", "dice -dice 4,8 -start 9 -computers 1 -rolls 8,2", "game=dice&dice=4,8&start=9&computers=1&rolls=8,2",
			[][2]string{{"You: 9 points", "2"}, {"You: 9 points", "space"}},
			"You won the game"},
	}
}

func (g game) play(t *testing.T, p player) {
	t.Helper()
	p.await(g.turns[0][0])
	before := p.picture()
	for _, turn := range g.turns {
		p.await(turn[0])
		p.keys(turn[1])
	}
	p.await(g.ending)
	if p.picture() == before {
		t.Error("the picture did not change")
	}
}
