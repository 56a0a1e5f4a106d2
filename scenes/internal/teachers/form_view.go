package teachers

import (
	"lastone/engine"
	"lastone/internal/classroom"
	"lastone/internal/gfx/geom"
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
		form.viewTitleAndClass(f, column)
		right := screen.SecondColumn(f, column)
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

func (form *Form) viewTitleAndClass(f *ui.Frame, column *ui.Column) {
	title := ui.Field{ID: "title", Label: lang.T("teachers.title"), Editor: &form.title, Placeholder: lang.T("teachers.title-example")}
	if len(form.class.classes) == 0 {
		f.Field(column.Next(f.RowHeight()), 0, title)
		return
	}
	const sideBySide = 600
	left := column.Next(f.RowHeight())
	var right geom.Rect
	if left.W >= sideBySide {
		right = left.CutRight(left.W/2-2*column.Gap, 2*column.Gap)
	} else {
		right = column.Next(f.RowHeight())
	}
	f.Field(left, 0, title)
	f.Stepper(right, form.class.stepper(lang.T("classes.none")))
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

func (form *Form) viewSets(f *ui.Frame, column *ui.Column) {
	inPairs(column, len(form.sets), 350, func(side *ui.Column, i int) {
		set := form.sets[i]
		screen.OptionRow(f, side, ui.Button{
			ID: input.ID("set-" + set.Word), Label: set.Name, On: form.isSet(set), Do: func() { form.use(set) },
		}, lang.Text{})
	})
}

// inPairs adds rows two abreast if a column has some width, so that they are all in view.
func inPairs(column *ui.Column, count int, leastWidth float64, add func(side *ui.Column, i int)) {
	if column.View.W < leastWidth {
		for i := range count {
			add(column, i)
		}
		return
	}
	for i := 0; i < count; i += 2 {
		left := *column
		right := left.Split(0.5 - column.Gap/column.View.W)
		add(&left, i)
		if i+1 < count {
			add(right, i+1)
		}
		column.Join(&left)
		column.Join(right)
	}
}
