package classbook

import (
	"cmp"
	"hash/fnv"
	"math/rand/v2"
	"slices"

	"lastone/internal/classroom"
	"lastone/internal/lang"
)

// A Column is one task in a class's progress.
type Column struct {
	Assignment Assignment
	Task       classroom.Task
	Report     *classroom.Report // nil until it is marked
	Register   Register
}

// Column sets a task's report, which may be nil, beside the class.
func (c Class) Column(task classroom.Task, report *classroom.Report) Column {
	column := Column{Task: task, Report: report}
	column.Assignment, _ = c.Assignment(task.ID)
	if report != nil {
		column.Register = c.Register(report)
	}
	return column
}

// Count is the number of pupils on the list who stand so. A pair is two.
func (c *Column) Count(standing classroom.Standing) (count int) {
	for _, work := range c.Register.Work {
		if work.Standing == standing {
			count++
		}
	}
	return count
}

// Heading is the task's title with its date.
func (c *Column) Heading() lang.Text {
	return lang.Details(c.Task.Heading(), lang.Day(c.Assignment.Date))
}

func (c *Column) isCollected() bool { return c.Register.HandedIn() > 0 }

// A Row is one pupil in a class's progress.
type Row struct {
	Label  lang.Text // the name, or a number while names are hidden
	Cells  []Cell    // for each column
	Latest lang.Text // what the latest moves show; empty until those are marked

	name string
}

// An Order says how rows are sorted.
type Order struct {
	ByTask   bool // and not by name
	Task     classroom.TaskID
	Reversed bool // from Z, or from those who have the rule
}

// A Display is how the teacher wants progress shown.
type Display struct {
	Order       Order
	NamesHidden bool
}

// Progress is a class's pupils by its tasks. While names are hidden, none of its texts holds one.
type Progress struct {
	Class   Class
	Columns []Column // oldest first
	Rows    []Row
	Display Display
}

// NewProgress lays columns side by side. The language sorts the names.
func NewProgress(class Class, columns []Column, display Display, words *lang.Language) *Progress {
	p := &Progress{Class: class, Columns: columns, Display: display}
	names := slices.Clone(class.Pupils)
	if display.NamesHidden {
		slices.SortFunc(names, func(a, b string) int { return cmp.Compare(class.lot(a), class.lot(b)) })
	} else {
		slices.SortFunc(names, words.CompareNames)
	}
	for i, name := range names {
		row := Row{Label: lang.Raw(name), Cells: make([]Cell, len(columns)), name: name}
		if display.NamesHidden {
			row.Label = lang.T("term.pupil").Int("number", i+1)
		}
		p.Rows = append(p.Rows, row)
	}
	for i := range columns {
		p.fill(i)
	}
	for i := range p.Rows {
		p.Rows[i].Latest = p.latest(p.Rows[i].Cells)
	}
	p.sort()
	return p
}

// lot gives a pupil a place that stays from day to day, and that neither the alphabet nor the list tells.
func (c Class) lot(name string) uint64 {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(name)) // a hash takes everything
	return rand.NewPCG(hash.Sum64(), uint64(c.ID)).Uint64()
}

func (p *Progress) sort() {
	order := p.Display.Order
	column := slices.IndexFunc(p.Columns, func(c Column) bool { return order.ByTask && c.Task.ID == order.Task })
	switch {
	case column >= 0:
		slices.SortStableFunc(p.Rows, func(a, b Row) int {
			return cmp.Compare(a.Cells[column].Mark.place(order.Reversed), b.Cells[column].Mark.place(order.Reversed))
		})
	case order.Reversed:
		slices.Reverse(p.Rows)
	}
}

// Summary says how many handed in the latest task that has any work, and who is missing unless names are hidden.
func (p *Progress) Summary() lang.Text {
	if len(p.Columns) == 0 {
		return lang.T("sheet.pupils").N(len(p.Rows))
	}
	shown := &p.Columns[len(p.Columns)-1]
	for i := range slices.Backward(p.Columns) {
		if p.Columns[i].Report == nil {
			return lang.T("term.marking")
		}
		if p.Columns[i].isCollected() {
			shown = &p.Columns[i]
			break
		}
	}
	count := lang.T("term.handed-in").Int("done", shown.Register.HandedIn()).Int("all", shown.Register.Expected).
		With("title", shown.Task.Heading())
	if p.Display.NamesHidden || len(shown.Register.Missing) == 0 || !shown.isCollected() {
		return count
	}
	return lang.Sentences(count, lang.T("term.missing").With("names", lang.Series(lang.Each(shown.Register.Missing, lang.Raw)...)))
}

// HasUnplaced reports whether any report has a name that the teacher has yet to place, or that two may share.
func (p *Progress) HasUnplaced() bool {
	return slices.ContainsFunc(p.Columns, func(c Column) bool { return len(c.Register.Unplaced)+len(c.Register.Doubles) > 0 })
}
