// Package help is the screen that gives the rules and the keys.
package help

import (
	"lastone/engine"
	"lastone/internal/games"
	"lastone/internal/games/game"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

// Kind is the kind of its bookmark.
const Kind screen.Kind = "help"

// Screen implements screen.Scene.
type Screen struct {
	time  float64 // of the demonstrations
	shell *screen.Shell
	rules []engine.Rules
}

// New gives the house rules of the scene on top, or else the usual rules of every game.
func New(shell *screen.Shell) *Screen {
	if ruled, ok := shell.Top().(screen.RulesHolder); ok {
		return &Screen{shell: shell, rules: []engine.Rules{ruled.HouseRules()}}
	}
	h := &Screen{shell: shell}
	for _, g := range games.All() {
		h.rules = append(h.rules, engine.DefaultRules(g.Kind))
	}
	return h
}

// Bookmark implements screen.Bookmarker.
func (*Screen) Bookmark() screen.Bookmark { return Kind.Bookmark() }

// Update plays the demonstrations once.
func (h *Screen) Update(elapsed float64) bool {
	playing := h.time < game.DemoTime
	h.time = min(h.time+elapsed, game.DemoTime)
	return playing
}

func (h *Screen) drawDemo(f *ui.Frame, r geom.Rect, g game.Game, rules engine.Rules) {
	id := input.ID("demo-" + g.Kind.String())
	again := ui.Button{
		ID: id, Label: lang.T("help.demo").With("game", g.Title), Reach: ui.ByTab, Do: func() { h.time = 0 },
	}
	f.Area(r, again)
	f.Row(r, id)
	if r.Intersect(f.Seen).Empty() {
		return
	}
	f.FromLeft(r, func() { g.Demo(f, r.Inset(10, 8), rules, h.time) })
	if h.time == game.DemoTime {
		f.Badge(r.At(0, 0).Move(8, 13).Square(24), canvas.Play, f.Theme.Text)
	}
}

// View implements screen.Scene.
func (h *Screen) View(f *ui.Frame) {
	done := h.shell.BackAction()
	done.Default = true
	c := screen.Layout{Background: games.Of(h.rules[0].Game).Background, Title: lang.T("help.title"), Width: 1200}
	if f.Touch {
		c.Title, c.Width = lang.T("action.rules"), 0
	}
	h.shell.Page(f, c, []ui.Button{done}, func(column *ui.Column) {
		keys := column
		if column.View.W >= 1100 { // side by side, so that the keys are seen without scrolling
			keys = column.Split(0.46)
			defer column.Join(keys)
		}
		for _, rules := range h.rules {
			g := games.Of(rules.Game)
			if g.Demo != nil {
				h.drawDemo(f, column.Next(geom.Clamp(column.View.W*0.36, 120, 186)), g, rules)
			}
			f.TextPanel(column, g.Title, g.Help(rules)...)
		}
		if f.Touch {
			f.Note(column, lang.T("help.tapping"))
			return
		}
		f.Note(column, lang.T("help.pointing"), lang.T("help.skipping"))
		drawKeys(f, keys)
	})
}
