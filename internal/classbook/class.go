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
	Pupil string // empty if it is nobody in the class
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
