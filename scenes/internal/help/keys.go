package help

import (
	"strings"

	"lastone/fonts"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

type keyRow struct{ keys, meaning lang.Text }

func keyRows(f *ui.Frame) []keyRow {
	var rows []keyRow
	if f.Shortcuts {
		digits := lang.T("help.digits").Raw("first", f.KeyCap(input.Take(1))).Raw("last", f.KeyCap(input.Take(9)))
		rows = append(rows, keyRow{digits, lang.T("help.take")})
	}
	arrows := strings.Join([]string{
		f.KeyCap(input.Left), f.KeyCap(input.Right), f.KeyCap(input.Up), f.KeyCap(input.Down),
	}, " ")
	rows = append(rows, keyRow{lang.Raw(arrows), lang.T("help.choose")}, keyRow{
		lang.Raw(input.KeyTab.Cap()), lang.T("help.tab"),
	})
	for _, command := range f.Commands() {
		if command.Takes() == 0 && !command.Repeats() && f.KeyCap(command) != "" {
			rows = append(rows, keyRow{f.Keys.Caps(command), command.Meaning()})
		}
	}
	return rows
}

func drawKeys(f *ui.Frame, column *ui.Column) {
	const rowHeight = 38
	rows, columns := keyRows(f), 1
	if column.View.W > 600 {
		columns = 2
	}
	lines := geom.Rows(len(rows), columns)
	room := f.Row(column.Next(float64(lines)*rowHeight+20), "keys").Inset(0, 10)
	var keyRoom [2]float64 // in each column
	for i, row := range rows {
		keyRoom[i/lines] = max(keyRoom[i/lines], f.CapWidth(f.Words.Written(row.keys)))
	}
	for i, row := range rows {
		cell := room.Cell(i%lines*columns+i/lines, columns, lines, 0)
		f.Speak(ui.RoleText, cell, lang.Labelled(row.keys, row.meaning))
		f.DrawCap(cell.CutLeft(keyRoom[i/lines], 10), f.Words.Written(row.keys), false)
		f.Label(cell, row.meaning, ui.Type{Size: 16, Weight: fonts.Medium, Elides: true})
	}
}
