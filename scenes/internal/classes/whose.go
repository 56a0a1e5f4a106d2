package classes

import (
	"lastone/internal/classbook"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/usertext"
	"lastone/scenes/internal/screen"
)

// whose asks about one name. No pupil is proposed, so a press too many places nothing.
type whose struct {
	classPage
	query query
	names []string
}

func (w *whose) answer(edit func(*classbook.Class)) {
	w.change(edit)
	w.Shell.Back()
}

func (w *whose) place(pupil string) {
	placing := classbook.Placing{Given: w.query.given, Pupil: pupil, Only: w.query.only}
	w.answer(func(class *classbook.Class) { class.Place(placing) })
}

func (w *whose) add() {
	name := usertext.Tidy(w.query.given)
	trouble := faultText(w.class().Faults([]string{name})[0], name)
	if len(w.class().Pupils) >= classbook.MostPupils {
		trouble = tooMany()
	}
	if trouble.Empty() {
		w.answer(func(class *classbook.Class) { class.Add(name) })
	} else {
		w.Shell.Refuse("add")
		w.Shell.Tell(trouble)
	}
}

func (w *whose) View(f *ui.Frame) {
	q, scope := w.query, lang.T("classes.this-work")
	buttons := []ui.Button{{ID: "nobody", Label: lang.T("classes.nobody"), Do: func() { w.place("") }}}
	if q.only == (classbook.Piece{}) {
		scope = lang.T("classes.every-task")
		buttons = append(buttons, ui.Button{ID: "add", Label: lang.T("classes.add-name"), Do: w.add})
	}
	buttons = append(buttons, ui.Button{ID: "later", Label: lang.T("classes.later"), Do: func() {
		w.answer(func(class *classbook.Class) { class.Unplace(q.given, q.only) })
	}})
	c := w.titled(lang.T("classes.title"))
	c.Actions[0].Default = true
	w.Shell.Page(f, c, nil, func(column *ui.Column) {
		f.TextPanel(column, lang.T("classes.whose").Raw("name", q.given), q.about, scope)
		for i, place := range screen.Grid(column, len(buttons), 300, f.RowHeight()) {
			f.Choice(place, buttons[i], lang.Text{})
		}
		viewNames(f, column, w.names, nil, func(place int) { w.place(w.names[place]) })
	})
}
