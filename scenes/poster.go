package scenes

import (
	"lastone/engine"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/dieshape"
	"lastone/internal/gfx/geom"
	"lastone/internal/ui"
	"lastone/sprites"
)

// drawPoster shows a game's pieces on a patch of its cloth.
func drawPoster(f *ui.Frame, r geom.Rect, kind engine.Game, faces int) {
	lit, edge := f.Theme.Cloth(clothOf(kind))
	f.Gradient(r, f.Radius()-6, edge.To(lit, 0.5), edge.To(lit, 0.2))
	glow(f, r, lit)
	unit := min(r.H, r.W/1.25)
	at := func(x, y float64) geom.Point { return r.Centre().Move(x*min(r.W/1.42, unit*1.1), y*unit) }
	switch kind {
	case engine.Coins:
		drawCoin(f, piece{at: at(-0.3, 0.12), size: unit * 0.44})
		drawCoin(f, piece{at: at(0.33, 0.14), size: unit * 0.41})
		drawCoin(f, piece{at: at(0, 0.05), size: unit * 0.56, height: unit * 0.13})
	case engine.Dice:
		die, shown := dieshape.New(faces), max(faces-1, 1)
		drawDie(f, die, die.Rest(shown), shown, at(0, -0.03), unit*0.4, 0)
		for seat, p := range []geom.Point{at(-0.5, 0.28), at(0.52, 0.24), at(0.46, -0.29)} {
			drawToken(f, engine.Seat(seat), p, unit*0.17, 0)
		}
	case engine.Bomb:
		drawBomb(f, at(0, 0.07), unit*0.64, 0.8, 0)
		for i, p := range []geom.Point{at(-0.5, 0.03), at(-0.47, 0.26), at(-0.29, 0.36), at(0.36, 0.33), at(0.52, 0.18)} {
			drawPebble(f, piece{index: i + 1, at: p, size: unit * 0.2})
		}
	}
}

// drawEmblem shows the one piece that stands for a game.
func drawEmblem(f *ui.Frame, at geom.Point, size float64, kind engine.Game) {
	switch kind {
	case engine.Coins:
		drawCoin(f, piece{at: at, size: size * 0.9})
	case engine.Dice:
		die := dieshape.New(6)
		drawDie(f, die, die.Rest(5), 5, at, size*0.58, 0)
	case engine.Bomb:
		f.Mark(canvas.Disc, at.Square(size*1.08), f.Theme.Warning.Lit(0.5), canvas.Look{})
		f.Sprite(sprites.Bomb, 0, at.Square(size*0.9), canvas.Look{})
	}
}
