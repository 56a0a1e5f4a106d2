package pile

import (
	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/ui"
)

func drawCoinPoster(f *ui.Frame, r geom.Rect, _ engine.Rules) {
	unit, at := game.PosterGrid(r)
	drawCoin(f, piece{at: at(-0.3, 0.12), size: unit * 0.44})
	drawCoin(f, piece{at: at(0.33, 0.14), size: unit * 0.41})
	drawCoin(f, piece{at: at(0, 0.05), size: unit * 0.56, height: unit * 0.13})
}

func drawBombPoster(f *ui.Frame, r geom.Rect, _ engine.Rules) {
	unit, at := game.PosterGrid(r)
	drawBomb(f, at(0, 0.07), unit*0.64, 0.8, 0)
	for i, p := range []geom.Point{at(-0.5, 0.03), at(-0.47, 0.26), at(-0.29, 0.36), at(0.36, 0.33), at(0.52, 0.18)} {
		drawPebble(f, piece{index: i + 1, at: p, size: unit * 0.2})
	}
}

func drawCoinEmblem(f *ui.Frame, at geom.Point, size float64) {
	drawCoin(f, piece{at: at, size: size * 0.9})
}

// drawBombEmblem has a pale halo, since a bomb is as dark as what it lies on.
func drawBombEmblem(f *ui.Frame, at geom.Point, size float64) {
	f.Mark(canvas.Disc, at.Square(size*1.04), pixels.Hex(0xffe3b8).Colour(), canvas.Look{})
	drawBomb(f, at, size*0.92, 0.25, 0)
}
