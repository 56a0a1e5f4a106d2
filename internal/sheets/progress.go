package sheets

import (
	_ "embed"

	"lastone/internal/classbook"
	"lastone/internal/classroom"
	"lastone/internal/lang"
)

//go:embed progress.css
var progressStyle string

const (
	mostTitledTasks = 4  // that leave room for their titles, and for the latest moves beside them
	tasksOnASide    = 30 // as numbered columns
	pairSign        = "²"
)

// ProgressPage is a class's pupils by its tasks. A few tasks take one side. More are numbered, and a list of them and
// the pupils' latest moves follow on sides of their own.
func ProgressPage(progress *classbook.Progress, words *lang.Language) string {
	title, count := lang.Raw(progress.Class.Name), len(progress.Columns)
	return document(words, title, func(p *page) {
		p.write("<style>" + markup(progressStyle) + "</style>")
		side := func(content func()) {
			p.within("section", func() {
				p.text(`h1 dir="auto"`, title)
				content()
			})
		}
		if count <= mostTitledTasks {
			side(func() {
				p.latestMoves(progress, count)
				p.marksKey()
			})
			return
		}
		for first := 0; first < count; first += tasksOnASide {
			side(func() { p.numberedMarks(progress, first, min(first+tasksOnASide, count)) })
		}
		side(func() { p.taskList(progress) })
		side(func() { p.latestMoves(progress, 0) })
	})
}

func cellSign(cell classbook.Cell) lang.Text {
	if cell.IsPair() {
		return lang.Raw(cell.Mark.Sign() + pairSign)
	}
	return lang.Raw(cell.Mark.Sign())
}

// latestMoves has the marks of the first tasks too, under their titles.
func (p *page) latestMoves(progress *classbook.Progress, tasks int) {
	p.text(`p class="key"`, progress.Summary())
	heads := []lang.Text{lang.T("class.column-name")}
	for i := range tasks {
		heads = append(heads, progress.Columns[i].Heading())
	}
	p.table(`table class="progress worded"`, append(heads, lang.T("term.latest")), func() {
		for _, row := range progress.Rows {
			p.row(row.Label, append(lang.Each(row.Cells[:tasks], cellSign), row.Latest)...)
		}
	})
}

func (p *page) numberedMarks(progress *classbook.Progress, first, end int) {
	heads := []lang.Text{lang.T("class.column-name")}
	for i := first; i < end; i++ {
		heads = append(heads, lang.Number(i+1))
	}
	p.table(`table class="progress"`, heads, func() {
		for _, row := range progress.Rows {
			p.row(row.Label, lang.Each(row.Cells[first:end], cellSign)...)
		}
	})
	p.marksKey()
}

func (p *page) taskList(progress *classbook.Progress) {
	heads := []lang.Text{lang.T("class.column-task")}
	for _, standing := range classroom.Standings() {
		heads = append(heads, standing.Name())
	}
	p.table(`table class="progress wide"`, append(heads, classbook.NothingIn.Name()), func() {
		for i := range progress.Columns {
			column := &progress.Columns[i]
			counts := lang.Each(classroom.Standings(), func(s classroom.Standing) lang.Text { return lang.Number(column.Count(s)) })
			label := lang.Details(lang.Number(i+1), lang.Day(column.Assignment.Date), column.Task.Heading())
			p.row(label, append(counts, lang.Number(len(column.Register.Missing)))...)
		}
	})
}

func (p *page) marksKey() {
	entry := func(sign, meaning lang.Text) lang.Text {
		return lang.T("sheet.legend").With("sign", sign).With("meaning", meaning)
	}
	entries := lang.Each(classbook.Marks(), func(mark classbook.Mark) lang.Text { return entry(lang.Raw(mark.Sign()), mark.Name()) })
	p.text(`p class="key"`, lang.Series(append(entries, entry(lang.Raw(pairSign), lang.T("term.pair")))...))
	p.text(`p class="key"`, lang.T("sheet.caution"))
}
