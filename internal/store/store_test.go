package store

import (
	"errors"
	"io/fs"
	"slices"
	"strconv"
	"sync"
	"testing"
)

func TestSwapNeedsWhatIsThere(t *testing.T) {
	s := emptyStore(t)
	for i, step := range []struct {
		old, text string
		err       error
		holds     string // empty if the name is then missing
	}{
		{"a", "b", ErrChanged, ""},
		{"", "ليلى 🎲\r\n", nil, "ليلى 🎲\r\n"},
		{"", "b", ErrChanged, "ليلى 🎲\r\n"},
		{"ليلى 🎲\r\n", "b", nil, "b"},
		{"a", "", ErrChanged, "b"},
		{"b", "", nil, ""},
		{"", "", nil, ""},
	} {
		err := s.Swap("games/a.txt", step.old, step.text)
		text, readErr := s.Read("games/a.txt")
		if !errors.Is(err, step.err) || text != step.holds || errors.Is(readErr, fs.ErrNotExist) != (text == "") {
			t.Fatalf("step %d gave %v, and left %q (%v)", i, err, text, readErr)
		}
	}
}

func TestNamesFollowSwapAndRemove(t *testing.T) {
	s := emptyStore(t)
	expect := func(want ...string) {
		t.Helper()
		names, err := s.Names()
		names = slices.DeleteFunc(names, func(name string) bool { return name == ".lock" })
		slices.Sort(names)
		if err != nil || !slices.Equal(names, want) {
			t.Errorf("got %q (%v), want %q", names, err, want)
		}
	}
	expect()
	if err := errors.Join(s.Remove("never.txt"), s.Swap("b.txt", "", "b"), s.Swap("games/a.txt", "", "a")); err != nil {
		t.Fatal(err)
	}
	expect("b.txt", "games/a.txt")
	if err := s.Remove("games/a.txt"); err != nil {
		t.Fatal(err)
	}
	expect("b.txt")
}

func TestOneOfSeveralWritersWins(t *testing.T) {
	s := emptyStore(t)
	if err := s.Swap("a.txt", "", "first"); err != nil {
		t.Fatal(err)
	}
	var writers sync.WaitGroup
	results := make([]error, 4)
	for i := range results {
		writers.Go(func() { results[i] = s.Swap("a.txt", "first", strconv.Itoa(i)) })
	}
	writers.Wait()
	text, _ := s.Read("a.txt")
	for i, err := range results {
		if won := text == strconv.Itoa(i); won && err != nil || !won && !errors.Is(err, ErrChanged) {
			t.Errorf("writer %d got %v, and the store holds %q", i, err, text)
		}
	}
}
