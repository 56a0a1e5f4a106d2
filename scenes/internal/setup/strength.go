package setup

import (
	"lastone/internal/games/game"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/ui"
)

func hardness(strength game.Strength) lang.Text {
	return lang.Labelled(lang.T("setup.hardness"), strength.Word())
}

// drawPips lights as many as a robot is strong. The others are rings, so that colour is not all that tells.
func drawPips(f *ui.Frame, r geom.Rect, strength game.Strength) {
	size := r.H - 1
	row := r.Within(float64(game.Strongest)*size*1.35, size)
	for pip := range game.Strongest {
		at := row.Cell(int(pip), int(game.Strongest), 1, 0).Centre().Square(size)
		if pip < strength {
			f.Fill(at, size/2, f.Theme.Text)
		} else {
			f.Outline(at, size/2, 1, f.Theme.Quiet)
		}
	}
}
