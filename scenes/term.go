package scenes

import (
	"lastone/internal/classbook"
	"lastone/scenes/internal/screen"
	"lastone/scenes/internal/term"
)

func (nav *navigator) Term(id classbook.ClassID) { nav.openTerm(id, classbook.Order{}) }

func (nav *navigator) openTerm(id classbook.ClassID, order classbook.Order) {
	services := term.Services{
		Shell: nav.shell, Library: nav.library, Marker: nav.marker, Device: nav.host, OpenWork: nav.PupilWork,
		SetTask: func() { nav.teachers().OpenFormFor(id) },
	}
	nav.privately(term.BookmarkOf(id, order), func() {
		if opened, listed := term.New(services, id, order); listed {
			nav.shell.Push(opened)
		}
	})
}

func (nav *navigator) reopenTerm(b screen.Bookmark) bool {
	id, order := term.Bookmarked(b)
	_, listed := nav.library.Class(id)
	if listed {
		nav.openTerm(id, order)
	}
	return listed
}
