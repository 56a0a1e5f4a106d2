package setup

import (
	"slices"

	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

// Numbers is set-up's rows for a game that is not about to be played, so none of them is about who plays.
type Numbers struct{ form *Screen }

// NewNumbers offers some rules to be changed. Whoever opened it reads them from HouseRules.
func NewNumbers(shell *screen.Shell, rules engine.Rules) *Numbers {
	return &Numbers{New(shell, nil, nil, rules)}
}

// HouseRules implements screen.RulesHolder.
func (n *Numbers) HouseRules() engine.Rules { return n.form.HouseRules() }

// Intercept implements screen.Interceptor.
func (n *Numbers) Intercept(event input.Event, command input.Command) bool {
	return n.form.Intercept(event, command)
}

// Update implements screen.Scene.
func (*Numbers) Update(float64) bool { return false }

// View implements screen.Scene.
func (n *Numbers) View(f *ui.Frame) {
	s := n.form
	parameters := slices.DeleteFunc(s.houseParameters(), func(p engine.Parameter) bool {
		return p.IsNames() || slices.Contains([]string{"level", "computers", s.game.Form.Seat}, p.Word)
	})
	done := ui.Button{ID: "done", Label: lang.T("sheet.done"), Command: input.Confirm, Do: s.shell.Back}
	s.shell.Page(f, s.layout(s.shell.BackAction()), []ui.Button{done}, func(column *ui.Column) {
		s.rows(f, column, parameters)
	})
}
