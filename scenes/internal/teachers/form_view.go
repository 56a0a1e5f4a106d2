package teachers

import (
	"lastone/engine"
	"lastone/internal/classroom"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
	"lastone/scenes/internal/tablecontrol"
)

// View implements screen.Scene.
func (form *Form) View(f *ui.Frame) {
	c := form.services.layout(lang.T("teachers.set"))
	c.Width = pageWidth
	label := form.services.either(lang.T("teachers.make"), lang.T("teachers.make-code"))
	finish := ui.Button{ID: "make", Label: label, Do: form.finish}
	form.services.Shell.Page(f, c, []ui.Button{finish}, func(column *ui.Column) {
		screen.HeadingRow(f, column, lang.T("teachers.title"))
		title := column.Next(f.RowHeight())
		right, class := screen.SecondColumn(f, column), title
		if hasClasses := len(form.class.classes) > 0; hasClasses && right == column {
			class = column.Next(f.RowHeight())
		} else if hasClasses {
			class = title.CutRight(right.View.W, 2*column.Gap)
		}
		f.Field(title, 0, ui.Field{
			ID: "title", Label: lang.T("teachers.title"), Editor: &form.title,
			Placeholder: lang.T("teachers.title-example"),
		})
		if len(form.class.classes) > 0 {
			f.Stepper(class, form.class.stepper(lang.T("classes.none")))
		}
		screen.HeadingRow(f, column, lang.T("teachers.sets"))
		form.viewSets(f, column)
		screen.HeadingRow(f, right, lang.T("teachers.what"))
		titles := lang.Each(form.stops, func(number int) lang.Text { return form.captions[number] })
		screen.CardRow(f, right, ui.Button{ID: "stops", Label: lang.T("teachers.choose"), Do: form.OpenStops},
			lang.Labelled(stopCount(len(form.stops)), lang.Details(titles...)))
		screen.CardRow(f, right, ui.Button{ID: "check", Label: lang.T("teachers.check"), Do: form.OpenTopics}, form.check.Name())
		if form.check != classroom.NoCheck {
			tablecontrol.RuleCard(f, form.rules, engine.State{}).DrawIn(f, right, 58)
		}
		// The left column has the room, and a single one keeps these last.
		f.Switch(column.Next(f.RowHeight()), "hints", lang.T("teachers.hints"), !form.hintsOff,
			func(on bool) { form.hintsOff = !on })
		f.Stepper(column.Next(f.RowHeight()), form.languageRow(f))
		column.Join(right)
	})
}

func (form *Form) info() lang.Info {
	return append([]lang.Info{{}}, lang.Supported()...)[form.language]
}

func (form *Form) languageRow(f *ui.Frame) ui.Stepper {
	value := lang.Raw(form.info().Name).Or(lang.T("teachers.language-any"))
	if !f.Fonts.Has(form.info().Name) {
		value = form.info().Title()
	}
	return ui.Stepper{ID: "language", Label: lang.T("teachers.language"), Value: value, Adjust: func(by int) {
		form.language = screen.Cycle(form.language, by, len(lang.Supported()))
	}}
}

// viewSets takes two columns where they fit, so that the whole form is in view.
func (form *Form) viewSets(f *ui.Frame, column *ui.Column) {
	left := *column
	right := &left
	if left.View.W >= 350 {
		right = left.Split(0.48)
	}
	for i, set := range form.sets {
		side := &left
		if 2*i >= len(form.sets) {
			side = right
		}
		screen.OptionRow(f, side, ui.Button{
			ID: input.ID("set-" + set.Word), Label: set.Name, On: form.isSet(set),
			Do: func() { form.use(set) },
		}, lang.Text{})
	}
	column.Join(&left)
	column.Join(right)
}
