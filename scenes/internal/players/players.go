// Package players has the screens that ask who is playing, and that add, change, save and remove players.
package players

import (
	"slices"

	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/internal/progress"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/internal/usertext"
	"lastone/scenes/internal/screen"
)

// Kind is the kind of its bookmark.
const Kind screen.Kind = "players"

// Files is the part of the host that saves and picks players' files.
type Files interface {
	SaveFile(name, text string)
	PickFiles(several bool)
}

// Screen implements screen.Scene. Until someone is chosen, it has no way back.
type Screen struct {
	screen.Static
	shell   *screen.Shell
	library *library.Library
	files   Files
}

// New returns the list of players, with any changes that other windows have made.
func New(shell *screen.Shell, lib *library.Library, files Files) *Screen {
	lib.CatchUp()
	return &Screen{shell: shell, library: lib, files: files}
}

// Bookmark implements screen.Bookmarker.
func (*Screen) Bookmark() screen.Bookmark { return Kind.Bookmark() }

func (s *Screen) choose(player progress.Player) {
	s.library.Choose(player.ID)
	s.shell.Home()
	s.shell.Speak(lang.T("players.hello").With("name", nameOf(player)))
}

// askName asks for the name of a player, who is new if the ID is empty.
func (s *Screen) askName(title lang.Text, player progress.Player, named func(name string)) {
	// The field takes more than a name can have, so that one too long is refused and not cut short.
	prompt := &screen.Prompt{Shell: s.shell, Background: ui.Blue, Title: title, Label: lang.T("players.name")}
	prompt.Editor.Limit = 4 * usertext.NameLength
	prompt.Editor.Set(player.Name)
	prompt.Accept = func(text string) lang.Text {
		name, fits := progress.ParseName(text)
		switch namesake, taken := s.library.PlayerCalled(name); {
		case !fits:
			return lang.T("trouble.name-too-long").N(usertext.NameLength)
		case name == "":
			return lang.T("players.name-empty")
		case taken && namesake.ID != player.ID:
			return lang.T("players.name-taken").Raw("name", namesake.Name)
		}
		named(name)
		return lang.Text{}
	}
	s.shell.Push(prompt)
}

func (s *Screen) find(id progress.PlayerID) (progress.Player, bool) {
	for _, player := range s.library.Players() {
		if player.ID == id {
			return player, true
		}
	}
	return progress.Player{}, false
}

func tooMany() lang.Text {
	return lang.T("players.full").N(progress.MostPlayers)
}

func (s *Screen) addAction() ui.Button {
	if me := s.library.Player(); s.library.Unnamed() {
		title := lang.T("players.add-own")
		return ui.Button{ID: "add", Label: title, Default: true, Do: func() {
			s.askName(title, me, func(name string) { s.library.RenamePlayer(me.ID, name) })
		}}
	}
	title, full := lang.T("players.add"), len(s.library.Players()) >= progress.MostPlayers
	return ui.Button{ID: "add", Label: title, Disabled: full, Explains: true, Do: func() {
		if full {
			s.shell.Tell(tooMany())
		} else {
			s.askName(title, progress.Player{}, s.add)
		}
	}}
}

func (s *Screen) add(name string) {
	player, added := s.library.AddPlayer(name, 0)
	if added {
		s.selectPlayer(player)
		s.shell.Speak(lang.T("players.added").Raw("name", player.Name))
	} else {
		s.shell.Warn(tooMany())
	}
}

// selectPlayer makes a player the one who is playing, and focuses their tile, so that the gold frame and the menu agree.
func (s *Screen) selectPlayer(player progress.Player) {
	s.library.Choose(player.ID)
	s.shell.State().FocusOn(tileID(player))
}

// View implements screen.Scene.
func (s *Screen) View(f *ui.Frame) {
	c := screen.Layout{Background: ui.Blue, Title: lang.T("players.title"), Width: s.width()}
	if s.library.Chosen() {
		c.Actions = []ui.Button{s.shell.MenuAction()}
	}
	c.Actions = append(c.Actions,
		ui.Button{ID: "change", Label: lang.T("players.change"), Command: input.Settings, Do: s.change},
		ui.Button{ID: "open", Label: lang.T("players.open"), Command: input.Share, Do: func() { s.files.PickFiles(true) }},
	)
	s.shell.Page(f, c, []ui.Button{s.addAction()}, func(column *ui.Column) {
		if s.library.Unnamed() {
			f.Note(column,
				lang.T("players.alone"),
				lang.T("players.alone-others"))
			drawSampleTokens(f, column)
			return
		}
		tiles := s.tiles(s.choose, s.library.Chosen())
		drawn := drawPortraits(f, column, tiles)
		if !drawn {
			drawTiles(f, column, tiles)
		}
	})
}

// width gives a class more room than a family.
func (s *Screen) width() float64 {
	if len(s.library.Players()) <= mostLargeTiles {
		return 0
	}
	return 1160
}

func (s *Screen) tiles(do func(progress.Player), tickCurrent bool) []tile {
	var tiles []tile
	for _, player := range s.library.Players() {
		ticked := tickCurrent && player.ID == s.library.Player().ID
		tiles = append(tiles, tile{player: player, ticked: ticked, do: func() { do(player) }})
	}
	if len(tiles) > mostLargeTiles { // in a class, a name has to be looked for
		slices.SortStableFunc(tiles, func(a, b tile) int { return s.shell.Words.CompareNames(a.player.Name, b.player.Name) })
	}
	return tiles
}
