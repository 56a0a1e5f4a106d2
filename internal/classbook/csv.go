package classbook

import (
	"lastone/internal/classroom"
	"lastone/internal/lang"
)

// CSV is the progress as a table for a spreadsheet: the rows as they are shown, and a column for each task.
func (p *Progress) CSV(words *lang.Language, separator rune) string {
	header := []lang.Text{lang.T("class.column-name")}
	for i := range p.Columns {
		header = append(header, p.Columns[i].Heading())
	}
	table := [][]lang.Text{append(header, lang.T("term.latest"))}
	for _, row := range p.Rows {
		cells := append([]lang.Text{row.Label}, lang.Each(row.Cells, Cell.Text)...)
		table = append(table, append(cells, row.Latest))
	}
	return classroom.Spreadsheet(words, separator, table)
}
