package classes

import (
	"cmp"
	"slices"

	"lastone/internal/classbook"
	"lastone/internal/classroom"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/usertext"
	"lastone/scenes/internal/screen"
)

// A query is a name about which the teacher can say whose it is.
type query struct {
	given string
	only  classbook.Piece
	about lang.Text
	row   string // of a piece, its name in the report
}

// placing lists the names that wait for the teacher's word, and those that have had it.
type placing struct {
	classPage
	pending []classroom.Task // whose reports are still to be looked through
	strays  []query          // names that are not on the list
	doubles []query          // pieces of work that share a pupil
}

// OpenPlacing shows the names in a class's reports that are not on its list.
func (s Services) OpenPlacing(id classbook.ClassID) {
	p := &placing{classPage: s.about(id)}
	p.revision = s.Library.Revision()
	p.restart()
	s.Shell.Push(p)
}

func (p *placing) Bookmark() screen.Bookmark { return BookmarkOf(PlaceKind, p.id) }

// TakeList implements ListTaker.
func (p *placing) TakeList(text string) { (&draft{page: p.page, id: p.id}).openWith(text) }

func (p *placing) restart() {
	p.pending, p.strays, p.doubles = nil, nil, nil
	for _, assignment := range p.class().Assignments {
		if task, listed := p.Library.Task(assignment.Task); listed {
			p.pending = append(p.pending, task)
		}
	}
}

func (p *placing) Update(elapsed float64) bool {
	changed := p.classPage.Update(elapsed)
	if changed {
		p.restart()
	}
	for len(p.pending) > 0 {
		report, current := p.Marker.Report(p.pending[0], p.Shell.Words)
		if !current {
			return true
		}
		p.lookThrough(report)
		p.pending, changed = p.pending[1:], true
	}
	return changed
}

func (p *placing) lookThrough(report *classroom.Report) {
	class := p.class()
	register := class.Register(report)
	for _, given := range register.Unplaced {
		if !slices.ContainsFunc(p.strays, func(q query) bool { return usertext.Fold(q.given) == usertext.Fold(given) }) {
			p.strays = append(p.strays, query{given: given, about: report.Task.Heading()})
		}
	}
	for _, double := range register.Doubles {
		for _, claim := range double.Claims {
			if _, placed := class.Placing(claim.Given, claim.Piece()); !placed {
				begun := lang.Date(claim.Work.HandIn.Started.In(p.Today().Location()))
				about := lang.Details(report.Task.Heading(), begun)
				p.doubles = append(p.doubles, query{given: claim.Given, only: claim.Piece(), about: about, row: claim.Work.Name})
			}
		}
	}
}

func (p *placing) placed() (queries []query) {
	class := p.class()
	for _, placing := range class.Placings {
		pupil, _ := class.Listed(placing.Pupil)
		about := lang.Labelled(lang.T("classes.counts-for"), lang.Raw(pupil).Or(lang.T("classes.nobody")))
		if task, listed := p.Library.Task(placing.Only.Task); listed && placing.Only != (classbook.Piece{}) {
			about = lang.Details(about, task.Heading())
		}
		queries = append(queries, query{given: placing.Given, only: placing.Only, about: about})
	}
	return queries
}

func (p *placing) View(f *ui.Frame) {
	c := p.titled(lang.T("classes.place"))
	c.Width = 0
	p.Shell.Page(f, c, nil, func(column *ui.Column) {
		if len(p.pending) > 0 {
			f.Note(column, lang.T("classes.reading"))
			return
		}
		if len(p.strays)+len(p.doubles) == 0 {
			f.Note(column, lang.T("classes.all-placed"))
		}
		section := func(ids ui.IDSeries, queries []query, heading lang.Text) {
			if len(queries) > 0 {
				screen.HeadingRow(f, column, heading)
			}
			for i, q := range queries {
				open := func() { p.Shell.Push(&whose{classPage: p.about(p.id), query: q, names: p.sorted()}) }
				screen.CardRow(f, column, ui.Button{ID: ids.ID(i + 1), Label: lang.Raw(cmp.Or(q.row, q.given)), Do: open}, q.about)
			}
		}
		section("stray-", p.strays, lang.T("classes.strays"))
		section("double-", p.doubles, lang.T("classes.doubles"))
		section("placed-", p.placed(), lang.T("classes.placed"))
	})
}
