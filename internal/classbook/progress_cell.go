package classbook

import (
	"slices"

	"lastone/internal/classroom"
	"lastone/internal/evidence"
	"lastone/internal/lang"
)

// A Mark is what stands where a pupil meets a task: a standing, or the reason why there is none.
type Mark uint8

// The marks that follow the standings.
const (
	NothingIn Mark = Mark(classroom.TooLittle) + 1 + iota
	NotSet         // a follow-up for others
	Unmarked       // the report is not made yet
)

// Marks lists those that a key explains.
func Marks() []Mark {
	var marks []Mark
	for _, standing := range classroom.Standings() {
		marks = append(marks, Mark(standing))
	}
	return append(marks, NothingIn, NotSet)
}

// Name says a mark in words.
func (m Mark) Name() lang.Text {
	switch m {
	case NothingIn:
		return lang.T("term.nothing")
	case NotSet:
		return lang.T("term.not-set")
	case Unmarked:
		return lang.T("term.marking")
	}
	return classroom.Standing(m).Name()
}

// Sign tells marks apart without colour.
func (m Mark) Sign() string { return [...]string{"✓", "~", "!", "?", "–", "·", "…"}[m] }

// place puts those who need help first, or those who have the rule. Marks that tell nothing come last in both.
func (m Mark) place(bestFirst bool) Mark {
	if last := Mark(classroom.NeedsHelp); m <= last && !bestFirst {
		return last - m
	}
	return m
}

// A Cell is one pupil's part in one task.
type Cell struct {
	Mark Mark
	Work *classroom.Pupil // nil unless the mark is a standing
}

// IsPair reports whether the work was done with a partner.
func (c Cell) IsPair() bool { return c.Work != nil && c.Work.HandIn.IsPair() }

// Text says the cell in words. It names nobody.
func (c Cell) Text() lang.Text { return lang.Details(c.Mark.Name(), c.pairText()) }

func (c Cell) pairText() lang.Text {
	if c.IsPair() {
		return lang.T("term.pair")
	}
	return lang.Text{}
}

func (p *Progress) fill(place int) {
	column, missing := &p.Columns[place], map[string]bool{}
	for _, name := range column.Register.Missing {
		missing[name] = true
	}
	for _, row := range p.Rows {
		cell := Cell{Mark: NotSet, Work: column.Register.Work[row.name]}
		switch {
		case column.Report == nil:
			cell.Mark = Unmarked
		case cell.Work != nil:
			cell.Mark = Mark(cell.Work.Standing)
		case missing[row.name]:
			cell.Mark = NothingIn
		}
		row.Cells[place] = cell
	}
}

// LatestWork is the place of the last of some cells that has work, or -1. It does not look past an unmarked one.
func LatestWork(cells []Cell) int {
	for i, cell := range slices.Backward(cells) {
		if cell.Mark == Unmarked {
			break
		}
		if cell.Work != nil {
			return i
		}
	}
	return -1
}

// latest does not count a task against a pupil until somebody has handed it in.
func (p *Progress) latest(cells []Cell) lang.Text {
	last := LatestWork(cells)
	if last < 0 {
		if len(cells) == 0 || slices.ContainsFunc(cells, func(c Cell) bool { return c.Mark == Unmarked }) {
			return lang.Text{}
		}
		return NothingIn.Name()
	}
	now := cells[last]
	shows := now.Work.IdeaName()
	for i := last + 1; i < len(cells); i++ {
		if cells[i].Mark == NothingIn && p.Columns[i].isCollected() {
			return lang.Phrases(NothingIn.Name(), lang.T("term.before").With("idea", shows))
		}
	}
	if stretch := now.Work.Stretch; now.Work.Standing == classroom.HasTheRule && stretch.Answered > 0 && stretch.Right == stretch.Answered {
		shows = lang.T("term.stretch")
	}
	if before := LatestWork(cells[:last]); before >= 0 && isUp(cells[before], now) {
		return lang.Phrases(now.Work.IdeaName(), lang.T("term.up"))
	}
	return lang.Details(shows, now.pairText())
}

// isUp compares only a pupil's own work under one rule, since a partner or an easier rule would explain a rise too.
func isUp(before, now Cell) bool {
	return before.Work.Standing != classroom.TooLittle && now.Work.Standing < before.Work.Standing &&
		!before.IsPair() && !now.IsPair() && evidence.LawOf(before.Work.Rules) == evidence.LawOf(now.Work.Rules)
}
