package pile

import (
	"cmp"
	"slices"

	"lastone/engine"
	"lastone/internal/trick"
)

// A part is some pieces of one pile that lie together.
type part struct {
	pile, size int
	x          float64 // of its left end, in pieces
	role       partRole
	twin       int // the index of the part that a twinned one is joined to
}

type partRole uint8

const (
	partLoose   partRole = iota // it has no frame
	partPacked                  // it has a frame, and nothing is said of its twin
	partTwinned                 // another pile has its like
	partLone
	partIdle // one more than the largest take, which changes nothing
	partBomb // the piece that is kept for the end
)

// A split is how some piles fall into parts. If it holds, the piles are a trap exactly when no part is lone.
type split struct {
	counts   []int
	parts    []part
	width    float64 // in pieces. It changes as little as it can during a game
	headings []part  // the columns of bundles
	mirrored bool    // a mirror stands between two piles
	holds    bool
}

const (
	partGap       = 0.75 // between two columns, in pieces
	longestShelf  = 20   // the most pieces that can still be told apart in one row
	largestBundle = 8
)

// looseSplit leaves each pile whole.
func looseSplit(rules engine.Rules, counts []int) split {
	s := split{counts: counts, width: float64(slices.Max(rules.Piles))}
	for pile, count := range counts {
		s.add(pile, count, 0, partLoose)
	}
	return s
}

// splitFor shows an idea in some piles, or leaves them whole where it would not be true.
func splitFor(kind trick.Kind, rules engine.Rules, counts []int) split {
	longest, full := slices.Max(rules.Piles), rules.Max+1
	if kind == trick.None || rules.Twist != engine.NoTwist || rules.Takes != nil || slices.Max(counts) > longestShelf {
		return looseSplit(rules, counts)
	}
	s, overs, large := split{counts: counts, holds: true}, make([]int, len(counts)), 0
	for pile, count := range counts {
		overs[pile] = count % full
		if overs[pile] > 1 {
			large++
		}
	}
	ending := rules.Game == engine.Bomb && large < 2
	if first := slices.Index(counts, slices.Max(counts)); ending && slices.Max(overs) == 0 {
		overs[first] = min(counts[first], full) // the bomb has to come out of a full group
	}
	pitch := float64(full) + partGap
	for pile, count := range counts {
		for i := range (count - overs[pile]) / full {
			s.add(pile, full, float64(i)*pitch, partIdle)
		}
	}
	x, most := float64(slices.Max(counts)/full)*pitch, min(longest, rules.Max)
	if x > 0 { // full groups leave no room for empty columns
		most = slices.Max(overs)
	}
	s.width = x + float64(most) + partGap
	switch {
	case ending:
		s.addEnding(overs, x)
	case kind == trick.Bundles:
		s.addBundles(overs, x, most)
	default:
		s.mirrored, s.holds = len(counts) == 2, s.addMirror(overs, x)
	}
	if !s.holds {
		return looseSplit(rules, counts)
	}
	s.joinTwins()
	return s
}

func (s *split) add(pile, size int, x float64, role partRole) {
	if size > 0 {
		s.parts = append(s.parts, part{pile: pile, size: size, x: x, role: role})
		s.width = max(s.width, x+float64(size))
	}
}

// addHeadings sets out a column for each size of bundle that a pile can hold.
func (s *split) addHeadings(x float64, most int) {
	for size := largestBundle; size > 0; size /= 2 {
		if size <= most {
			s.headings, s.width = append(s.headings, part{size: size, x: x}), x+float64(size)
			x += float64(size) + partGap
		}
	}
}

func (s *split) addBundles(counts []int, x float64, most int) {
	s.addHeadings(x, most)
	for _, column := range s.headings {
		for pile, count := range counts {
			s.add(pile, count&column.size, column.x, partLone)
		}
	}
}

