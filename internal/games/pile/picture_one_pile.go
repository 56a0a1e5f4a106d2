package pile

import (
	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/trick"
	"lastone/internal/ui"
)

type onePilePicture struct{ own pieceDrawer }

func newOnePilePicture(kind trick.Kind, rules engine.Rules, own pieceDrawer) game.Picture {
	return onePilePicture{own}
}

func (p onePilePicture) Position(f *ui.Frame, area geom.Rect, view game.View) {
	drawHandful(f, area, painterOf(pieceOf(view.Props, p.own)), view.History.StateAt(view.Shown).Left)
}
func (p onePilePicture) Explain(f *ui.Frame, area geom.Rect, view game.View, t float64)      {}
func (p onePilePicture) TurningPoint(f *ui.Frame, area geom.Rect, view game.View, t float64) {}
func (p onePilePicture) Emblem(f *ui.Frame, area geom.Rect, view game.View)                  {}
func (p onePilePicture) Words(view game.View) lang.Text                                      { return lang.Text{} }

func handleStones(f *ui.Frame, area geom.Rect, handling game.Handling) {}
