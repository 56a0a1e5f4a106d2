package classes

import (
	"lastone/fonts"
	"lastone/internal/classbook"
	"lastone/internal/gfx/canvas"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/scenes/internal/screen"
)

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
	if len(classes) == 0 {
		c.Width = 0
	}
	l.Shell.Page(f, c, []ui.Button{add}, func(column *ui.Column) {
		if len(classes) == 0 {
			f.TextPanel(column, lang.T("classes.about"), lang.T("classes.how"), lang.T("classes.private"))
		}
		for i, class := range classes {
			l.viewClass(f, column, i+1, class)
		}
	})
}

// viewClass is a way to a class's progress and a way to its list. Its pupils stand in a row, as many as fit.
func (l *list) viewClass(f *ui.Frame, column *ui.Column, number int, class classbook.Class) {
	name, edit := lang.Raw(class.Name), lang.T("classes.edit")
	about := lang.Details(pupilCount(len(class.Pupils)), taskCount(class))
	if tasks := len(class.Assignments); tasks > 0 && f.Wide() {
		about = lang.Details(about, lang.Day(class.Assignments[tasks-1].Date))
	}
	open := ui.Button{
		ID: ui.IDSeries("class-").ID(number), Label: name, Spoken: lang.Phrases(name, about), Default: number == 1,
		Do: func() { l.Shell.Open.Term(class.ID) },
	}
	change := ui.Button{
		ID: ui.IDSeries("edit-").ID(number), Label: edit, Spoken: lang.Labelled(edit, name), Do: func() { l.OpenEditor(class.ID) },
	}
	row := column.Next(f.Pick(108, 98, 90))
	side := row.CutRight(f.LinkWidth(change)+f.Pick(28, 8, 0), column.Gap)
	f.Area(row, open)
	room := f.Row(row, open.ID).Inset(0, f.Pick(10, 8, 6))
	f.Mark(canvas.Next, room.CutRight(14, 6).Centre().Square(18), f.Theme.Accent, canvas.Look{})
	f.Text(room.CutTop(f.Pick(32, 28, 24), 0), name, ui.Type{Size: f.Pick(24, 20, 18), Weight: fonts.Bold, Elides: true})
	f.Text(room.CutTop(22, 4), about, ui.Type{Size: f.Pick(16, 14, 14), Colour: f.Theme.Quiet, Elides: true})
	for _, pupil := range class.Pupils[:min(len(class.Pupils), int(room.W/(room.H+3)))] {
		drawToken(f, room.CutLeft(room.H, 3), pupil)
	}
	f.Link(side, change)
}

func pupilCount(n int) lang.Text { return lang.Labelled(lang.T("classes.pupils"), lang.Number(n)) }

func taskCount(class classbook.Class) lang.Text {
	return lang.Labelled(lang.T("classes.tasks"), lang.Number(len(class.Assignments)))
}
