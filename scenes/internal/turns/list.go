package turns

import (
	"slices"

	"lastone/internal/games"
	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/internal/turns"
	"lastone/internal/ui"
	"lastone/scenes/internal/screen"
)

const (
	openIDs   ui.IDSeries = "link-game-"
	removeIDs ui.IDSeries = "remove-"
)

// list shows all of the player's games by link, with whose turn it is.
type list struct {
	services Services
	kept     *library.LinkGames
}

// OpenList shows the list, in place of any table.
func (s Services) OpenList() { s.Shell.FromMenu(&list{services: s, kept: s.Library.LinkGames()}) }

func (s Services) listAction() ui.Button {
	return ui.Button{ID: "link-games", Label: s.listTitle(), Do: s.OpenList}
}

// Bookmark implements screen.Bookmarker.
func (*list) Bookmark() screen.Bookmark { return ListKind.Bookmark() }

func (l *list) Update(float64) bool { return l.kept.Follow() }

func standing(game turns.Game) lang.Text {
	switch game.Stage() {
	case turns.ToMove:
		return lang.T("seat.turn")
	case turns.ToSend:
		return lang.T("turns.to-send")
	case turns.Waiting:
		return lang.T("turns.their-turn")
	default:
		if game.State().Winners[0] == game.Seat {
			return lang.T("result.you")
		}
		return about(lang.T("result.named"), game)
	}
}

func (l *list) askToRemove(game turns.Game) {
	shell := l.services.Shell
	text := shell.LinkOrCode(lang.T("turns.remove-text"), lang.T("turns.remove-text-code"))
	shell.Push(&screen.Question{
		Shell: shell, Title: lang.T("turns.remove-title"), Text: about(text, game), Verb: lang.T("turns.remove"),
		Agreed: func() {
			l.services.Library.RemoveLinkGame(game.ID())
			l.kept.Follow()
			shell.Tell(lang.T("turns.removed"))
		},
	})
}

func (l *list) View(f *ui.Frame) {
	shell, all := l.services.Shell, slices.Clone(l.kept.All())
	slices.Reverse(all)
	slices.SortStableFunc(all, turns.ByStage)
	c := screen.Layout{Background: ui.Green, Title: l.services.listTitle(), Actions: []ui.Button{shell.MenuAction()}}
	shell.Page(f, c, nil, func(column *ui.Column) {
		if len(all) == 0 {
			f.Note(column, shell.LinkOrCode(lang.T("turns.none"), lang.T("turns.none-code")))
		}
		for i, game := range all {
			kind := games.Of(game.Rules().Game)
			open := ui.Button{
				ID: openIDs.ID(i + 1), Label: friendOf(game), Default: i == 0,
				Do: func() { shell.Push(l.services.table(game, game.Len())) },
			}
			screen.EntryRow(f, column, open, lang.Labelled(kind.Title, standing(game)), ui.Button{
				ID: removeIDs.ID(i + 1), Label: lang.T("turns.remove"),
				Spoken: lang.Labelled(lang.T("turns.remove"), lang.Phrases(open.Label, kind.Title)), Do: func() { l.askToRemove(game) },
			})
		}
	})
}

func (s Services) listTitle() lang.Text {
	return s.Shell.LinkOrCode(lang.T("turns.list"), lang.T("turns.list-code"))
}
