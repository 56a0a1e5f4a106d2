// Package help is the screen that gives the rules and the keys.
package help

import (
	"strings"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/games"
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
	screen.Still
	shell *screen.Shell
	rules []engine.Rules
}

// New gives the house rules of the scene on top, or else the usual rules of every game.
func New(shell *screen.Shell) *Screen {
	if ruled, ok := shell.Top().(screen.Ruled); ok {
		return &Screen{shell: shell, rules: []engine.Rules{ruled.HouseRules()}}
	}
	h := &Screen{shell: shell}
	for _, g := range games.All() {
		h.rules = append(h.rules, engine.DefaultRules(g.Kind))
	}
	return h
}

// Bookmark implements screen.Landmark.
func (*Screen) Bookmark() screen.Bookmark { return Kind.Mark() }

// View implements screen.Scene.
func (h *Screen) View(f *ui.Frame) {
	done := h.shell.BackAction()
	done.Default = true
	c := screen.Chrome{Cloth: games.Of(h.rules[0].Game).Cloth, Title: lang.T("help.title"), Width: 1200}
	h.shell.Page(f, c, []ui.Button{done}, func(column *ui.Column) {
		keys := column
		if column.View.W >= 1100 { // side by side, so that the keys are seen without scrolling
			keys = column.Split(0.46)
			defer column.Join(keys)
		}
		for _, rules := range h.rules {
			g := games.Of(rules.Game)
			f.TextPanel(column, g.Title, g.Help(rules)...)
		}
		f.Note(column, lang.T("help.pointing"), lang.T("help.skipping"))
		drawKeys(f, keys)
	})
}

type keyRow struct{ keys, meaning lang.Text }

func keyRows(f *ui.Frame) []keyRow {
	var rows []keyRow
	if f.Shortcuts {
		digits := lang.T("help.digits").Raw("first", f.KeyCap(input.Take(1))).Raw("last", f.KeyCap(input.Take(9)))
		rows = append(rows, keyRow{digits, lang.T("help.take")})
	}
	arrows := strings.Join([]string{
		f.KeyCap(input.Left), f.KeyCap(input.Right), f.KeyCap(input.Up), f.KeyCap(input.Down),
	}, " ")
	rows = append(rows, keyRow{lang.Raw(arrows), lang.T("help.choose")}, keyRow{
		lang.Raw(input.KeyTab.Cap()), lang.T("help.tab"),
	})
	for _, command := range input.Commands() {
		if command.Takes() == 0 && !command.Repeats() && f.KeyCap(command) != "" {
			rows = append(rows, keyRow{f.Keys.Caps(command), command.Meaning()})
		}
	}
	return rows
}

func drawKeys(f *ui.Frame, column *ui.Column) {
	const rowHeight = 38
	rows, columns := keyRows(f), 1
	if column.View.W > 600 {
		columns = 2
	}
	lines := geom.Rows(len(rows), columns)
	room := f.Row(column.Next(float64(lines)*rowHeight+20), "keys").Inset(0, 10)
	var keyRoom [2]float64 // in each column
	for i, row := range rows {
		keyRoom[i/lines] = max(keyRoom[i/lines], f.CapWidth(f.Words.Say(row.keys)))
	}
	for i, row := range rows {
		cell := room.Cell(i%lines*columns+i/lines, columns, lines, 0)
		f.Speak(ui.RoleText, cell, lang.Labelled(row.keys, row.meaning))
		f.DrawCap(cell.CutLeft(keyRoom[i/lines], 10), f.Words.Say(row.keys), false)
		f.Label(cell, row.meaning, ui.Type{Size: 16, Weight: fonts.Medium, Elides: true})
	}
}
