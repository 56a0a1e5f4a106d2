package library

import (
	"math"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"testing"

	"lastone/internal/store"
)

// A smallStore grows by only so many bytes, as a browser's does.
type smallStore struct {
	store.Store
	room atomic.Int64
}

func (s *smallStore) Swap(name, old, text string) error {
	growth := int64(len(text) - len(old))
	if growth > s.room.Load() {
		return store.Full
	}
	err := s.Store.Swap(name, old, text)
	if err == nil {
		s.room.Add(-growth)
	}
	return err
}

func TestAMergeIntoAFullStoreLosesNothingAndIsNotedUntilItIsWhole(t *testing.T) {
	term := func(seed uint64) *Library { return someOfATerm(rand.New(rand.NewPCG(seed, 7))) }
	halves := 0
	for seed := range uint64(4) {
		text, roomy := gathered(term(seed+100)).Text(1), term(seed)
		before, _ := keptFacts(roomy)
		mergeText(t, roomy, text)
		whole, _ := keptFacts(roomy)
		for room := int64(0); room < 700; room += 35 {
			device := term(seed)
			device.Flush()
			small := &smallStore{Store: device.store}
			small.room.Store(room)
			l := Open(small, func() {})
			mergeText(t, l, text)
			stored, _ := keptFacts(l)
			if slices.ContainsFunc(before, func(fact string) bool { return !slices.Contains(stored, fact) }) {
				t.Errorf("seed %d, room %d: %q became %q", seed, room, before, stored)
			}
			_, unsaved := l.Unsaved(Reports)
			isHalf := !slices.Equal(stored, whole) && !slices.Equal(stored, before)
			if isHalf {
				halves++
			}
			noteFits := room >= int64(len("lastone-backup 3\nnote half-opened\nend\n"))
			if !slices.Equal(stored, whole) && !unsaved || isHalf && noteFits && !Open(small, func() {}).TeachersFileHalfOpened() {
				t.Errorf("seed %d, room %d: a part is missing in silence", seed, room)
			}
			small.room.Store(math.MaxInt32)
			if room%2 == 0 { // the game stays open until there is room
				l.retryWrites()
				l.AwaitWrites()
				l.Update()
			} else {
				defer l.Close()
				l = Open(small, func() {})
				mergeText(t, l, text)
			}
			stored, _ = keptFacts(l)
			if !slices.Equal(stored, whole) || Open(small, func() {}).TeachersFileHalfOpened() {
				t.Errorf("seed %d, room %d: with room again, it is not whole or is still noted: %q", seed, room, stored)
			}
		}
	}
	if halves == 0 {
		t.Error("no merge was stored in part")
	}
}
