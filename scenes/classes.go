package scenes

import (
	"strings"

	"lastone/internal/classbook"
	"lastone/internal/classroom"
	"lastone/scenes/internal/classes"
	"lastone/scenes/internal/screen"
)

func (nav *navigator) classes() classes.Services {
	return classes.Services{
		Shell: nav.shell, Library: nav.library, Marker: nav.marker, PickFiles: nav.host.PickFiles, Today: nav.host.Today,
	}
}

func (nav *navigator) Classes() { nav.privately(classes.Kind.Bookmark(), nav.classes().Open) }

func (nav *navigator) newClass() { nav.privately(classes.NewKind.Bookmark(), nav.classes().OpenNew) }

func (nav *navigator) EditClass(id classbook.ClassID) {
	nav.privately(classes.BookmarkOf(classes.EditKind, id), func() { nav.classes().OpenEditor(id) })
}

func (nav *navigator) PlaceNames(id classbook.ClassID) {
	nav.privately(classes.BookmarkOf(classes.PlaceKind, id), func() { nav.classes().OpenPlacing(id) })
}

func (nav *navigator) GiveToClass(task classroom.Task) {
	nav.privately(classes.BookmarkOf(classes.GiveKind, task.ID), func() { nav.classes().OpenGiving(task) })
}

// takesList reports whether a paste or a file is a list for the class's screen that is on top. The game's own codes
// and files are no lists, and go where they always do.
func (nav *navigator) takesList(text string) bool {
	_, takes := nav.shell.Top().(classes.ListTaker)
	return takes && classroom.Sniff(text) == classroom.NoCode && !strings.HasPrefix(strings.TrimSpace(text), "lastone-")
}

func (nav *navigator) takeList(text string) {
	if taker, takes := nav.shell.Top().(classes.ListTaker); takes {
		taker.TakeList(text)
	}
}

func ofBookmarkedClass(open func(*navigator, classbook.ClassID)) opener {
	return func(nav *navigator, b screen.Bookmark) bool {
		class, kept := nav.library.Class(classes.Bookmarked[classbook.ClassID](b))
		if kept {
			open(nav, class.ID)
		}
		return kept
	}
}

func (nav *navigator) reopenGiving(b screen.Bookmark) bool {
	task, listed := nav.library.Task(classes.Bookmarked[classroom.TaskID](b))
	if listed {
		nav.GiveToClass(task)
	}
	return listed
}
