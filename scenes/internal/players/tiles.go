package players

import (
	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/progress"
	"lastone/internal/talk"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

// few is the most players who get large tiles.
const few = 6

// A tile is a button that shows a player.
type tile struct {
	player progress.Player
	ticked bool // is playing now
	likely bool // has the focus at first
	do     func()
}

func tileID(player progress.Player) input.ID { return input.ID("player-" + player.ID) }

func nameOf(player progress.Player) lang.Text { return lang.Raw(player.Name).Or(talk.DefaultName(0)) }

// drawTiles adds a grid to a column, with tiles that are larger when they are few.
func drawTiles(f *ui.Frame, column *ui.Column, tiles []tile) {
	height, style := f.Pick(64, 60, 52), ui.Type{Size: f.Pick(20, 19, 17), Weight: fonts.Bold, Elides: true}
	if len(tiles) <= few {
		height, style.Size = f.Pick(96, 76, 56), f.Pick(26, 22, 18)
	}
	token, widest := height-f.Pick(20, 18, 14), 0.0
	for _, t := range tiles {
		widest = max(widest, f.Width(nameOf(t.player), style))
	}
	across := min(max(int(column.View.W/(min(widest, 260)+token+76)), 1), len(tiles), 5)
	if len(tiles) <= few {
		across = min(across, 2+len(tiles)%2, 3)
	}
	var row geom.Rect
	for i, t := range tiles {
		if i%across == 0 {
			row = column.Next(height)
		}
		t.draw(f, row.Cell(i%across, across, 1, column.Gap), token, style)
	}
}

func (t tile) draw(f *ui.Frame, r geom.Rect, token float64, style ui.Type) {
	name := nameOf(t.player)
	b := ui.Button{ID: tileID(t.player), Label: name, Default: t.ticked || t.likely, Do: t.do}
	if t.ticked {
		b.Label = lang.T("players.playing-now").With("name", name)
	}
	f.Area(r, b)
	room := f.Row(r, b.ID)
	drawToken(f, room.CutLeft(token, 10).Centre().Square(token), t.player)
	if t.ticked {
		f.Badge(room.CutRight(24, 4).Centre().Square(24), canvas.Tick, f.Theme.Good)
	}
	f.Text(room, name, style)
}

// drawHeading adds a panel that shows whom a screen is about.
func drawHeading(f *ui.Frame, column *ui.Column, player progress.Player) {
	r := column.Next(f.Pick(96, 76, 56))
	f.Panel(r)
	f.Speak(ui.RoleText, r, nameOf(player))
	room := r.Inset(14, f.Pick(12, 10, 7))
	drawToken(f, room.CutLeft(room.H, 14), player)
	f.Text(room, nameOf(player), ui.Type{Size: f.Pick(30, 24, 20), Weight: fonts.Bold, Elides: true})
}
