// Package classes holds the screens on which a teacher lists a class, places names and gives it tasks.
package classes

import (
	"strconv"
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
	return kind.Bookmark().With("id", strconv.FormatUint(uint64(id), 16))
}

// Bookmarked is the class or task of a bookmark.
func Bookmarked[ID ~uint32](b screen.Bookmark) ID {
	id, _ := strconv.ParseUint(b.Values.Get("id"), 16, 32)
	return ID(id)
}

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
	if _, kept := p.Library.Class(p.id); !kept {
		p.Shell.Back()
	}
	return p.page.Update(elapsed)
}

func (p *classPage) titled(title lang.Text, actions ...ui.Button) screen.Layout {
	c := p.layout(title, actions...)
	c.Subtitle, c.SubtitleMayStack = lang.Raw(p.class().Name), true
	return c
}

// list is the first of these screens.
type list struct{ page }

// Open shows the classes.
func (s Services) Open() { s.Shell.Push(&list{page{Services: s}}) }

func (*list) Bookmark() screen.Bookmark { return Kind.Bookmark() }

// TakeList implements ListTaker.
func (l *list) TakeList(text string) { l.newDraft().openWith(text) }

func (l *list) View(f *ui.Frame) {
	classes := l.Library.Classes()
	add := ui.Button{ID: "new-class", Label: lang.T("classes.new"), Default: len(classes) == 0, Do: l.OpenNew}
	c := l.layout(lang.T("classes.title"))
	c.Width = 0
	l.Shell.Page(f, c, []ui.Button{add}, func(column *ui.Column) {
		if len(classes) == 0 {
			f.TextPanel(column, lang.T("classes.about"), lang.T("classes.how"), lang.T("classes.private"))
		}
		for i, class := range classes {
			name, edit := lang.Raw(class.Name), lang.T("classes.edit")
			about := lang.Details(pupilCount(len(class.Pupils)), taskCount(class))
			screen.EntryRow(f, column, ui.Button{
				ID: ui.IDSeries("class-").ID(i + 1), Label: name, Spoken: lang.Phrases(name, about), Default: i == 0,
				Do: func() { l.Shell.Open.Term(class.ID) },
			}, about, ui.Button{
				ID: ui.IDSeries("edit-").ID(i + 1), Label: edit, Spoken: lang.Labelled(edit, name),
				Do: func() { l.OpenEditor(class.ID) },
			})
		}
	})
}

func pupilCount(n int) lang.Text { return lang.Labelled(lang.T("classes.pupils"), lang.Number(n)) }

func taskCount(class classbook.Class) lang.Text {
	return lang.Labelled(lang.T("classes.tasks"), lang.Number(len(class.Assignments)))
}
