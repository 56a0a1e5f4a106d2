package race

import (
	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/trick"
	"lastone/internal/ui"
)

type picture struct{ rules engine.Rules }

func newPicture(_ trick.Kind, rules engine.Rules) game.Picture { return picture{rules} }

func (p picture) Position(f *ui.Frame, area geom.Rect, _ game.View) { drawPoster(f, area, p.rules) }
func (p picture) Explain(f *ui.Frame, area geom.Rect, _ game.View, _ float64) {
	drawPoster(f, area, p.rules)
}
func (p picture) TurningPoint(f *ui.Frame, area geom.Rect, _ game.View, _ float64) {
	drawPoster(f, area, p.rules)
}
func (p picture) Emblem(f *ui.Frame, area geom.Rect, _ game.View) { drawPoster(f, area, p.rules) }
func (p picture) Words(game.View) lang.Text                       { return lang.T("dice.aim") }

func handleFaces(f *ui.Frame, area geom.Rect, h game.Handling) { drawPoster(f, area, h.Rules) }

func drawAnswer(f *ui.Frame, box geom.Rect, move engine.Move, _ game.Props) {
	restingDie(f, newSolid(max(move.Die, 4), red))(box)
}
