package game

import (
	"lastone/engine"
	"lastone/internal/gfx/geom"
	"lastone/internal/robots"
	"lastone/internal/table"
	"lastone/internal/ui"
)

// DrawPoster shows the game's pieces on a patch of its cloth, and where there is room its usual opponent.
func (g Game) DrawPoster(f *ui.Frame, r geom.Rect, rules engine.Rules) {
	lit, edge := f.Theme.Background(g.Background)
	f.Gradient(r, f.Radius()-6, edge.To(lit, 0.5), edge.To(lit, 0.2))
	table.Glow(f, r, lit)
	if usual := engine.DefaultRules(g.Kind); usual.HasComputer() && g.Robot != nil && r.W > 1.5*r.H {
		seat := r.CutRight(r.W*0.42, 0).Inset(0, r.H*0.06).Move(-r.W*0.04, 0)
		g.Opponent(usual, usual.Level).Draw(f, seat, robots.Pose{Age: robots.GestureTime})
	}
	f.FromLeft(r, func() { g.Poster(f, r, rules) })
}

// PosterGrid gives a poster's unit of size, and its places in such units from the centre.
func PosterGrid(r geom.Rect) (unit float64, at func(x, y float64) geom.Point) {
	unit = min(r.H, r.W/1.25)
	return unit, func(x, y float64) geom.Point { return r.Centre().Move(x*min(r.W/1.42, unit*1.1), y*unit) }
}
