package front

import (
	"math"
	"strconv"
	"strings"

	"lastone/scenes/internal/screen"
)

// The kinds of bookmark.
const (
	ChooserKind screen.Kind = "front-choose"
	Kind        screen.Kind = "front"
	TabletsKind screen.Kind = "front-tablets"
)

// Bookmark implements screen.Bookmarker. It leaves out the idea's picture, which has to be asked for again.
func (s *Screen) Bookmark() screen.Bookmark {
	return bookmarkOf(Kind, s.showing).WithNumber("seed", s.seed).WithNumber("activity", s.activity).WithNumber("tries", s.tries).
		With("score", joined(s.score[:])).With("played", joined(s.played)).
		With("hands", joined(s.vote.hands)).With("first-vote", joined(s.vote.first))
}

// Reopen returns to the game and the vote in a bookmark of the front.
func (c *Chooser) Reopen(b screen.Bookmark) bool {
	const mostGames = 999
	p := progress{
		seed: b.Number("seed", 0, math.MaxInt32), activity: b.Number("activity", 0, mostGames),
		tries: b.Number("tries", 0, mostGames), played: numbersIn(b, "played", mostCards),
	}
	copy(p.score[:], numbersIn(b, "score", mostGames))
	s := resume(c.Services, ShowingIn(b), p)
	copy(s.vote.hands, numbersIn(b, "hands", mostHands))
	if first := numbersIn(b, "first-vote", mostHands); len(first) == len(s.cards) {
		s.vote.first = first
	}
	c.Shell.Push(s)
	return true
}

func joined(numbers []int) string {
	words := make([]string, len(numbers))
	for i, n := range numbers {
		words[i] = strconv.Itoa(n)
	}
	return strings.Join(words, ".")
}

// numbersIn reads what joined wrote, up to the first that is not from 0 to most.
func numbersIn(b screen.Bookmark, name string, most int) (numbers []int) {
	for word := range strings.SplitSeq(b.Values.Get(name), ".") {
		n, err := strconv.Atoi(word)
		if err != nil || n < 0 || n > most {
			break
		}
		numbers = append(numbers, n)
	}
	return numbers
}
