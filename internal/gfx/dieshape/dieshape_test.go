package dieshape

import "testing"

func TestTrueShapes(t *testing.T) {
	for sides, want := range map[int][2]int{4: {4, 3}, 6: {6, 4}, 8: {8, 3}, 10: {10, 4}, 12: {12, 5}, 20: {20, 3},
		7: {26, 4}} {
		die := New(sides)
		if got := [2]int{len(die.Faces), die.Faces[0].Outline.count}; got != want {
			t.Errorf("a d%d has %d faces of %d corners, want %v", sides, got[0], got[1], want)
		}
	}
	for _, sides := range []int{6, 8, 10, 12, 20} {
		for i, face := range New(sides).Faces {
			if opposite := New(sides).Faces[sides-1-i]; face.Normal.dot(opposite.Normal) > -0.999 {
				t.Errorf("d%d: %d is not opposite %d", sides, i+1, sides-i)
			}
		}
	}
}

func TestEveryThrowEndsWithTheRollInFrontAndUpright(t *testing.T) {
	for _, sides := range []int{1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 20, 26, 100, 1000} {
		die := New(sides)
		for roll := 1; roll <= sides; roll++ {
			pose, front := Tumble(die.Rest(sides), die.Rest(roll), 1, float64(roll)), 0
			for i, face := range die.Faces {
				if pose.Apply(face.Normal).Z > pose.Apply(die.Faces[front].Normal).Z {
					front = i
				}
			}
			face := die.Faces[front]
			if got := die.Number(front, roll); got != roll || pose.Apply(face.Down).Y < 0.8 ||
				pose.Apply(face.Right).X < 0.8 {
				t.Fatalf("a d%d that rolled %d shows %d, with down at %v", sides, roll, got, pose.Apply(face.Down))
			}
		}
	}
}
