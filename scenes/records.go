package scenes

import (
	"errors"
	"fmt"
	"strings"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/library"
	"lastone/internal/share"
	"lastone/internal/talk"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

// records lists past games, and what they add up to.
type records struct {
	still
	app *app
	tab recordsTab
	die int // which of the index's dice is charted
}

type recordsTab int

const (
	gamesTab recordsTab = iota
	resultsTab
	diceTab
)

func newRecords(a *app) *records {
	a.games.Refresh()
	return &records{app: a}
}

func (r *records) askForCode() {
	a := r.app
	a.push(&prompt{app: a, title: "Open a game", label: "Paste a code or a link", accept: func(text string) error {
		if strings.TrimSpace(text) == "" {
			return errors.New("paste a code or a link, or drop a record's file on the window")
		}
		match, err := share.ParseShared(text)
		if err == nil {
			a.push(newSharedReplay(a, match))
		}
		return err
	}})
}

func (r *records) view(f *ui.Frame) {
	a := r.app
	actions := []ui.Button{a.backAction("Menu"), {ID: "open", Label: "Open a code", Command: input.Share, Do: r.askForCode}}
	a.surround(f, chrome{title: "Records", actions: actions}, func(area geom.Rect) {
		area = area.Within(760, area.H)
		tabs := area.CutTop(f.Pick(52, 50, 46), f.Pick(12, 10, 4))
		for i, label := range []string{"Games", "Results", "Dice"} {
			f.Button(tabs.Cell(i, 3, 1, buttonGap(f)), ui.Button{
				ID: input.ID("tab-" + label), Label: label, Command: input.Take(i + 1), Toggles: true, On: r.tab == recordsTab(i),
				Do: func() { r.tab, f.State.Scroll, f.State.Focus = recordsTab(i), 0, input.ID("tab-"+label) },
			})
		}
		f.Scrolled(area, func(column *ui.Column) {
			switch {
			case a.index == nil:
				textPanel(f, column, "", "Reading your games…")
			case r.tab == resultsTab:
				drawTallies(f, column, a.index.Tallies)
			case r.tab == diceTab:
				r.drawFaces(f, column, a.index.Dice)
			case len(a.index.Entries) == 0:
				textPanel(f, column, "", "No games yet. Each game that you play is kept here, to replay or resume.")
			default:
				listRows(f, column, len(a.index.Entries), func(i int, row geom.Rect) { r.drawEntry(f, row, a.index.Entries[i]) })
			}
		})
	})
}

// listRows describes only the rows in and near the view, so that a list of any length costs the same.
func listRows(f *ui.Frame, column *ui.Column, count int, draw func(i int, row geom.Rect)) {
	const beyond = 8 // rows that the focus can reach while scrolling catches up
	height := f.Pick(66, 62, 54)
	pitch := height + column.Gap
	all := column.Next(float64(count)*pitch - column.Gap)
	first := int((column.View.Y - all.Y) / pitch)
	for i := max(first-beyond, 0); i < min(first+int(column.View.H/pitch)+beyond+2, count); i++ {
		draw(i, geom.Rect{X: all.X, Y: all.Y + float64(i)*pitch, W: all.W, H: height})
	}
}

// twoLines fills a row of a list with a title and a detail.
func twoLines(f *ui.Frame, room geom.Rect, title, detail string) {
	room = room.Within(room.W, 46)
	f.Text(room.Cell(0, 1, 2, 0), title, ui.Type{Size: f.Pick(19, 17, 16), Weight: fonts.Bold, Elides: true})
	f.Text(room.Cell(1, 1, 2, 0), detail, ui.Type{Size: f.Pick(16, 15, 14), Colour: f.Theme.Quiet, Elides: true})
}

// describe says how a stored game stands, and who played it when.
func (a *app) describeEntry(entry *library.Entry) (title, detail string) {
	when := string(entry.ID)
	if !entry.Started.IsZero() {
		when = a.host.Local(entry.Started).Format("2 Jan 2006, 15:04")
	}
	if entry.Err != nil {
		return "Cannot be opened", when
	}
	rules := entry.Rules
	who := talk.List(rules.Names)
	if rules.HasComputer() {
		who = talk.Capital(rules.Level.String())
	}
	switch {
	case entry.Result.Winners == nil:
		title = "Unfinished: " + standing(rules.Game, entry.State)
	case entry.State.Over():
		title = standingResult(entry)
	default:
		title = standingResult(entry) + ", then undone: " + standing(rules.Game, entry.State)
	}
	if entry.Origin.Borrowed {
		title += " (shared, not counted)"
	}
	return title, fmt.Sprintf("%s · %s · %s", when, talk.Title(rules.Game), who)
}

// standingResult names the result that stands, which is the one that Results counts.
func standingResult(entry *library.Entry) string {
	switch result := entry.Result; {
	case !entry.Rules.HasComputer():
		ended := entry.State
		ended.Winners = result.Winners
		return "Won by " + talk.Voice{Rules: entry.Rules}.Winners(ended)
	case result.Winners[0] != engine.You:
		return "Lost"
	case result.Helped:
		return "Won with help"
	}
	return "Won"
}

func (r *records) drawEntry(f *ui.Frame, row geom.Rect, entry *library.Entry) {
	a, id := r.app, input.ID("entry-"+entry.ID)
	title, detail := a.describeEntry(entry)
	if f.Area(row, ui.Button{ID: id, Label: title + ". " + detail, Do: func() { a.push(newStoredGame(a, entry)) }}) {
		f.Shortcut(a.deleteAction(entry, func() {}))
	}
	room := f.Row(row, id)
	if emblem := room.CutLeft(36, 12).Centre(); entry.Err != nil {
		f.Mark(canvas.Cross, emblem.Square(26), f.Theme.Warning, canvas.Look{})
	} else {
		drawEmblem(f, emblem, 36, entry.Rules.Game)
	}
	twoLines(f, room, title, detail)
}
