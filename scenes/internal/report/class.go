package report

import (
	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
	"lastone/scenes/internal/tablecontrol"
)

// classGame plays on from the commonest slip's position. It shows no pupil's name, and is never stored.
type classGame struct {
	*tablecontrol.Controller
	shell  *screen.Shell
	start  *engine.Match
	result table.Result
}

func newClassGame(shell *screen.Shell, start *engine.Match) *classGame {
	g := &classGame{shell: shell, start: start}
	g.begin()
	return g
}

func (g *classGame) begin() {
	match := g.start.Fork(g.start.Len())
	match.Notes.HintsOff = false
	g.Controller, g.result = tablecontrol.New(g.shell, match, match.Len()), table.Result{}
	g.Announce()
	g.Reply()
}

func (g *classGame) again() {
	g.begin()
	g.shell.ResetState()
}

func (g *classGame) Update(elapsed float64) bool {
	changed := g.CatchUp(elapsed)
	return g.result.Update(g.Table, elapsed) || changed
}

func (g *classGame) Intercept(event input.Event, command input.Command) bool {
	return g.Press(event, command)
}

func (g *classGame) View(f *ui.Frame) {
	again := ui.Button{ID: "again", Label: lang.T("report.again"), Command: input.NewGame, Do: g.again}
	c := screen.Layout{Actions: []ui.Button{g.shell.BackAction()}}
	var around table.ViewOptions
	if g.State().Over() {
		f.Stage, again.Default = g.result.Stage(), true
		around.Result = &g.result
		around.Buttons = []ui.Button{again}
	} else {
		c.Actions = append(c.Actions, again)
		if g.HintsOffered() {
			c.Actions = append(c.Actions, g.HintAction())
		}
		g.OfferMoves(f, &around)
	}
	g.Draw(f, c, around)
}
