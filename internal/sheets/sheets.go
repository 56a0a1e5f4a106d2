package sheets

import (
	"slices"

	"lastone/engine"
	"lastone/internal/games"
	"lastone/internal/games/game"
	"lastone/internal/lang"
)

// A Kind is one of the sheets. Its value names its file.
type Kind string

// The sheets.
const (
	Board  Kind = "board"
	Table  Kind = "table"
	Ticket Kind = "ticket"
)

// Kinds lists the sheets in the order of a lesson.
func Kinds() []Kind { return []Kind{Board, Table, Ticket} }

// Name is its title.
func (k Kind) Name() lang.Text {
	return map[Kind]lang.Text{
		Board: lang.T("sheet.board"), Table: lang.T("sheet.table"), Ticket: lang.T("sheet.ticket"),
	}[k]
}

// Short names it where there is little room.
func (k Kind) Short() lang.Text {
	if k == Table {
		return lang.T("sheet.table-short")
	}
	return k.Name()
}

// About says what is printed.
func (k Kind) About() lang.Text {
	return map[Kind]lang.Text{
		Board:  lang.T("sheet.board-about"),
		Table:  lang.T("sheet.table-about"),
		Ticket: lang.T("sheet.ticket-about"),
	}[k]
}

// Sheet is a whole page for valid rules of a game that has Paper.
func Sheet(kind Kind, rules engine.Rules, words *lang.Language) string {
	g := games.Of(rules.Game)
	paper, title := g.Paper(rules), lang.Labelled(g.Title, kind.Name())
	return document(words, title, func(p *page) {
		side := func(note markup, text lang.Text, content func()) {
			p.within("section", func() {
				p.within("header", func() {
					p.text("h1", title)
					p.text(note, text)
				})
				p.text(`p class="rules"`, lang.Sentences(paper.Rules...))
				content()
			})
		}
		forPupil := func(content func()) { side(`p class="blank"`, lang.T("sheet.name"), content) }
		forTeacher := func(content func()) { side(`p class="stamp"`, lang.T("sheet.answers"), content) }
		switch kind {
		case Board:
			forPupil(func() { p.board(paper.Board) })
		case Table:
			forPupil(func() { p.grid(paper.Table.How, paper.Table, false) })
			forTeacher(func() { p.grid(paper.Table.Key, paper.Table, true) })
		case Ticket:
			forPupil(func() { p.questions(paper.Ticket, false) })
			forTeacher(func() { p.questions(paper.Ticket, true) })
		}
	})
}

// The measures of a board, which print.css has room for on the narrower paper and on the shorter.
const (
	piecesInLine = 15
	linesOnPage  = 17
	mostGames    = 6
	placesInLine = 20
	logRows      = 22
)

func lines(count, inLine int) int { return (count + inLine - 1) / inLine }

func (p *page) board(board game.PaperBoard) {
	p.text("p", board.How)
	if board.Log != nil {
		p.itemRows(board.ItemRows)
		p.table(`table class="log"`, board.Log, func() {
			for round := range logRows - lines(board.ItemRows[0].Count, placesInLine) {
				p.row(lang.Number(round+1), make([]lang.Text, len(board.Log)-1)...)
			}
		})
		return
	}
	height := 1 // for its heading
	for _, row := range board.ItemRows {
		height += lines(row.Count, piecesInLine)
	}
	for number := range min(max(linesOnPage/height, 1), mostGames) {
		p.within(`div class="game"`, func() {
			p.within("header", func() {
				p.text("h2", lang.T("sheet.game").N(number+1))
				p.text(`p class="blank"`, lang.T("sheet.started"))
				p.text(`p class="blank"`, lang.T("sheet.won"))
			})
			p.itemRows(board.ItemRows)
		})
	}
}

func (p *page) itemRows(itemRows []game.ItemRow) {
	p.within(`div class="item-rows"`, func() {
		for _, row := range itemRows {
			p.within(`div class="item-row"`, func() {
				if !row.Label.Empty() {
					p.text("b", row.Label)
				}
				if row.Numbered {
					p.within(`div class="track"`, func() {
						for place := range row.Count {
							p.text("span", lang.Number(place+1))
						}
					})
					return
				}
				p.within(`div class="pieces"`, func() {
					for range row.Count {
						p.write("<i></i>")
					}
				})
			})
		}
	})
}

// grid sets a long, narrow table in blocks side by side, so that it stays on one page.
func (p *page) grid(intro lang.Text, grid game.Grid, answered bool) {
	const rowsInBlock, roomyRows = 22, 12
	p.text("p", intro)
	blocks, tag := 1, markup("table")
	switch {
	case len(grid.Heads) == 2:
		blocks = max(lines(len(grid.Rows), rowsInBlock), 2)
	case len(grid.Rows) <= roomyRows:
		tag = `table class="roomy"`
	default:
		tag = `table class="dense"`
	}
	p.within(`div class="blocks"`, func() {
		for rows := range slices.Chunk(grid.Rows, max(lines(len(grid.Rows), blocks), 1)) {
			p.table(tag, grid.Heads, func() {
				for _, row := range rows {
					cells := make([]lang.Text, len(row.Answers))
					for i, answer := range row.Answers {
						if answered || answer.Empty() {
							cells[i] = answer.Or(lang.Raw("–"))
						}
					}
					p.row(row.Label, cells...)
				}
			})
		}
	})
}

func (p *page) questions(questions []game.Question, answered bool) {
	p.within(`ol class="ticket"`, func() {
		for _, question := range questions {
			p.within("li", func() {
				p.text("p", question.Ask)
				if answered {
					p.text(`p class="answer"`, question.Answer)
					return
				}
				p.itemRows(question.ItemRows)
				p.write(`<div class="line"></div>`)
			})
		}
	})
}
