// Package classes holds the screens on which a teacher lists a class, places names and gives it tasks.
package classes

import (
	"time"

	"lastone/internal/classbook"
	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/internal/marking"
	"lastone/internal/ui"
	"lastone/scenes/internal/screen"
)

// The kinds of these screens' bookmarks. None holds a name.
const (
	Kind      screen.Kind = "classes"
	NewKind   screen.Kind = "new-class"
	EditKind  screen.Kind = "edit-class"
	PlaceKind screen.Kind = "place-names"
	GiveKind  screen.Kind = "give-task"
)

// Services are what all of these screens need.
type Services struct {
	Shell     *screen.Shell
	Library   *library.Library
	Marker    *marking.Marker
	PickFiles func(several bool)
	Today     func() time.Time
}

// BookmarkOf is the bookmark of a screen about one class or task.
func BookmarkOf[ID ~uint32](kind screen.Kind, id ID) screen.Bookmark {
	return screen.WithID(kind.Bookmark(), "id", id)
}

// Bookmarked is the class or task of a bookmark.
func Bookmarked[ID ~uint32](b screen.Bookmark) ID { return screen.IDIn[ID](b, "id") }

func (s Services) layout(title lang.Text, actions ...ui.Button) screen.Layout {
	const pageWidth = 1000
	actions = append([]ui.Button{s.Shell.BackAction()}, actions...)
	return screen.Layout{Background: ui.Green, Title: title, Actions: actions, Width: pageWidth}
}

// A page is embedded by each of these screens.
type page struct {
	Services
	revision int
}

// NamesPupils implements screen.Private.
func (*page) NamesPupils() {}

// Update implements screen.Scene.
func (p *page) Update(float64) bool {
	before := p.revision
	p.revision = p.Library.Revision()
	return before != p.revision
}

// A classPage is about one class, and closes if that is deleted.
type classPage struct {
	page
	id classbook.ClassID
}

func (s Services) about(id classbook.ClassID) classPage { return classPage{page{Services: s}, id} }

func (p *classPage) class() classbook.Class {
	class, _ := p.Library.Class(p.id)
	return class
}

func (p *classPage) change(edit func(*classbook.Class)) { p.Library.ChangeClass(p.id, edit) }

// Update implements screen.Scene.
func (p *classPage) Update(elapsed float64) bool {
	if !p.page.Update(elapsed) {
		return false
	}
	if _, kept := p.Library.Class(p.id); !kept {
		p.Shell.Back()
	}
	return true
}

func (p *classPage) titled(title lang.Text, actions ...ui.Button) screen.Layout {
	c := p.layout(title, actions...)
	c.Subtitle, c.SubtitleMayStack = lang.Raw(p.class().Name), true
	return c
}
