// Package term is the teacher's view of one class over the weeks: pupils by tasks, and the wrong ideas among them.
package term

import (
	"time"

	"lastone/internal/classbook"
	"lastone/internal/classroom"
	"lastone/internal/lang"
	"lastone/scenes/internal/screen"
)

// Kind is the kind of its bookmark.
const Kind screen.Kind = "term"

// Device is the part of the host through which progress leaves.
type Device interface {
	SaveFile(name, text string)
	ListSeparator() rune
	Print(name, html string)
	Today() time.Time
}

// Services are what the screen needs.
type Services struct {
	Shell   *screen.Shell
	Library Store
	Marker  Marker
	Device  Device
	// OpenWork shows the moves of the pupil who has a label in a task's report.
	OpenWork func(task classroom.Task, label string)
	// SetTask opens the form for a task that this class will be given.
	SetTask func()
}

// Screen implements screen.Private.
type Screen struct {
	Services
	book     book
	display  classbook.Display
	progress *classbook.Progress
	ideas    []classbook.SharedIdea
	key      key
	later    int // how many tasks lie after the last one in view
}

// New shows a class's progress, and reports false if there is no such class.
func New(services Services, id classbook.ClassID, order classbook.Order) (*Screen, bool) {
	s := &Screen{Services: services, book: book{library: services.Library, marker: services.Marker}}
	s.display.Order = order
	listed := s.book.read(id, s.Shell.Words)
	s.arrange()
	return s, listed
}

// NamesPupils implements screen.Private.
func (*Screen) NamesPupils() {}

// NamesHidden implements screen.NameHider.
func (s *Screen) NamesHidden() bool { return s.display.NamesHidden }

// Bookmark implements screen.Bookmarker.
func (s *Screen) Bookmark() screen.Bookmark { return BookmarkOf(s.book.class.ID, s.display.Order) }

// BookmarkOf is the bookmark of a class's progress.
func BookmarkOf(id classbook.ClassID, order classbook.Order) screen.Bookmark {
	b := screen.WithID(Kind.Bookmark(), "class", id)
	if order.ByTask {
		b = screen.WithID(b, "sort", order.Task)
	}
	if order.Reversed {
		b = b.With("reversed", "")
	}
	return b
}

// Bookmarked is the inverse of BookmarkOf.
func Bookmarked(b screen.Bookmark) (classbook.ClassID, classbook.Order) {
	order := classbook.Order{ByTask: b.Values.Has("sort"), Task: screen.IDIn[classroom.TaskID](b, "sort"), Reversed: b.Values.Has("reversed")}
	return screen.IDIn[classbook.ClassID](b, "class"), order
}

// Update implements screen.Scene.
func (s *Screen) Update(float64) bool {
	stale := s.book.isStale(s.Shell.Words)
	if !stale && s.book.isWhole() {
		return false
	}
	if stale {
		listed := s.book.read(s.book.class.ID, s.Shell.Words)
		if !listed {
			s.Shell.Close(s)
			return true
		}
	}
	due := s.book.due
	s.book.mark()
	if stale || s.book.due != due {
		s.arrange()
	}
	return true
}

func (s *Screen) arrange() {
	s.display.NamesHidden = s.Library.NamesHidden(s.book.class.ID)
	s.progress = classbook.NewProgress(s.book.class, s.book.columns, s.display, s.Shell.Words)
	s.ideas, s.key = s.progress.Ideas(), keyOf(s.progress.Rows)
}

// sortBy reverses an order that is chosen twice.
func (s *Screen) sortBy(order classbook.Order) {
	order.Reversed = s.display.Order == order
	s.display.Order = order
	s.arrange()
	s.Shell.State().Scroll = 0
	s.Shell.Speak(lang.Labelled(lang.T("term.first"), s.firstLabel()))
}

func (s *Screen) firstLabel() lang.Text {
	if len(s.progress.Rows) == 0 {
		return lang.Text{}
	}
	return s.progress.Rows[0].Label
}

func (s *Screen) isSortedBy(order classbook.Order) bool {
	order.Reversed = s.display.Order.Reversed
	return s.display.Order == order
}
