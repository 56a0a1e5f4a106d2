package scenes

import (
	"lastone/internal/library"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

func (a *app) deleteAction(entry *library.Entry, then func()) ui.Button {
	return ui.Button{ID: "delete", Label: "Delete…", Command: input.Delete, Do: func() {
		title, detail := a.describeEntry(entry)
		a.push(&question{app: a, title: "Delete this game?", text: title + ". " + detail + ".", verb: "Delete", agreed: func() {
			a.games.Delete(entry.ID)
			then()
		}})
	}}
}

// storedGame offers what can be done with one game from the list.
type storedGame struct {
	still
	app   *app
	entry *library.Entry
	game  *library.Game
	err   error
}

func newStoredGame(a *app, entry *library.Entry) *storedGame {
	game, err := a.games.Load(entry.ID)
	return &storedGame{app: a, entry: entry, game: game, err: err}
}

func (s *storedGame) view(f *ui.Frame) {
	a := s.app
	title, detail := a.describeEntry(s.entry)
	lines := []string{detail}
	var choices []ui.Button
	switch {
	case s.err != nil:
		lines = append(lines, whyUnopened(s.err))
	case s.game.Match.State().Over():
		choices = []ui.Button{a.replayAction(s.game.Match), a.reviewAction(s.game.Match), a.shareAction(s.game.Match)}
	default:
		choices = []ui.Button{{ID: "resume", Label: "Resume", Do: func() { a.resume(s.game) }}, a.replayAction(s.game.Match), a.shareAction(s.game.Match)}
	}
	a.page(f, chrome{cloth: clothOf(s.entry.Rules.Game), title: "Saved game", actions: []ui.Button{a.backAction("Back")}}, nil, func(column *ui.Column) {
		textPanel(f, column, title, lines...)
		for _, choice := range append(choices, a.deleteAction(s.entry, a.back)) {
			f.Choice(column.Next(f.RowHeight()), choice, "")
		}
	})
}
