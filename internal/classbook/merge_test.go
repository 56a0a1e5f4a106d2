package classbook

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"lastone/internal/classroom"
	"lastone/internal/usertext"
)

// editedAtRandom draws on few names, so that two copies often disagree.
func editedAtRandom(c Class, random *rand.Rand) Class {
	name := func() string { return []string{"Sam", "SAM", "Bo", "Cy", "Di", `"end"`}[random.IntN(6)] }
	for range random.IntN(7) {
		switch task := classroom.TaskID(random.IntN(3)); random.IntN(6) {
		case 0:
			c.Add(name())
		case 1:
			c.Remove(name())
		case 2:
			c.Rename(name(), name())
		case 3:
			c.Place(Placing{Given: name(), Pupil: name(), Only: Piece{Task: task}})
		default:
			c.Assign(Assignment{Task: task, Date: time.Unix(86400*random.Int64N(3), 0), For: []string{name()}[:random.IntN(2)]})
		}
	}
	return c
}

func TestMergingLosesNothingAndTwiceChangesNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 4000 {
		start := Class{Name: "4B", Pupils: []string{"Sam", "Bo"}}
		own, other := editedAtRandom(start, random), editedAtRandom(start, random)
		before, merged := own.Text()+"\n"+other.Text(), own.Merge(other)
		lost := slices.ContainsFunc(slices.Concat(own.Pupils, other.Pupils), func(name string) bool {
			return merged.owners()[question{name: usertext.Fold(name)}] == ""
		}) || slices.ContainsFunc(slices.Concat(own.Assignments, other.Assignments), func(a Assignment) bool {
			_, kept := merged.Assignment(a.Task)
			return !kept
		})
		_, err := ParseClass(merged.Text())
		if again := merged.Merge(other); lost || err != nil || again.Text() != merged.Text() || before != own.Text()+"\n"+other.Text() {
			t.Fatalf("lost %v, %v:\n%s\nmerge to\n%s\nand then\n%s", lost, err, before, merged.Text(), again.Text())
		}
	}
}

func TestARenamedPupilStaysOneInEitherDirection(t *testing.T) {
	old := Class{Pupils: []string{"Sam", "Bo"}}
	later := old
	later.Rename("Sam", "Samuel")
	for _, merged := range []Class{old.Merge(later), later.Merge(old)} {
		if merged.Text() != later.Text() {
			t.Errorf("the class is %s", merged.Text())
		}
	}
}

func TestAnOldCopyIsNotContradictedByANewName(t *testing.T) {
	old := Class{Pupils: []string{"Sam", "Bo"}, Placings: []Placing{{Given: "Sammy", Pupil: "Sam"}}}
	later := old
	later.Rename("Sam", "Samuel")
	if later.Merge(old).Contradicts(old) {
		t.Error("Sammy is the same pupil in both")
	}
	later.Place(Placing{Given: "Sammy", Pupil: "Bo"})
	if !later.Merge(old).Contradicts(old) {
		t.Error("Sammy is another pupil in each")
	}
}

func FuzzParseClass(f *testing.F) {
	f.Add(`0000004b "4B" pupil "Sam" place "S" "Sam" piece 1 2 "Sam" "" task 00000002 2026-11-10 for "Sam" end`)
	f.Fuzz(func(t *testing.T, line string) {
		class, err := ParseClass(line)
		if err != nil {
			return
		}
		text := class.Text()
		if again, _ := ParseClass(text); again.Text() != text {
			t.Fatalf("%s becomes %s", text, again.Text())
		}
		for cut := range len(text) {
			if _, err := ParseClass(text[:cut]); err == nil {
				t.Fatalf("%q is taken for whole", text[:cut])
			}
		}
	})
}
