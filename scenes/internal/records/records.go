// Package records has the screens that list past games, and what they add up to.
package records

import (
	"time"

	"lastone/engine"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/internal/progress"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
	"lastone/scenes/internal/starter"
)

// Kind is the kind of its bookmark.
const Kind screen.Kind = "records"

// GameStore is the part of the library that holds past games.
type GameStore interface {
	Index() *library.Index
	Entry(id progress.GameID) *library.Entry
	Refresh()
	Player() progress.Player
	Players() []progress.Player
	Load(id progress.GameID) (*library.Game, error)
	Delete(id progress.GameID)
}

// Screen implements screen.Scene.
type Screen struct {
	screen.Static
	shell   *screen.Shell
	library GameStore
	starter *starter.Starter
	local   func(time.Time) time.Time
	tab     tab
	die     int // which of the index's dice is charted
}

type tab int

const (
	gamesTab tab = iota
	resultsTab
	diceTab
)

// New has the games read afresh. local gives a time in the player's zone.
func New(shell *screen.Shell, library GameStore, starter *starter.Starter, local func(time.Time) time.Time) *Screen {
	library.Refresh()
	return &Screen{shell: shell, library: library, starter: starter, local: local}
}

// Bookmark implements screen.Bookmarker.
func (r *Screen) Bookmark() screen.Bookmark {
	return Kind.Bookmark().WithNumber("tab", int(r.tab)).WithNumber("die", r.die)
}

// Restore returns to the tab and the die of a bookmark.
func (r *Screen) Restore(b screen.Bookmark) {
	r.tab, r.die = tab(b.Number("tab", 0, int(diceTab))), b.Number("die", 0, engine.MaxFaces)
}

// View implements screen.Scene.
func (r *Screen) View(f *ui.Frame) {
	open := ui.Button{ID: "open", Label: lang.T("records.open"), Command: input.Share, Do: r.shell.Open.CodePrompt}
	c := screen.Layout{Title: lang.T("records.title"), Actions: []ui.Button{r.shell.MenuAction(), open}}
	r.shell.DrawLayout(f, c, func(area geom.Rect) {
		area = area.Within(760, area.H)
		tabs := area.CutTop(f.Pick(52, 50, 46), f.Pick(12, 10, 4))
		for i, label := range []lang.Text{lang.T("records.games"), lang.T("records.results"), lang.T("records.dice")} {
			id := ui.IDSeries("tab-").ID(i + 1)
			f.Button(tabs.Cell(i, 3, 1, f.ButtonGap()), ui.Button{
				ID: id, Label: label, Command: input.Take(i + 1), Toggles: true, On: r.tab == tab(i),
				Do: func() { r.tab, f.State.Scroll, f.State.Focus = tab(i), 0, id },
			})
		}
		f.Scrolled(area, func(column *ui.Column) {
			switch index := r.library.Index(); {
			case index == nil:
				f.Note(column, lang.T("records.reading"))
			case r.tab == resultsTab:
				r.drawTallies(f, column, index.Tallies)
			case r.tab == diceTab:
				r.drawFaces(f, column, index.Dice)
			case len(index.Entries) == 0:
				f.Note(column, lang.T("records.none"))
			default:
				listRows(f, column, len(index.Entries), func(i int, row geom.Rect) { r.drawEntry(f, row, index.Entries[i]) })
			}
		})
	})
}
