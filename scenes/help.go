package scenes

import (
	"fmt"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/talk"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

// help gives the rules and the keys.
type help struct {
	still
	app   *app
	games []engine.Rules
}

// A ruled scene is about one game, whose house rules help should give.
type ruled interface {
	houseRules() engine.Rules
}

func (t *table) houseRules() engine.Rules { return t.rules }

func (s *setup) houseRules() engine.Rules { return s.rules }

func (a *app) openHelp() {
	h := &help{app: a}
	switch s := a.top().scene.(type) {
	case *help:
		a.back()
		return
	case ruled:
		h.games = append(h.games, s.houseRules())
	default:
		for game := engine.Coins; game <= engine.Bomb; game++ {
			h.games = append(h.games, engine.DefaultRules(game))
		}
	}
	a.push(h)
}

func explain(rules engine.Rules) []string {
	switch rules.Game {
	case engine.Coins:
		return []string{
			fmt.Sprintf("There are %d coins. Take 1 to %d on your turn.", rules.Pile, rules.Max),
			"Whoever takes the last coin wins.",
		}
	case engine.Bomb:
		return []string{
			fmt.Sprintf("There are %d pebbles and a bomb. Take 1 to %d on your turn, but never more than are left.", rules.Pile, rules.Max),
			"Whoever takes the last pebble loses.",
		}
	default:
		return []string{
			fmt.Sprintf("Everyone starts on %d and rolls in turn. The roll is subtracted, unless that would leave less than 1. Then it is added.", rules.Start),
			"Exactly 1 wins. The round is always finished, and all who are on 1 share the win.",
			"From the places edged in gold, one roll can win.",
		}
	}
}

func (h *help) view(f *ui.Frame) {
	done := ui.Button{ID: "back", Label: "Back", Command: input.Back, Default: true, Do: h.app.back}
	h.app.page(f, chrome{cloth: clothOf(h.games[0].Game), title: "Rules and keys", width: 1200}, []ui.Button{done}, func(column *ui.Column) {
		keys := column
		if column.View.W >= 1100 { // side by side, so that the keys are seen without scrolling
			keys = column.Split(0.46)
			defer column.Join(keys)
		}
		for _, rules := range h.games {
			textPanel(f, column, talk.Title(rules.Game), explain(rules)...)
		}
		textPanel(f, column, "", "You can also click or tap any button, or the pieces that lift when you point at them.",
			"During an animation, a take or confirm key skips to its end. Every game is saved as you play.")
		h.keys(f, keys)
	})
}

func (h *help) keys(f *ui.Frame, column *ui.Column) {
	keys := f.Keys
	rows := [][2]string{
		{f.KeyCap(input.Take(1)) + " to " + f.KeyCap(input.Take(9)), "Take that many"},
		{f.KeyCap(input.Left) + " " + f.KeyCap(input.Right) + " " + f.KeyCap(input.Up) + " " + f.KeyCap(input.Down), "Choose"},
		{"Tab", "Next control"},
	}
	if !f.Shortcuts {
		rows = rows[1:]
	}
	for _, command := range input.Commands() {
		if command.Takes() == 0 && !command.Repeats() && f.KeyCap(command) != "" {
			rows = append(rows, [2]string{keys.Caps(command), command.Meaning()})
		}
	}
	const rowHeight = 38
	columns := 1 + int(ui.Share(column.View.W > 600))
	lines := (len(rows) + columns - 1) / columns
	room := f.Row(column.Next(float64(lines)*rowHeight+20), "keys").Inset(0, 10)
	var keyRoom [2]float64 // in each column
	for i, row := range rows {
		keyRoom[i/lines] = max(keyRoom[i/lines], f.CapWidth(row[0]))
	}
	for i, row := range rows {
		cell := room.Cell(i%lines*columns+i/lines, columns, lines, 0)
		f.Speak(ui.RoleText, cell, row[0]+": "+row[1])
		f.DrawCap(cell.CutLeft(keyRoom[i/lines], 10), row[0], false)
		f.Text(cell, row[1], ui.Type{Size: 16, Weight: fonts.Medium, Elides: true})
	}
}
