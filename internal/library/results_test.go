//go:build !js

package library

import (
	"testing"

	"lastone/engine"
)

func take(t *testing.T, l *Library, game *Game, n int) {
	t.Helper()
	if _, err := game.Match.Play(engine.Move{Take: n}); err != nil {
		t.Fatal(err)
	}
	_, _ = game.Match.Reply() // refused if the game is over
	l.Save(game)
}

func TestResultsCountInTheOrderOfFinishing(t *testing.T) {
	l := open(t, t.TempDir())
	var aside *Game
	for i := range 5 {
		if game := l.Start(parse(t, "game bomb; pile 2"), Origin{}); i == 2 {
			aside = game
		} else {
			take(t, l, game, 1)
		}
	}
	take(t, l, aside, 2)
	if got := l.fresh().Tallies[0]; got.Streak != 0 || got.Best != 4 {
		t.Errorf("counted %+v", got)
	}
}

func TestAResultStandsUntilTheGameIsFinishedAgain(t *testing.T) {
	folder := t.TempDir()
	l := open(t, folder)
	game := l.Start(parse(t, "game bomb; level human; player A; player B; pile 3"), Origin{})
	take(t, l, game, 3)
	game.Match.Undo()
	l.Save(game)
	l.Flush()
	second := open(t, folder)
	twin := second.Unfinished(engine.Bomb)
	take(t, l, game, 2)
	l.Flush()
	take(t, second, twin, 1)
	if index := second.fresh(); len(index.Entries) != 2 || index.Tallies[0].Lost != 1 {
		t.Errorf("with the game in two versions, counted %+v", index.Tallies)
	}
	take(t, l, game, 1)
	if got := l.fresh().Tallies[0]; got.Lost != 0 || got.Helped != 1 {
		t.Errorf("counted %+v", got)
	}
}

func TestOnlyRoutineGamesWithoutMovesAreDropped(t *testing.T) {
	unplayed := parse(t, "game bomb").Record()
	const ours = "20260101-120000.000-0000"
	for _, c := range []struct {
		id, text string
		games    int
	}{
		{ours, unplayed + "# library routine\n", 1}, {ours, unplayed, 2},
		{"puzzle", unplayed + "# library routine\n", 2},
	} {
		folder := t.TempDir()
		s := open(t, folder).store
		_ = s.Swap("games/"+c.id+".txt", "", c.text)
		_ = s.Swap("progress.txt", "", "lastone-progress 2\ncurrent bomb "+c.id+"\nend\n")
		l := open(t, folder)
		l.Start(parse(t, "game bomb"), Origin{Routine: true})
		if got := len(l.fresh().Entries); got != c.games {
			t.Errorf("%+v left %d games", c, got)
		}
	}
}
