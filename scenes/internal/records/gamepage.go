package records

import (
	"errors"
	"io/fs"
	"slices"

	"lastone/engine"
	"lastone/internal/games"
	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/internal/progress"
	"lastone/internal/talk"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

func (r *Screen) deleteAction(entry *library.Entry, then func()) ui.Button {
	return ui.Button{ID: "delete", Label: lang.T("records.delete"), Command: input.Delete, Do: func() {
		r.shell.Push(&screen.Question{
			Shell: r.shell, Title: lang.T("records.delete-title"), Text: lang.Phrases(r.describe(entry)),
			Verb: lang.T("records.delete-verb"),
			Agreed: func() {
				r.library.Delete(entry.ID)
				then()
			},
		})
	}}
}

// GamePageKind is the kind of the bookmark of one game's page, whose value "id" names the game.
const GamePageKind screen.Kind = "stored"

// gamePage offers what can be done with one game from the list.
type gamePage struct {
	screen.Static
	list  *Screen
	entry *library.Entry
	game  *library.Game
	err   error
}

func (r *Screen) openGamePage(entry *library.Entry) {
	game, err := r.library.Load(entry.ID)
	r.shell.Push(&gamePage{list: r, entry: entry, game: game, err: err})
}

// ReopenGamePage opens a game's page from its bookmark, and reports whether the game is still there.
func (r *Screen) ReopenGamePage(b screen.Bookmark) bool {
	entry := r.library.Entry(progress.GameID(b.Values.Get("id")))
	if entry != nil {
		r.openGamePage(entry)
	}
	return entry != nil
}

func whyUnopened(err error) lang.Text {
	if errors.Is(err, fs.ErrNotExist) {
		return lang.T("records.gone")
	}
	if _, refused := errors.AsType[*engine.RecordError](err); refused {
		return lang.Sentences(talk.Trouble(err), lang.T("records.kept"))
	}
	return lang.T("records.unreadable")
}

func (s *gamePage) choices() []ui.Button {
	shell, match, origin := s.list.shell, s.game.Match, s.game.Origin()
	choices := []ui.Button{shell.ReplayAction(match, origin), shell.ShareAction(match)}
	over := match.State().Over()
	if over && games.Of(match.Rules().Game).HasReview() {
		choices = slices.Insert(choices, 1, shell.ReviewAction(match, origin))
	}
	if !over || s.list.library.Index().AwaitsNextGame(s.entry) {
		resume := func() { s.list.starter.Resume(s.game) }
		return slices.Insert(choices, 0, ui.Button{ID: "resume", Label: lang.T("records.resume"), Do: resume})
	}
	return choices
}

// Bookmark implements screen.Bookmarker.
func (s *gamePage) Bookmark() screen.Bookmark {
	return GamePageKind.Bookmark().With("id", string(s.entry.ID))
}

// Recorded gives the game that a replay or a review of this page shows, or nil if it cannot be opened.
func (s *gamePage) Recorded() (*engine.Match, library.Origin) {
	if s.err != nil {
		return nil, library.Origin{}
	}
	return s.game.Match, s.game.Origin()
}

func (s *gamePage) View(f *ui.Frame) {
	shell := s.list.shell
	title, detail := s.list.describe(s.entry)
	lines := []lang.Text{detail}
	var choices []ui.Button
	if s.err != nil {
		lines = append(lines, whyUnopened(s.err))
	} else {
		choices = s.choices()
	}
	c := screen.Layout{
		Background: games.Of(s.entry.Rules.Game).Background, Title: lang.T("records.saved"), Actions: []ui.Button{shell.BackAction()},
	}
	shell.Page(f, c, nil, func(column *ui.Column) {
		f.TextPanel(column, title, lines...)
		for _, choice := range append(choices, s.list.deleteAction(s.entry, shell.Back)) {
			f.Choice(column.Next(f.RowHeight()), choice, lang.Text{})
		}
	})
}
