package scenes

import (
	"slices"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

func clothOf(game engine.Game) ui.Cloth {
	return [...]ui.Cloth{engine.Coins: ui.Green, engine.Dice: ui.Blue, engine.Bomb: ui.Red}[game]
}

// chrome is what surrounds a scene: its heading and its lesser actions.
type chrome struct {
	cloth           ui.Cloth
	title, subtitle string
	actions         []ui.Button // the most needed first
	width           float64     // of a page that wants more than the usual column
}

func (a *app) backAction(label string) ui.Button {
	return ui.Button{ID: "back", Label: label, Command: input.Back, Do: a.back}
}

func (a *app) helpAction(label string) ui.Button {
	return ui.Button{ID: "help", Label: label, Command: input.Help, Do: a.openHelp}
}

func (a *app) settingsAction() ui.Button {
	return ui.Button{ID: "settings", Label: "Settings", Command: input.Settings, Do: func() { a.push(&settingsPage{app: a}) }}
}

// surround draws the chrome round a body. Actions go along the bottom, or beside
// the title where height is short. Those that do not fit go behind a More button.
func (a *app) surround(f *ui.Frame, c chrome, body func(geom.Rect)) {
	area := f.Spread(c.cloth)
	header := area.CutTop(f.Pick(54, 48, ui.Target), f.Pick(16, 8, 4))
	title := ui.Type{Size: f.Pick(32, 26, 22), Weight: fonts.Bold}
	bar := header
	if f.Tight() {
		bar.CutLeft(f.Width(c.title, title), 8)
	} else {
		bar = area.CutBottom(ui.Target+f.Pick(0, 4, 0), f.Pick(20, 12, 0))
	}

	shown := fitting(f, c.actions, bar.W)
	var more geom.Rect
	if shown < len(c.actions) {
		if more = header.CutRight(ui.Target, 8).Within(ui.Target, ui.Target); f.Tight() {
			bar.CutRight(ui.Target, 4)
			shown = fitting(f, c.actions, bar.W)
		}
	}
	f.Speak(ui.RoleHeading, header, c.title)
	header.CutLeft(f.Text(header, c.title, title), 22)
	if subtitle := (ui.Type{Size: 18}); !f.Tight() && f.Width(c.subtitle, subtitle) <= header.W {
		f.Text(header.Move(0, 4), c.subtitle, subtitle)
	}
	if c.subtitle != "" {
		f.Speak(ui.RoleText, header, c.subtitle)
	}

	body(area)

	linkRow(f, bar, c.actions[:shown], ui.Either(f.Tight(), ui.Right, ui.Left), ui.ByTab)
	for _, action := range c.actions[shown:] {
		f.Shortcut(action)
	}
	if !more.Empty() {
		actions := slices.Clone(c.actions)
		f.Link(more, ui.Button{ID: "more", Label: "More", Symbol: canvas.Bars, Reach: ui.ByTab,
			Do: func() { a.push(&moreActions{app: a, cloth: c.cloth, actions: actions}) }})
	}
}

const linkGap = 8

// fitting counts the actions that fit in one row.
func fitting(f *ui.Frame, actions []ui.Button, width float64) int {
	for i, action := range actions {
		if width -= f.LinkWidth(action); width < 0 {
			return i
		}
		width -= linkGap
	}
	return len(actions)
}

// linkRow draws actions side by side. On a phone they share the whole width.
func linkRow(f *ui.Frame, bar geom.Rect, actions []ui.Button, align ui.Align, reach ui.Reach) {
	spare := bar.W + linkGap
	for _, action := range actions {
		spare -= f.LinkWidth(action) + linkGap
	}
	stretch := 0.0
	if !f.Wide() && align != ui.Right && f.Touch {
		stretch, spare = spare/float64(len(actions)), 0
	}
	bar.CutLeft(spare*float64(align), 0)
	for _, action := range actions {
		action.Reach = reach
		f.Link(bar.CutLeft(f.LinkWidth(action)+stretch, linkGap), action)
	}
}
