package sheets

import (
	"strings"

	"lastone/internal/lang"
	"lastone/internal/tournament"
)

// TournamentPage has room for a game's rules, a table of wins, and the pairings. An empty name is left to be written in.
func TournamentPage(names []string, rounds int, words *lang.Language) string {
	title, drawn := lang.T("tournament.title"), tournament.Pair(len(names), rounds)
	return document(words, title, func(p *page) {
		p.text("h1", title)
		p.within(`div class="invented"`, func() {
			for _, prompt := range []lang.Text{
				lang.T("tournament.game-name"), lang.T("tournament.game-start"), lang.T("tournament.game-turn"), {},
				lang.T("tournament.game-end"),
			} {
				p.text(`p class="blank"`, prompt)
			}
		})
		how := lang.T("tournament.how")
		if len(names)%2 == 1 && len(drawn) < tournament.AllMeet(len(names)) {
			how = lang.Sentences(how, lang.T("tournament.how-resting"))
		}
		p.text("p", how)
		p.wins(names)
		// Each two rounds are a block of their own, since Chromium cuts the foot off a grid that nearly fits a page.
		for first := 0; first < len(drawn); first += 2 {
			p.within(`div class="rounds"`, func() {
				for number := first; number < min(first+2, len(drawn)); number++ {
					p.within("article", func() { p.round(number+1, drawn[number], names) })
				}
			})
		}
	})
}

func (p *page) wins(names []string) {
	const rowsInBlock = 18
	heads := []lang.Text{lang.T("sheet.name"), lang.T("tournament.wins")}
	rows := lines(len(names), min(max(lines(len(names), rowsInBlock), 2), 3))
	p.within(`div class="entrants"`, func() {
		for first := 0; first < len(names); first += rows {
			p.table("table", heads, func() {
				for entrant := first; entrant < min(first+rows, len(names)); entrant++ {
					p.within("tr", func() {
						p.entrant(`td class="entrant"`, entrant, names)
						p.write("<td></td>")
					})
				}
			})
		}
	})
}

func (p *page) round(number int, round tournament.Round, names []string) {
	p.text("h2", lang.T("tournament.round").Int("number", number))
	heads := []lang.Text{{}, lang.T("tournament.starter"), lang.T("tournament.second"), lang.T("sheet.won")}
	p.table("table", heads, func() {
		for place, game := range round.Games {
			p.within("tr", func() {
				p.text(`th scope="row"`, lang.Raw(tableLabel(place)))
				p.entrant(`td class="entrant"`, game.Starter, names)
				p.entrant(`td class="entrant"`, game.Second, names)
				p.write("<td></td>")
			})
		}
		if round.Resting != tournament.Nobody {
			p.within("tr", func() {
				p.text(`th scope="row" colspan="2"`, lang.T("tournament.resting"))
				p.entrant(`td class="entrant" colspan="2"`, round.Resting, names)
			})
		}
	})
}

// tableLabel letters the games of a round, since numbers are the entrants'. After Z comes AA.
func tableLabel(place int) string {
	const letters = 26
	return strings.Repeat(string(rune('A'+place%letters)), 1+place/letters)
}

func (p *page) entrant(cell markup, entrant int, names []string) {
	p.within(cell, func() {
		p.text("b", lang.Number(entrant+1))
		p.text("bdi", lang.Raw(names[entrant]))
	})
}
