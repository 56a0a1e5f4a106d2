package classes

import (
	"slices"

	"lastone/internal/classbook"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/usertext"
	"lastone/scenes/internal/screen"
)

// An editor changes one class. Each change is kept at once.
type editor struct{ classPage }

// OpenEditor shows a class's list.
func (s Services) OpenEditor(id classbook.ClassID) { s.Shell.Push(&editor{s.about(id)}) }

func (e *editor) Bookmark() screen.Bookmark { return BookmarkOf(EditKind, e.id) }

func (e *editor) newcomers() *draft { return &draft{page: e.page, id: e.id} }

// TakeList implements ListTaker.
func (e *editor) TakeList(text string) { e.newcomers().openWith(text) }

func (e *editor) rename() {
	prompt := &screen.Prompt{
		Shell: e.Shell, Title: lang.T("classes.name"), Label: lang.T("classes.name"), Editor: ui.Editor{Limit: classbook.NameLength},
		Accept: func(text string) lang.Text {
			name := usertext.Tidy(text)
			trouble := e.nameTrouble(e.id, name)
			if trouble.Empty() {
				e.change(func(class *classbook.Class) { class.Name = name })
			}
			return trouble
		},
	}
	prompt.Editor.Set(e.class().Name)
	e.Shell.Push(prompt)
}

func (e *editor) editPupil(names []string, place int) {
	old := names[place]
	p := &namePage{
		page: e.page, note: lang.T("classes.work-stays"),
		rename: func(name string) { e.change(func(class *classbook.Class) { class.Rename(old, name) }) },
		remove: func() {
			e.change(func(class *classbook.Class) { class.Remove(old) })
			e.Shell.Tell(lang.T("players.removed").Raw("name", old))
		},
	}
	p.open(names, place)
}

func (e *editor) askToDelete() {
	e.Shell.Push(&screen.Question{
		Shell: e.Shell, Title: lang.T("classes.delete-title"), Verb: lang.T("classes.delete"),
		Text: lang.T("classes.delete-text").Raw("name", e.class().Name),
		Agreed: func() {
			e.Library.DeleteClass(e.id)
			e.Shell.Back()
		},
	})
}

// sorted is the list in the language's order, for finding a name.
func (p *classPage) sorted() []string {
	return slices.SortedStableFunc(slices.Values(p.class().Pupils), p.Shell.Words.CompareNames)
}

func (e *editor) View(f *ui.Frame) {
	class := e.class()
	c := e.titled(lang.T("classes.class"),
		ui.Button{ID: "rename", Label: lang.T("classes.name"), Do: e.rename},
		ui.Button{ID: "delete", Label: lang.T("classes.delete"), Do: e.askToDelete})
	e.Shell.Page(f, c, nil, func(column *ui.Column) {
		f.ButtonRows(column, []ui.Button{
			{ID: "add", Label: lang.T("classes.add"), Default: true, Do: func() { e.newcomers().open() }},
			{ID: "place", Label: lang.T("classes.place"), Do: func() { e.OpenPlacing(e.id) }},
			{ID: "tasks", Label: taskCount(class), Do: func() { e.Shell.Push(&taskPicker{e.about(e.id)}) }},
		})
		screen.HeadingRow(f, column, lang.Details(pupilCount(len(class.Pupils)), lang.T("classes.choose")))
		viewNames(f, column, class.Pupils, nil, func(place int) { e.editPupil(class.Pupils, place) })
	})
}

// nameTrouble says why a class cannot have a name, if it cannot.
func (s Services) nameTrouble(id classbook.ClassID, name string) lang.Text {
	if usertext.Fold(name) == "" {
		return lang.T("classes.name-empty")
	}
	for _, other := range s.Library.Classes() {
		if other.ID != id && usertext.Fold(other.Name) == usertext.Fold(name) {
			return lang.T("classes.name-taken").Raw("name", other.Name)
		}
	}
	return lang.Text{}
}
