package game

import (
	"lastone/engine"
	"lastone/internal/gfx/geom"
	"lastone/internal/table"
	"lastone/internal/ui"
)

// DrawPoster shows the game's pieces on a patch of its cloth.
func (g Game) DrawPoster(f *ui.Frame, r geom.Rect, rules engine.Rules) {
	lit, edge := f.Theme.Cloth(g.Cloth)
	f.Gradient(r, f.Radius()-6, edge.To(lit, 0.5), edge.To(lit, 0.2))
	table.Glow(f, r, lit)
	g.Poster(f, r, rules)
}

// PosterGrid gives a poster's unit of size, and its places in such units from the centre.
func PosterGrid(r geom.Rect) (unit float64, at func(x, y float64) geom.Point) {
	unit = min(r.H, r.W/1.25)
	return unit, func(x, y float64) geom.Point { return r.Centre().Move(x*min(r.W/1.42, unit*1.1), y*unit) }
}
