package classbook

import (
	"slices"

	"lastone/internal/usertext"
)

// Merge returns the class with all that another copy of it adds. Where both have a word on one thing, such as the
// class's name or a task's date, its own stands. Merging the same copy again changes nothing.
func (c Class) Merge(other Class) Class {
	for _, p := range other.Placings {
		_, known := c.Placing(p.Pupil, Piece{})
		if !known && renamed(c, other, p) {
			c.Rename(p.Given, p.Pupil)
		}
	}
	for _, p := range c.Placings {
		if renamed(other, c, p) {
			other.Rename(p.Given, p.Pupil)
		}
	}
	for _, name := range other.Pupils {
		c.Add(name)
	}
	for _, p := range other.Placings {
		if _, placed := c.Placing(p.Given, p.Only); !placed {
			c.Place(p)
		}
	}
	for _, a := range other.Assignments {
		if own, ok := c.Assignment(a.Task); ok {
			a.Date, a.For = own.Date, eitherOf(own.For, a.For)
		}
		c.Assign(a)
	}
	return c
}

// renamed reports whether a placing of the later copy shows that a pupil of the earlier one has a new name there.
func renamed(earlier, later Class, p Placing) bool {
	return p.Only == Piece{} && indexOf(earlier.Pupils, p.Given) >= 0 && indexOf(earlier.Pupils, p.Pupil) < 0 &&
		indexOf(later.Pupils, p.Pupil) >= 0
}

// eitherOf joins two lists of those whom a task is for, of which an empty one is everybody.
func eitherOf(own, other []string) []string {
	if len(own) == 0 || len(other) == 0 {
		return nil
	}
	for _, name := range other {
		if indexOf(own, name) < 0 {
			own = append(slices.Clip(own), name)
		}
	}
	return own
}

// Contradicts reports whether a class, once merged with a copy, has another name than that, or another word on a task
// or a placing. A pupil's new name is no contradiction.
func (c Class) Contradicts(other Class) bool {
	owners := c.owners()
	ownerOf := func(name string) string { return owners[question{name: usertext.Fold(name)}] }
	return c.Name != other.Name ||
		slices.ContainsFunc(other.Assignments, func(a Assignment) bool {
			own, _ := c.Assignment(a.Task)
			return !own.Date.Equal(a.Date)
		}) ||
		slices.ContainsFunc(other.Placings, func(p Placing) bool {
			own, placed := c.Placing(p.Given, p.Only)
			return placed && ownerOf(own.Pupil) != ownerOf(p.Pupil)
		})
}
