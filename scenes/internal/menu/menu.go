// Package menu is the first screen, which offers the games.
package menu

import (
	"slices"
	"time"

	"lastone/engine"
	"lastone/internal/games"
	"lastone/internal/games/game"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/internal/progress"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
	"lastone/scenes/internal/starter"
)

// PlayerStore is the part of the library that the menu reads.
type PlayerStore interface {
	Unfinished(kind engine.Game) *library.Game
	Index() *library.Index
	Progress() *progress.Progress
	Player() progress.Player
	LinkGames() *library.LinkGames
	CatchUp() bool
	Refresh()
}

// Screen implements screen.Scene.
type Screen struct {
	shell   *screen.Shell
	library PlayerStore
	starter *starter.Starter
	today   func() time.Time
	islands []journey.Island
	byLink  *library.LinkGames
	waited  float64
	counted bool
}

// New returns the menu.
func New(shell *screen.Shell, library PlayerStore, starter *starter.Starter, today func() time.Time) *Screen {
	for _, kind := range engine.Games() {
		library.Unfinished(kind) // the first call reads the store, which drawing must not
	}
	return &Screen{
		shell: shell, library: library, starter: starter, today: today, islands: journey.Islands(), byLink: library.LinkGames(),
	}
}

// CardID names a game's card.
func CardID(kind engine.Game) input.ID { return input.ID("game-" + kind.String()) }

// Update has the records counted once the first picture is up, so that their number never delays it.
func (m *Screen) Update(elapsed float64) bool {
	m.waited += elapsed
	if !m.counted && m.waited > 0.3 {
		m.counted = true
		m.library.Refresh()
	}
	return m.byLink.Follow()
}

// inProgress is the game that a card continues. One in which nobody has moved is worth offering only for the score
// of its series.
func (m *Screen) inProgress(kind engine.Game) *library.Game {
	game := m.library.Unfinished(kind)
	if game != nil && (game.Match.CanUndo() || game.Match.CanRedo() || game.MidSeries()) {
		return game
	}
	return nil
}

func (m *Screen) setUp(kind engine.Game) {
	m.shell.State().Focus = CardID(kind)
	m.shell.Open.Setup(games.Of(kind).Untwisted(m.shell.Settings().Setup[kind]))
}

func (m *Screen) choose(kind engine.Game) {
	m.library.CatchUp()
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
		standing := g.Standing(kept.Match.State())
		if wins := kept.Score().Wins; kept.MidSeries() {
			standing = lang.T("menu.match").Int("ahead", slices.Max(wins[:])).Int("behind", slices.Min(wins[:]))
		}
		return lang.T("menu.continue").With("standing", standing)
	}
	var won, helped, played int
	if index := m.library.Index(); index != nil {
		for _, t := range index.Tallies {
			if t.Game == g.Kind && t.Name == "" {
				won, helped, played = won+t.Won+t.Helped, helped+t.Helped, played+t.Played()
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
		{ID: "teachers", Label: input.Teachers.Meaning(), Command: input.Teachers, Do: m.shell.Open.Teachers},
		{ID: "records", Label: lang.T("records.title"), Command: input.Records, Do: m.shell.Open.Records},
		m.shell.SettingsAction(false), help,
	}
	if m.shell.Single { // no link leads into a file, so a task or a turn needs a way in
		actions = slices.Insert(actions, 0, ui.Button{ID: "open", Label: lang.T("records.open"), Do: m.shell.Open.CodePrompt})
	}
	play := ui.Button{
		ID: "play", Label: lang.T("menu.play"), Command: input.Confirm, Do: func() { m.choose(m.focused()) },
	}
	if f.Wide() && !f.Touch && screen.CountFitting(f, actions, width-f.LinkWidth(play)-screen.LinkGap) == len(actions) {
		return slices.Insert(actions, 0, play)
	}
	return actions
}
