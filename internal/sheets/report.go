package sheets

import (
	"slices"

	"lastone/internal/classroom"
	"lastone/internal/evidence"
	"lastone/internal/journey"
	"lastone/internal/lang"
)

// ReportPage is a whole page of who stands where, and of every hand-in that needs a word. Notes stand under its title.
func ReportPage(report *classroom.Report, words *lang.Language, notes ...lang.Text) string {
	title := report.Task.Heading()
	return document(words, title, func(p *page) {
		p.within("section", func() {
			p.text(`h1 dir="auto"`, title)
			for _, note := range slices.DeleteFunc(notes, lang.Text.Empty) {
				p.text("p", note)
			}
			p.summary(report)
			for _, standing := range classroom.Standings() {
				p.pupils(report, standing)
			}
			p.findings(report)
			if len(report.Remarks) > 0 {
				p.text("h2", lang.T("sheet.remarks"))
				p.within("ul", func() {
					for _, remark := range report.Remarks {
						p.text("li", remark.Text)
					}
				})
			}
			p.text("p", lang.T("sheet.caution"))
		})
	})
}

func (p *page) summary(report *classroom.Report) {
	facts := []lang.Text{lang.T("sheet.pupils").N(report.Heads())}
	for _, standing := range classroom.Standings() {
		facts = append(facts, lang.Labelled(standing.Name(), lang.Number(report.Count(standing))))
	}
	p.text(`p class="rules"`, lang.Details(facts...))
	var parts []lang.Text
	captions := journey.Captions()
	for i, number := range report.Task.Stops {
		parts = append(parts, lang.T("report.part").N(i+1).With("title", captions[number]))
	}
	p.text("p", lang.Details(append(parts, lang.Labelled(checkLabel(), report.Task.Check.Name()))...))
	p.text("p", lang.Details(lang.Each(
		[]evidence.Grade{evidence.Clean, evidence.WithSlips, evidence.Unsolved, evidence.NotTried},
		func(grade evidence.Grade) lang.Text {
			return lang.T("sheet.legend").With("sign", sign(grade)).With("meaning", classroom.GradeName(grade))
		})...))
}

func checkLabel() lang.Text { return lang.T("sheet.check") }

// sign tells marks apart without colour.
func sign(grade evidence.Grade) lang.Text {
	return lang.Raw(map[evidence.Grade]string{
		evidence.Clean: "●", evidence.WithSlips: "○", evidence.Unsolved: "×", evidence.NotTried: "–",
	}[grade])
}

func (p *page) pupils(report *classroom.Report, standing classroom.Standing) {
	if !slices.ContainsFunc(report.Pupils, func(pupil classroom.Pupil) bool { return pupil.Standing == standing }) {
		return
	}
	heads := []lang.Text{lang.T("class.column-name")}
	for i := range report.Task.Stops {
		heads = append(heads, lang.Number(i+1))
	}
	p.text("h2", standing.Name())
	p.table(`table class="pupils"`, append(heads, checkLabel(), lang.T("class.column-evidence")), func() {
		for _, pupil := range report.Pupils {
			if pupil.Standing == standing {
				right := lang.T("sheet.out-of").Int("right", pupil.Check.Right).Int("all", pupil.Check.Answered)
				p.row(lang.Raw(pupil.Name), append(lang.Each(pupil.Grades, sign), right, pupil.Evidence())...)
			}
		}
	})
}

func (p *page) findings(report *classroom.Report) {
	if groups := report.Groups(); len(groups) > 0 {
		p.text("h2", lang.T("report.ideas-title"))
		p.within("ul", func() {
			for _, group := range groups {
				p.text("li", lang.Labelled(group.IdeaName(), group.NextStep()))
			}
		})
	}
	if slip, found := report.Slip(); found {
		p.text("h2", lang.T("sheet.slip"))
		p.text("p", slip.Text)
	}
	bands := report.Bands()
	if len(bands) == 0 {
		return
	}
	p.text("h2", lang.T("sheet.bands"))
	p.table(`table class="bands"`, lang.Each(bands, func(b classroom.Band) lang.Text {
		if b.Low == b.High {
			return lang.Number(b.Low)
		}
		return lang.T("sheet.band").Int("low", b.Low).Int("high", b.High)
	}), func() {
		p.within("tr", func() {
			for _, b := range bands {
				p.text("td", lang.Details(lang.Percent(b.Share()),
					lang.T("sheet.out-of").Int("right", b.Right).Int("all", b.Turns)))
			}
		})
	})
}
