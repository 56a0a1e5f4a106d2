// Package classbook holds a teacher's classes, and says what their reports show over the weeks. It has no clock and
// does no I/O.
package classbook

import (
	"slices"
	"time"

	"lastone/internal/classroom"
)

// A ClassID is drawn at random when a class is made, so that two devices know it for the same one.
type ClassID uint32

// A Class is a list of names, with the tasks that it was set. Its slices are replaced and never edited.
type Class struct {
	ID          ClassID
	Name        string
	Pupils      []string // as the teacher wrote them
	Placings    []Placing
	Assignments []Assignment // oldest first
}

// A Placing is the teacher's word on a name that is not on the list.
type Placing struct {
	Given string
	Pupil string // if it is empty, or has left the list, the name is nobody in the class
	Only  Piece  // the zero value is for every task
}

// A Piece is one pupil's or pair's work on one task. It tells apart two who gave the same name.
type Piece struct {
	Task classroom.TaskID
	Seed uint32
}

// An Assignment gives a task to a class. A task has at most one class.
type Assignment struct {
	Task classroom.TaskID
	Date time.Time // the day, at midnight UTC
	For  []string  // the pupils of a follow-up; empty for all
}

// Assignment returns the class's entry for a task.
func (c Class) Assignment(task classroom.TaskID) (Assignment, bool) {
	place := slices.IndexFunc(c.Assignments, func(a Assignment) bool { return a.Task == task })
	if place < 0 {
		return Assignment{}, false
	}
	return c.Assignments[place], true
}

// Day is the date of a moment in its own zone, as an Assignment holds it.
func Day(moment time.Time) time.Time {
	year, month, day := moment.Date()
	return time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
}

// Assign adds a task, or replaces its entry. Tasks of one day stay in the order of their coming.
func (c *Class) Assign(a Assignment) {
	a.Date = Day(a.Date)
	c.Assignments = slices.Clone(c.Assignments)
	if place := slices.IndexFunc(c.Assignments, func(b Assignment) bool { return b.Task == a.Task }); place >= 0 {
		c.Assignments[place] = a
	} else {
		c.Assignments = append(c.Assignments, a)
	}
	slices.SortStableFunc(c.Assignments, func(a, b Assignment) int { return a.Date.Compare(b.Date) })
}

// Unassign takes a task from the class, with what the teacher said of single pieces of it.
func (c *Class) Unassign(task classroom.TaskID) {
	c.Assignments = without(c.Assignments, func(a Assignment) bool { return a.Task == task })
	c.Placings = without(c.Placings, func(p Placing) bool { return p.Only != Piece{} && p.Only.Task == task })
}

func without[Item any](items []Item, drop func(Item) bool) []Item {
	return append([]Item(nil), slices.DeleteFunc(slices.Clone(items), drop)...)
}
