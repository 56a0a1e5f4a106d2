package players

import (
	"errors"
	"strings"
	"unicode"

	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/internal/linefile"
	"lastone/internal/progress"
	"lastone/internal/ui"
	"lastone/scenes/internal/screen"
)

// fileName keeps of a name what every system allows in a file's.
func fileName(name string) string {
	const longest = 40
	parts := strings.FieldsFunc(name, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) })
	letters := []rune(strings.Join(append([]string{"lastone-player"}, parts...), "-"))
	return string(letters[:min(len(letters), longest)]) + ".txt"
}

func (s *Screen) save(player progress.Player) {
	text, unread, err := s.library.Export(player.ID)
	switch {
	case errors.Is(err, library.ErrTooLarge):
		s.shell.Warn(lang.T("players.save-too-large"))
		return
	case err != nil:
		s.shell.Warn(lang.T("players.save-unlisted"))
		return
	case unread > 0:
		s.shell.Warn(lang.T("players.save-without").N(unread))
	}
	s.files.SaveFile(fileName(player.Name), text)
}

// FileErrorText says why a player's file was refused.
func FileErrorText(err error) lang.Text {
	line, damaged := errors.AsType[library.DamagedLine](err)
	switch {
	case damaged:
		return lang.T("players.file-damaged").Int("line", int(line))
	case errors.Is(err, linefile.ErrNewer):
		return lang.T("players.file-newer")
	case errors.Is(err, library.ErrTooLarge):
		return lang.T("players.file-too-large")
	}
	return lang.T("players.file-cut-off")
}

// Open merges a file into its player, and first asks who that is if there is any doubt.
func (s *Screen) Open(file *library.PlayerFile) {
	player, sure := s.library.Recognise(file)
	if sure {
		s.tellMerged(file, player, s.library.Import(file, player.ID))
	} else {
		s.shell.Push(&ownerPicker{list: s, file: file, likely: player.ID})
	}
}

// tellMerged says what a player has gained from a file.
func (s *Screen) tellMerged(file *library.PlayerFile, into progress.Player, newGames int) {
	player, listed := s.find(into.ID)
	if !listed {
		s.shell.Warn(lang.T("players.removed").With("name", nameOf(into)))
		return
	}
	if s.shell.Top() == screen.Scene(s) {
		s.selectPlayer(player)
	}
	if disputed := s.library.DisputedLinkGames(file, player.ID); disputed > 0 {
		s.shell.Warn(lang.T("players.merged-disputed").N(disputed).With("name", nameOf(player)))
		return
	}
	told := lang.T("players.merged").N(newGames)
	if newGames == 0 {
		told = lang.T("players.merged-stars")
	}
	s.shell.Tell(told.With("name", nameOf(player)))
}

// An ownerPicker asks whose a file is.
type ownerPicker struct {
	screen.Static
	list   *Screen
	file   *library.PlayerFile
	likely progress.PlayerID // empty if the file is likeliest a new player's
}

func (a *ownerPicker) summary() lang.Text {
	return lang.Details(lang.T("players.stars").N(a.file.Progress.StarCount()), lang.T("players.games").N(a.file.Games()))
}

func (a *ownerPicker) asNew() {
	s := a.list
	add := func(name string) {
		player, newGames, added := s.library.ImportAsNew(a.file, name)
		if !added {
			s.shell.Warn(tooMany())
			return
		}
		s.shell.Back()
		s.tellMerged(a.file, player, newGames)
	}
	if _, taken := s.library.PlayerCalled(a.file.Name); taken || a.file.Name == "" {
		s.askName(lang.T("players.add"), progress.Player{Name: a.file.Name}, add)
	} else {
		add(a.file.Name)
	}
}

func (a *ownerPicker) into(player progress.Player) {
	a.list.shell.Back()
	a.list.tellMerged(a.file, player, a.list.library.Import(a.file, player.ID))
}

// confirm asks before merging the file into a player of another name, since a merge cannot be undone.
func (a *ownerPicker) confirm(player progress.Player) {
	if a.file.Name != "" && strings.EqualFold(player.Name, a.file.Name) {
		a.into(player)
		return
	}
	a.list.shell.Push(&screen.Question{
		Shell: a.list.shell, Title: lang.T("players.merge-title"), Verb: lang.T("players.merge-verb"),
		Text:   lang.T("players.merge-text").With("name", nameOf(player)),
		Agreed: func() { a.into(player) },
	})
}

func (a *ownerPicker) View(f *ui.Frame) {
	s := a.list
	c := screen.Layout{Title: lang.T("players.whose"), Actions: []ui.Button{s.shell.BackAction()}, Width: s.width()}
	add := ui.Button{ID: "new", Label: lang.T("players.new"), Default: a.likely == "", Do: a.asNew}
	s.shell.Page(f, c, []ui.Button{add}, func(column *ui.Column) {
		drawHeading(f, column, progress.Player{Name: a.file.Name, Token: a.file.Token})
		f.TextPanel(column, a.summary(), lang.T("players.whose-text"))
		var tiles []tile
		for _, t := range s.tiles(a.confirm, false) {
			t.likely = t.player.ID == a.likely
			if t.likely {
				tiles = append([]tile{t}, tiles...)
			} else {
				tiles = append(tiles, t)
			}
		}
		drawTiles(f, column, tiles)
	})
}
