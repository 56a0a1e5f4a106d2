package classes

import (
	"slices"
	"strings"

	"lastone/internal/classbook"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/usertext"
	"lastone/scenes/internal/screen"
)

func (d *draft) View(f *ui.Frame) {
	c := d.layout(lang.T("classes.add"), ui.Button{ID: "file", Label: lang.T("players.open"), Do: func() { d.PickFiles(false) }})
	if d.isNew {
		c.Title = lang.T("classes.new")
	}
	keep := ui.Button{ID: "keep", Label: lang.T("classes.keep"), Do: d.keep}
	if len(d.names) == 0 || strings.TrimSpace(d.typed.Text()) != "" {
		keep.Label = lang.T("classes.show")
	}
	d.Shell.Page(f, c, []ui.Button{keep}, func(column *ui.Column) {
		d.viewFields(f, column)
		_, fault := d.firstFault()
		if trouble := d.trouble.Or(fault); !trouble.Empty() {
			screen.WarningRow(f, column, trouble)
		}
		if slices.Contains(d.faults, classbook.Repeated) {
			f.Choice(column.Next(f.RowHeight()), ui.Button{ID: "once", Label: lang.T("classes.once"), Do: d.dropRepeats}, lang.Text{})
		}
		if len(d.names) == 0 {
			f.Note(column, lang.T("classes.how"), lang.T("classes.private"))
			return
		}
		if d.readings != nil {
			d.viewReading(f, column)
		}
		screen.HeadingRow(f, column, lang.Details(d.count(), lang.T("classes.choose")))
		viewNames(f, column, d.names, d.faults, d.edit)
	})
}

func (d *draft) viewFields(f *ui.Frame, column *ui.Column) {
	fields := []ui.Field{{ID: "names", Label: lang.T("classes.paste"), Editor: &d.typed, Do: d.readTyped}}
	width := column.View.W
	if d.isNew {
		fields, width = slices.Insert(fields, 0, ui.Field{ID: "class-name", Label: lang.T("classes.name"), Editor: &d.title}), 360
	}
	for i, place := range screen.Grid(column, len(fields), width, f.RowHeight()) {
		fields[i].Placeholder = fields[i].Label
		f.Field(place, 0, fields[i])
	}
}

// viewReading says what was made of the last paste, and offers the other ways to take it.
func (d *draft) viewReading(f *ui.Frame, column *ui.Column) {
	reading := d.readings[d.reading]
	if len(d.readings) > 1 {
		value := lang.T("classes.every-column")
		if reading.Column > 0 {
			value = lang.Number(reading.Column)
		}
		screen.WarningRow(f, column, lang.T("classes.columns"))
		f.Stepper(column.Next(f.RowHeight()), ui.Stepper{ID: "column", Label: lang.T("classes.column"), Value: value, Adjust: d.stepReading})
	}
	if len(reading.LeftOut) > 0 {
		const longest = 80
		leftOut := lang.Raw(usertext.Shorten(strings.Join(reading.LeftOut, ", "), longest))
		about := lang.Labelled(lang.T("classes.left-out"), leftOut)
		restore := ui.Button{ID: "restore", Label: lang.T("classes.restore"), Do: d.restoreLeftOut}
		row := column.Next(ui.Target)
		side := row.CutRight(min(f.LinkWidth(restore)+16, row.W/2), column.Gap)
		f.Speak(ui.RoleText, row, about)
		f.Text(row, about, ui.Type{Size: f.Pick(17, 15, 14), Elides: true})
		f.Link(side, restore)
	}
}