// addMirror matches two piles, and reports whether that settles the game. It does if the others are empty, if the two
// are twins beside one more, or if the others are single pieces, which are then matched with the odd ones out.
func (s *split) addMirror(counts []int, x float64) bool {
	sorted := slices.DeleteFunc(slices.Sorted(slices.Values(counts)), func(count int) bool { return count == 0 })
	if len(sorted) == 3 && (sorted[0] == sorted[1] || sorted[1] == sorted[2]) {
		for pile, count := range counts {
			s.add(pile, count, x, partLone)
		}
		return true
	}
	if len(sorted) > 2 {
		if sorted[len(sorted)-3] > 1 {
			return false
		}
		counts = slices.Clone(counts)
		for pile, count := range counts {
			s.add(pile, count%2, x, partLone)
			counts[pile] -= count % 2
		}
		x += 1 + partGap
	}
	shared := slices.Sorted(slices.Values(counts))[len(counts)-2]
	beyond := x
	if shared > 0 {
		beyond += float64(shared) + partGap
	}
	for pile, count := range counts {
		s.add(pile, min(count, shared), x, partLone)
		s.add(pile, count-shared, beyond, partLone)
	}
	return true
}

// addEnding keeps one piece for the bomb, where at most one pile has more than a single piece.
func (s *split) addEnding(counts []int, x float64) {
	singles, keeper := 0, slices.Index(counts, slices.Max(counts))
	for pile, count := range counts {
		if count == 1 {
			singles++
		}
		if count == 1 && counts[keeper] == 1 {
			keeper = pile
		}
	}
	if singles%2 == 1 {
		keeper = slices.Index(counts, 1)
	}
	for pile, count := range counts {
		switch {
		case pile == keeper:
			s.add(pile, min(count, 1), x, partBomb)
			count--
		case count == 1:
			s.add(pile, 1, x, partLone)
			count--
		}
		s.add(pile, count, x+1+partGap, partLone)
	}
}

// joinTwins pairs the lone parts of one size and column, from the top down.
func (s *split) joinTwins() {
	for i := range s.parts {
		for j := i + 1; j < len(s.parts); j++ {
			if a, b := s.parts[i], s.parts[j]; a.role == partLone && b.role == partLone && a.size == b.size && a.x == b.x {
				s.join(i, j)
			}
		}
	}
}

func (s *split) join(i, j int) {
	s.parts[i].role, s.parts[i].twin = partTwinned, j
	s.parts[j].role, s.parts[j].twin = partTwinned, i
}

// withLoneIn hands a pile's twins to lone parts of their kind, so that a take from it is seen to be of lone ones.
func (s split) withLoneIn(pile int) split {
	s.parts = slices.Clone(s.parts)
	for i, own := range s.parts {
		other := slices.IndexFunc(s.parts, func(one part) bool {
			return one.role == partLone && one.size == own.size && one.x == own.x
		})
		if own.pile == pile && own.role == partTwinned && other >= 0 {
			s.parts[i].role = partLone
			s.join(own.twin, other)
		}
	}
	return s
}

// isLoneIn reports whether a pile has a lone part.
func (s split) isLoneIn(pile int) bool {
	return slices.ContainsFunc(s.parts, func(one part) bool { return one.pile == pile && one.role == partLone })
}

func (s split) has(role partRole) bool {
	return slices.ContainsFunc(s.parts, func(one part) bool { return one.role == role })
}

func (s split) isTrap() bool { return s.holds && !s.has(partLone) }

// A slot is where one piece lies along its shelf, in pieces.
type slot struct {
	x    float64
	bomb bool
}

// slots lists a pile's pieces in the order in which they are taken: the lone ones first, and each from the right.
func (s split) slots(pile int) []slot {
	var lone, others []slot
	for _, one := range s.parts {
		for i := 0; one.pile == pile && i < one.size; i++ {
			if at := (slot{one.x + float64(i), one.role == partBomb}); one.role == partLone {
				lone = append(lone, at)
			} else {
				others = append(others, at)
			}
		}
	}
	return append(fromTheRight(lone), fromTheRight(others)...)
}

func fromTheRight(slots []slot) []slot {
	return slices.SortedFunc(slices.Values(slots), func(a, b slot) int { return cmp.Compare(b.x, a.x) })
}
