// Package menu is the first screen, which offers the games.
package menu

import (
	"slices"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/games"
	"lastone/internal/games/game"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
	"lastone/scenes/internal/starter"
)

// Shelf is the part of the library that the menu reads.
type Shelf interface {
	Unfinished(kind engine.Game) *library.Game
	Index() *library.Index
	CatchUp() bool
	Refresh()
}

// Screen implements screen.Scene.
type Screen struct {
	shell   *screen.Shell
	shelf   Shelf
	starter *starter.Starter
	waited  float64
	counted bool
}

// New returns the menu.
func New(shell *screen.Shell, shelf Shelf, starter *starter.Starter) *Screen {
	for _, kind := range engine.Games() {
		shelf.Unfinished(kind) // the first call reads the store, which drawing must not
	}
	return &Screen{shell: shell, shelf: shelf, starter: starter}
}

// CardID names a game's card.
func CardID(kind engine.Game) input.ID { return input.ID("game-" + kind.String()) }

// Update has the records counted once the first picture is up, so that their number never delays it.
func (m *Screen) Update(elapsed float64) bool {
	if m.waited += elapsed; !m.counted && m.waited > 0.3 {
		m.counted = true
		m.shelf.Refresh()
	}
	return false
}

// inProgress is the game that a card continues. One in which nobody has moved is not worth offering.
func (m *Screen) inProgress(kind engine.Game) *library.Game {
	if game := m.shelf.Unfinished(kind); game != nil && (game.Match.CanUndo() || game.Match.CanRedo()) {
		return game
	}
	return nil
}

func (m *Screen) setUp(kind engine.Game) {
	m.shell.State().Focus = CardID(kind)
	m.shell.Open.Setup(games.Of(kind).Untwisted(m.shell.Settings().Setup[kind]))
}

func (m *Screen) choose(kind engine.Game) {
	m.shelf.CatchUp()
	if game := m.inProgress(kind); game != nil {
		m.shell.State().Focus = CardID(kind)
		m.starter.Resume(game)
	} else {
		m.setUp(kind)
	}
}

func (m *Screen) focused() engine.Game {
	kinds := engine.Games()
	i := slices.IndexFunc(kinds, func(kind engine.Game) bool { return m.shell.State().Focus == CardID(kind) })
	return kinds[max(i, 0)]
}

func (m *Screen) status(g game.Game) lang.Text {
	if kept := m.inProgress(g.Kind); kept != nil {
		return lang.T("menu.continue").With("standing", g.Standing(kept.Match.State()))
	}
	var won, helped, played int
	if index := m.shelf.Index(); index != nil {
		for _, t := range index.Tallies {
			if t.Game == g.Kind && t.Name == "" {
				won, helped, played = won+t.Won+t.Helped, helped+t.Helped, played+t.Won+t.Helped+t.Lost
			}
		}
	}
	switch {
	case played == 0:
		return g.Players
	case helped == 0:
		return lang.T("menu.won").N(won).Int("all", played)
	default:
		return lang.T("menu.won-helped").N(won).Int("all", played).Int("helped", helped)
	}
}

func (m *Screen) actions(f *ui.Frame, width float64) []ui.Button {
	help := m.shell.RulesAction()
	help.Label = lang.T("menu.help")
	actions := []ui.Button{
		{ID: "lessons", Label: lang.T("lessons.title"), Command: input.Lessons, Do: m.shell.Open.Lessons},
		{ID: "records", Label: lang.T("records.title"), Command: input.Records, Do: m.shell.Open.Records},
		m.shell.SettingsAction(false), help,
	}
	play := ui.Button{
		ID: "play", Label: lang.T("menu.play"), Command: input.Confirm, Do: func() { m.choose(m.focused()) },
	}
	if f.Wide() && !f.Touch && screen.Fitting(f, actions, width-f.LinkWidth(play)-screen.LinkGap) == len(actions) {
		return slices.Insert(actions, 0, play)
	}
	return actions
}

// View implements screen.Scene.
func (m *Screen) View(f *ui.Frame) {
	area := f.Spread(ui.Green).Within(1080, max(f.Pick(672, 820, 0), 620))
	actions := m.actions(f, area.W)
	perRow := len(actions)
	if screen.Fitting(f, actions, area.W) < perRow {
		perRow = 2
	}
	rows := geom.Rows(len(actions), perRow)
	bar := area.CutBottom(float64(rows)*(ui.Target+4)-4, f.Pick(34, 16, 6))

	drawTitle(f, area.CutTop(min(area.H*f.Pick(0.29, 0.22, 0.2), 170), f.Pick(20, 10, 6)))
	all := games.All()
	for i, g := range all {
		if f.Wide() {
			m.card(f, area.Within(area.W, 400).Cell(i, len(all), 1, f.Pick(30, 16, 10)), g, i+1)
		} else {
			m.card(f, area.Within(560, area.H).Cell(i, 1, len(all), f.Pick(0, 14, 6)), g, i+1)
		}
	}
	f.Shortcut(ui.Button{ID: "new", Command: input.NewGame, Do: func() { m.setUp(m.focused()) }})
	for row := range rows {
		inRow := actions[row*perRow : min((row+1)*perRow, len(actions))]
		screen.LinkRow(f, bar.Cell(row, 1, rows, 4), inRow, ui.Centre, ui.ByArrows)
	}
}

func drawTitle(f *ui.Frame, r geom.Rect) {
	f.Spare = r
	title, motto := lang.T("menu.title"), lang.T("menu.motto")
	name := f.Words.Say(title)
	line := r.CutBottom(f.LabelHeight(motto, ui.Type{}, r.W, f.Pick(40, 28, 20)), 0)
	style := fonts.Style{
		Weight: fonts.Bold, Size: float64(int(min(r.H*0.95,
			r.W*0.8/f.Fonts.Width(name, fonts.Style{Weight: fonts.Bold, Size: 1}), 88))),
	}
	at := geom.Pt(r.Centre().X-f.Fonts.Width(name, style)/2, r.Bottom()-style.Size*0.58)
	f.Speak(ui.RoleHeading, r, title)
	shadow := pixels.Black.Alpha(0.5)
	f.Letters(name, style, at.Move(style.Size*0.02, style.Size*0.06), shadow, shadow)
	f.Letters(name, style, at, pixels.White.Colour().To(f.Theme.Lit, 0.2), f.Theme.LitLow.Lit(0.94))
	f.Paragraph(line, motto, ui.Type{Size: f.Pick(22, 17, 15), Align: ui.Centre})
}
