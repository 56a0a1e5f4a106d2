package classroom

import (
	"encoding/csv"
	"strings"

	"lastone/internal/lang"
	"lastone/internal/usertext"
)

// CSV is the report as a table for a spreadsheet.
func (r *Report) CSV(words *lang.Language, separator rune) string { return CSV(words, separator, r) }

// CSV is one Spreadsheet of several reports: a row for each pupil, and then for each remark.
func CSV(words *lang.Language, separator rune, reports ...*Report) string {
	header := []lang.Text{
		lang.T("class.column-task"), lang.T("class.column-name"), lang.T("class.column-standing"),
		lang.T("class.column-evidence"), lang.T("class.column-right"),
		lang.T("class.column-answered"),
	}
	columns := map[int]int{} // by the stop's number
	for _, r := range reports {
		for _, stop := range r.Task.Stops {
			if columns[stop] == 0 {
				columns[stop] = len(header)
				header = append(header, lang.T("class.column-stop").Int("number", stop))
			}
		}
	}
	remarkColumn := len(header)
	header = append(header, lang.T("class.column-remark"), lang.T("class.column-idea"), lang.T("class.column-next"),
		lang.T("class.column-rule"), lang.T("class.column-stretch-right"), lang.T("class.column-stretch-answered"),
		lang.T("class.column-tries"))
	rows := [][]lang.Text{header}
	for _, r := range reports {
		for _, p := range r.Pupils {
			row := make([]lang.Text, len(header))
			copy(row, []lang.Text{
				r.Task.Heading(), lang.Raw(p.Name), p.Standing.Name(), p.Evidence(), lang.Number(p.Check.Right),
				lang.Number(p.Check.Answered),
			})
			for i, grade := range p.Grades {
				row[columns[r.Task.Stops[i]]] = GradeName(grade)
			}
			copy(row[remarkColumn+1:], []lang.Text{
				p.IdeaName(), p.NextStep(), p.RuleText(), lang.Number(p.Stretch.Right), lang.Number(p.Stretch.Answered),
				p.LaterTries(),
			})
			rows = append(rows, row)
		}
		for _, remark := range r.Remarks {
			row := make([]lang.Text, len(header))
			row[0], row[remarkColumn] = r.Task.Heading(), remark.Text
			rows = append(rows, row)
		}
	}
	return Spreadsheet(words, separator, rows)
}

// Spreadsheet writes rows so that every cell stays text. It begins with a byte order mark, without which Excel
// misreads names. The separator is a comma or a semicolon.
func Spreadsheet(words *lang.Language, separator rune, rows [][]lang.Text) string {
	var text strings.Builder
	text.WriteRune('\ufeff')
	table := csv.NewWriter(&text)
	table.Comma, table.UseCRLF = separator, true
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = asText(words.Say(cell), ";")
			if separator != ',' {
				cells[i] = asText(cells[i], ",")
			}
		}
		_ = table.Write(cells) // a Builder takes everything
	}
	table.Flush()
	return text.String()
}

// asText puts an apostrophe before what a spreadsheet would run as a formula. To one that expects another
// separator than the file's, each part of a cell begins a cell.
func asText(cell, separator string) string {
	parts := strings.Split(cell, separator)
	for i, part := range parts {
		if strings.IndexAny(strings.TrimLeft(usertext.Narrow(part), `"`), "=+-@") == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, separator)
}
