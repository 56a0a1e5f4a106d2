package library

import (
	"slices"

	"lastone/internal/classbook"
	"lastone/internal/classroom"
)

const classesStem = "classes"

func (l *Library) classesList() *document[listFile] {
	isClass := func(item string) bool {
		_, err := classbook.ParseClass(item)
		return err == nil
	}
	return l.list(listKind{stem: classesStem, word: "class", version: 3, valid: isClass}, "", "")
}

func parseClasses(items []string) (classes []classbook.Class) {
	for _, item := range items {
		if class, err := classbook.ParseClass(item); err == nil {
			classes = append(classes, class)
		}
	}
	return classes
}

// Classes lists the teacher's classes, in the order of their making. Revision follows them too.
func (l *Library) Classes() []classbook.Class {
	return slices.Clone(l.classes.of(l.classesList().value.items, parseClasses))
}

// Class returns one of Classes.
func (l *Library) Class(id classbook.ClassID) (classbook.Class, bool) {
	return first(l.Classes(), func(c classbook.Class) bool { return c.ID == id })
}

// ClassOf returns the class that was set a task.
func (l *Library) ClassOf(task classroom.TaskID) (classbook.Class, bool) {
	return first(l.Classes(), func(c classbook.Class) bool {
		_, assigned := c.Assignment(task)
		return assigned
	})
}

// changeClasses edits the classes as the file has them at the time of writing, so that two windows can share a class.
func (l *Library) changeClasses(edit func([]classbook.Class) []classbook.Class) {
	change(l, l.classesList(), func(file *listFile) {
		classes := edit(parseClasses(file.items))
		file.items = make([]string, len(classes))
		for i, class := range classes {
			file.items[i] = class.Text()
		}
	})
}

func placeOfClass(classes []classbook.Class, id classbook.ClassID) int {
	return slices.IndexFunc(classes, func(c classbook.Class) bool { return c.ID == id })
}

// MergeClass adds a class, or adds to the one of its ID whatever that lacks. A task of another class stays there.
func (l *Library) MergeClass(class classbook.Class) {
	l.changeClasses(func(classes []classbook.Class) []classbook.Class {
		incoming := class
		for _, other := range classes {
			for _, a := range other.Assignments {
				if other.ID != class.ID {
					incoming.Unassign(a.Task)
				}
			}
		}
		place := placeOfClass(classes, class.ID)
		if place < 0 {
			return append(classes, classbook.Class{ID: class.ID, Name: class.Name}.Merge(incoming))
		}
		classes[place] = classes[place].Merge(incoming)
		return classes
	})
}

// ChangeClass edits a class, if it is still there. The edit may be run several times, and off the game loop.
func (l *Library) ChangeClass(id classbook.ClassID, edit func(*classbook.Class)) {
	l.changeClasses(func(classes []classbook.Class) []classbook.Class {
		if place := placeOfClass(classes, id); place >= 0 {
			edit(&classes[place])
		}
		return classes
	})
}

// DeleteClass removes a class's list for good. Its tasks stay, with their dates and reports.
func (l *Library) DeleteClass(id classbook.ClassID) {
	class, _ := l.Class(id)
	change(l, l.datesList(), func(dates *listFile) {
		for _, a := range class.Assignments {
			putDate(dates, a.Task, a.Date)
		}
	})
	l.changeClasses(func(classes []classbook.Class) []classbook.Class {
		return slices.DeleteFunc(classes, func(c classbook.Class) bool { return c.ID == id })
	})
}

// Assign gives a task to a class, and takes it from any other.
func (l *Library) Assign(id classbook.ClassID, assignment classbook.Assignment) {
	l.changeClasses(func(classes []classbook.Class) []classbook.Class {
		if placeOfClass(classes, id) < 0 {
			return classes
		}
		for i := range classes {
			if classes[i].ID == id {
				classes[i].Assign(assignment)
			} else {
				classes[i].Unassign(assignment.Task)
			}
		}
		return classes
	})
}

// Unassign takes a task from its class.
func (l *Library) Unassign(task classroom.TaskID) {
	l.changeClasses(func(classes []classbook.Class) []classbook.Class {
		for i := range classes {
			classes[i].Unassign(task)
		}
		return classes
	})
}
