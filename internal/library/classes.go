package library

import (
	"lastone/internal/classbook"
	"lastone/internal/classroom"
)

// Classes lists the teacher's classes, in the order of their making. Revision follows them too.
func (l *Library) Classes() []classbook.Class { return nil }

// Class returns one of Classes.
func (l *Library) Class(classbook.ClassID) (classbook.Class, bool) { return classbook.Class{}, false }

// ClassOf returns the class that was set a task.
func (l *Library) ClassOf(classroom.TaskID) (classbook.Class, bool) { return classbook.Class{}, false }

// MergeClass adds a class, or adds to the one of its ID whatever that lacks.
func (l *Library) MergeClass(classbook.Class) {}

// Assign gives a task to a class, and takes it from any other.
func (l *Library) Assign(classbook.ClassID, classbook.Assignment) {}
