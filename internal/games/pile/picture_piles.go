package pile

import (
	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/trick"
	"lastone/internal/ui"
)

type pilesPicture struct{ own pieceDrawer }

func newPilesPicture(kind trick.Kind, rules engine.Rules, own pieceDrawer) game.Picture {
	return pilesPicture{own}
}

func (p pilesPicture) Position(f *ui.Frame, area geom.Rect, view game.View) {
	drawHandful(f, area, painterOf(pieceOf(view.Props, p.own)), view.History.StateAt(view.Shown).Left)
}
func (p pilesPicture) Explain(f *ui.Frame, area geom.Rect, view game.View, t float64)      {}
func (p pilesPicture) TurningPoint(f *ui.Frame, area geom.Rect, view game.View, t float64) {}
func (p pilesPicture) Emblem(f *ui.Frame, area geom.Rect, view game.View)                  {}
func (p pilesPicture) Words(view game.View) lang.Text                                      { return lang.Text{} }

func handleBundles(f *ui.Frame, area geom.Rect, handling game.Handling, own pieceDrawer) {}
