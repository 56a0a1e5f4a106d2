// Package tournament has the screens that print a tournament's pairings.
package tournament

import (
	"cmp"

	"lastone/internal/classbook"
	"lastone/internal/lang"
	"lastone/internal/sheets"
	pairing "lastone/internal/tournament"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

const printID input.ID = "print"

// A Printer prints a whole HTML page.
type Printer interface {
	Print(name, html string)
}

// Services are what these screens use.
type Services struct {
	Shell   *screen.Shell
	Printer Printer
	Classes func() []classbook.Class
}

// draw is what both screens share: the number of rounds, and the printing.
type draw struct {
	screen.Static
	Services
	chosenRounds int // 0 follows the number of entrants
}

func playable(entrants int) bool {
	return entrants >= pairing.FewestEntrants && entrants <= pairing.MostEntrants
}

func rangeText() lang.Text {
	return lang.T("tournament.range").Int("low", pairing.FewestEntrants).Int("high", pairing.MostEntrants)
}

func (d *draw) rounds(entrants int) int {
	entrants = max(entrants, pairing.FewestEntrants)
	return min(cmp.Or(d.chosenRounds, pairing.UsualRounds(entrants)), pairing.MostRounds(entrants))
}

func (d *draw) print(names []string) {
	if !playable(len(names)) {
		d.Shell.Refuse(printID)
		d.Shell.Tell(rangeText())
		return
	}
	d.Printer.Print("lastone-tournament.html", sheets.TournamentPage(names, d.rounds(len(names)), d.Shell.Words))
}

// page has the button that prints. A width of 0 is the usual one.
func (d *draw) page(f *ui.Frame, width float64, names []string, content func(*ui.Column)) {
	layout := screen.Layout{
		Background: ui.Blue, Title: lang.T("tournament.title"), Actions: []ui.Button{d.Shell.BackAction()}, Width: width,
	}
	d.Shell.Page(f, layout, []ui.Button{{ID: printID, Label: lang.T("sheet.print"), Do: func() { d.print(names) }}}, content)
}

// viewRounds has the row that chooses the rounds, and says what they come to.
func (d *draw) viewRounds(f *ui.Frame, column *ui.Column, entrants int) {
	rounds := d.rounds(entrants)
	f.Stepper(column.Next(f.RowHeight()), ui.Stepper{
		ID: "rounds", Label: lang.T("tournament.rounds"), Value: lang.Number(rounds), Adjust: func(by int) {
			d.chosenRounds = 1 + screen.Cycle(rounds-1, by, pairing.MostRounds(max(entrants, pairing.FewestEntrants))-1)
		},
	})
	if !playable(entrants) {
		f.Note(column, rangeText())
		return
	}
	facts := []lang.Text{lang.T("tournament.some-meet"), lang.T("tournament.starts-shared")}
	if rounds == pairing.AllMeet(entrants) {
		facts[0] = lang.T("tournament.all-meet")
	}
	if entrants%2 == 1 {
		facts = append(facts, lang.T("tournament.odd"))
	}
	f.Note(column, lang.Sentences(facts...))
}
