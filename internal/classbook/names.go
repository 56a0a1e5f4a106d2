package classbook

import (
	"slices"

	"lastone/internal/usertext"
)

func same(a, b string) bool { return a == b || usertext.Fold(a) == usertext.Fold(b) }

func indexOf(names []string, name string) int {
	key := usertext.Fold(name)
	return slices.IndexFunc(names, func(other string) bool { return usertext.Fold(other) == key })
}

// Listed returns a name as the list writes it.
func (c Class) Listed(name string) (string, bool) {
	place := indexOf(c.Pupils, name)
	if place < 0 {
		return "", false
	}
	return c.Pupils[place], true
}

// Placing returns the teacher's word on a name, for one piece of work or with the zero Piece for all.
func (c Class) Placing(given string, only Piece) (Placing, bool) {
	place := slices.IndexFunc(c.Placings, Placing{Given: given, Only: only}.rivals)
	if place < 0 {
		return Placing{}, false
	}
	return c.Placings[place], true
}

// rivals reports whether two placings answer the same question.
func (p Placing) rivals(other Placing) bool {
	return p.Only == other.Only && same(p.Given, other.Given)
}

// Add lists a pupil, unless the list has the name. Work under that name is theirs from now on.
func (c *Class) Add(name string) {
	if indexOf(c.Pupils, name) < 0 {
		c.Pupils = append(slices.Clip(c.Pupils), name)
		c.Unplace(name, Piece{})
	}
}

// Remove takes a pupil off the list. Their work stays in the reports, and is theirs again if they are added again.
func (c *Class) Remove(name string) {
	if listed, ok := c.Listed(name); ok {
		c.Pupils = without(c.Pupils, func(pupil string) bool { return pupil == listed })
		c.Place(Placing{Given: listed})
	}
}

// Rename changes how a pupil is listed, and places the old name on them. It does nothing if another has the new one.
func (c *Class) Rename(old, name string) {
	place, taken := indexOf(c.Pupils, old), indexOf(c.Pupils, name)
	if place < 0 || taken >= 0 && taken != place {
		return
	}
	old = c.Pupils[place]
	c.Pupils = slices.Clone(c.Pupils)
	c.Pupils[place] = name
	c.repoint(old, name)
	c.Unplace(name, Piece{})
	c.Place(Placing{Given: old, Pupil: name})
}

// repoint has the placings and follow-ups of one name go to another.
func (c *Class) repoint(old, name string) {
	c.Placings, c.Assignments = slices.Clone(c.Placings), slices.Clone(c.Assignments)
	for i, p := range c.Placings {
		if same(p.Pupil, old) {
			c.Placings[i].Pupil = name
		}
	}
	for i, a := range c.Assignments {
		if place := indexOf(a.For, old); place >= 0 {
			c.Assignments[i].For = slices.Clone(a.For)
			c.Assignments[i].For[place] = name
		}
	}
}

// Place says whose a name is, in place of what was said before. A listed name can be placed only for one piece.
func (c *Class) Place(p Placing) {
	if p.Only == (Piece{}) && indexOf(c.Pupils, p.Given) >= 0 {
		return
	}
	c.Placings = slices.Clone(c.Placings)
	if place := slices.IndexFunc(c.Placings, p.rivals); place >= 0 {
		c.Placings[place] = p
	} else {
		c.Placings = append(c.Placings, p)
	}
}

// Unplace takes back the teacher's word on a name.
func (c *Class) Unplace(given string, only Piece) {
	c.Placings = without(c.Placings, Placing{Given: given, Only: only}.rivals)
}
