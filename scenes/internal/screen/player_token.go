package screen

import (
	"strings"

	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/progress"
	"lastone/internal/ui"
	"lastone/internal/usertext"
)

// DrawPlayerToken draws a player's initial on one of eight colours in one of five shapes, so that no two need look alike.
func DrawPlayerToken(f *ui.Frame, r geom.Rect, player progress.Player) {
	const ink pixels.Hex = 0x10222a
	colours := [...]pixels.Hex{0x56b4e9, 0xf5a623, 0xe890c0, 0x5fd3a6, 0xf0e442, 0xb9a2ff, 0xff8a75, 0xe8eef0}
	colour := colours[player.Token%len(colours)].Colour()
	centre, size := r.Centre(), r.W
	disc := func(x, y, share float64) {
		f.Mark(canvas.Disc, centre.Move(x*size, y*size).Square(share*size), colour, canvas.Look{})
	}
	switch player.Token % 5 {
	case 0:
		disc(0, 0, 1)
	case 1:
		f.Fill(centre.Square(0.88*size), 0.16*size, colour)
	case 2: // a bear
		disc(0, 0.06, 0.88)
		disc(-0.31, -0.31, 0.36)
		disc(0.31, -0.31, 0.36)
	case 3: // a clover
		disc(0, 0, 0.7)
		for _, leaf := range [][2]float64{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}} {
			disc(0.21*leaf[0], 0.21*leaf[1], 0.54)
		}
	default: // a drop
		disc(0, 0, 0.94)
		f.Fill(centre.Move(0.235*size, -0.235*size).Square(0.47*size), 0.05*size, colour)
	}
	if letters := usertext.Characters(player.Name); len(letters) > 0 {
		initial := ui.Type{Size: size * 0.5, Weight: fonts.Bold, Colour: ink.Colour(), Align: ui.Centre, Elides: true}
		f.Text(r, lang.Raw(strings.ToUpper(letters[0])), initial)
	}
}
