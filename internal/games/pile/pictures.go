package pile

import (
	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/gfx/geom"
	"lastone/internal/table"
	"lastone/internal/trick"
	"lastone/internal/ui"
)

// withPictures gives a game its pictures, whose own pieces a function draws.
func withPictures(g game.Game, draw func(*ui.Frame, piece)) game.Game {
	own := func(f *ui.Frame, at geom.Point, size float64, last bool) {
		draw(f, piece{at: at, size: size, jewelled: last})
	}
	g.Rule, g.Front = rulePicture(own), front(own)
	g.Picture = func(kind trick.Kind, rules engine.Rules) game.Picture {
		if rules.Piles != nil {
			return pilesPicture{kind, rules, own}
		}
		return newOnePilePicture(kind, rules, own)
	}
	g.Handle = func(f *ui.Frame, area geom.Rect, handling game.Handling) {
		if handling.Kind == trick.MakeBundles {
			handleBundles(f, area, handling, own)
		} else {
			handleStones(f, area, handling, own)
		}
	}
	g.Answer = func(f *ui.Frame, box geom.Rect, move engine.Move, props game.Props) {
		drawHandful(f, box, painterOf(pieceOf(props, own)), move.Take)
	}
	return g
}

// A pieceDrawer draws one thing that is taken. The last is the one that wins or loses.
type pieceDrawer = func(f *ui.Frame, at geom.Point, size float64, last bool)

func pieceOf(props game.Props, own pieceDrawer) pieceDrawer {
	if props.Piece != nil {
		return props.Piece
	}
	return own
}

// painterOf lets a place's pieces stand in for the game's own.
func painterOf(draw pieceDrawer) func(*ui.Frame, piece) {
	return func(f *ui.Frame, p piece) { draw(f, p.at, p.size, p.jewelled) }
}

// A playedMove is one move of a game, as the key of a memo.
type playedMove struct {
	history table.History
	move    int
}

func (m playedMove) winning() []engine.Move {
	return engine.MustSolver(m.history.Rules()).Winning(m.history.StateAt(m.move))
}
