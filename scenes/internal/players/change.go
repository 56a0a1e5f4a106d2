package players

import (
	"slices"

	"lastone/internal/lang"
	"lastone/internal/progress"
	"lastone/internal/ui"
	"lastone/scenes/internal/screen"
)

func (s *Screen) change() {
	if all := s.library.Players(); len(all) == 1 {
		s.openPlayerPage(all[0])
	} else {
		s.shell.Push(&playerPicker{list: s})
	}
}

func (s *Screen) openPlayerPage(player progress.Player) {
	s.shell.Push(&playerPage{list: s, id: player.ID})
}

// playerPicker asks which player is to be changed.
type playerPicker struct {
	screen.Static
	list *Screen
}

func (w *playerPicker) View(f *ui.Frame) {
	s := w.list
	c := screen.Layout{Title: lang.T("players.change-whom"), Actions: []ui.Button{s.shell.BackAction()}, Width: s.width()}
	s.shell.Page(f, c, nil, func(column *ui.Column) { drawTiles(f, column, s.tiles(s.openPlayerPage, false)) })
}

// A playerPage offers what can be done with one player.
type playerPage struct {
	list *Screen
	id   progress.PlayerID
}

// Update closes the page of a player who has been removed, here or in another window.
func (c *playerPage) Update(float64) bool {
	_, listed := c.list.find(c.id)
	if !listed {
		c.list.shell.Back()
	}
	return !listed
}

func (c *playerPage) View(f *ui.Frame) {
	s := c.list
	player, _ := c.list.find(c.id)
	layout := screen.Layout{Title: lang.T("players.card"), Actions: []ui.Button{s.shell.BackAction()}}
	s.shell.Page(f, layout, nil, func(column *ui.Column) {
		drawHeading(f, column, player)
		row := func(b ui.Button) { f.Choice(column.Next(f.RowHeight()), b, lang.Text{}) }
		rename := lang.T("players.rename")
		row(ui.Button{ID: "rename", Label: rename, Do: func() {
			s.askName(rename, player, func(name string) { s.library.RenamePlayer(c.id, name) })
		}})
		f.Stepper(column.Next(f.RowHeight()), ui.Stepper{
			ID: "token", Label: lang.T("players.token"), Value: lang.Number(player.Token + 1),
			Adjust: func(by int) { s.stepToken(player, by) },
		})
		row(ui.Button{ID: "save", Label: lang.T("players.save"), Do: func() { s.save(player) }})
		row(ui.Button{ID: "remove", Label: lang.T("players.remove"), Do: func() {
			s.shell.Open.AsGrownUp(func() { s.askToRemove(player) })
		}})
		f.Note(column, lang.T("players.save-use"))
	})
}

// stepToken passes over the tokens that others have.
func (s *Screen) stepToken(player progress.Player, by int) {
	token := player.Token
	for range progress.MostPlayers {
		token = screen.Cycle(token, by, progress.MostPlayers-1)
		if !slices.ContainsFunc(s.library.Players(), func(other progress.Player) bool { return other.Token == token }) {
			s.library.SetToken(player.ID, token)
			return
		}
	}
	s.shell.Refuse("token")
}

func (s *Screen) askToRemove(player progress.Player) {
	s.shell.Push(&screen.Question{
		Shell: s.shell, Title: lang.T("players.remove-title"), Verb: lang.T("players.remove-verb"),
		Text: lang.T("players.remove-text").With("name", nameOf(player)),
		Agreed: func() {
			s.library.RemovePlayer(player.ID)
			s.shell.BackTo(s)
			s.shell.Tell(lang.T("players.removed").With("name", nameOf(player)))
		},
	})
}
