//go:build !js

package library

import "testing"

func TestAStoredMatchKeepsItsScoreAndColours(t *testing.T) {
	l := open(t, fixture(t, "v3-match"))
	game, err := l.Load("20261229-090000.000-0001")
	if err != nil {
		t.Fatal(err)
	}
	want := Origin{Routine: true, Series: Series{On: true, Wins: [2]int{2, 1}, Practice: true}, Swapped: true}
	if game.Origin() != want || !game.MidSeries() {
		t.Errorf("read %+v", game.Origin())
	}
	if again := readFacts(game.facts.text(), game.Match); again.origin != want {
		t.Errorf("wrote %+v", again.origin)
	}
}
