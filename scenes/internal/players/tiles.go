package players

import (
	"slices"

	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/progress"
	"lastone/internal/talk"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

// mostLargeTiles is the most players who get large tiles.
const mostLargeTiles = 6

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
	if len(tiles) <= mostLargeTiles {
		height, style.Size = f.Pick(96, 76, 56), f.Pick(26, 22, 18)
	}
	token, widest := height-f.Pick(20, 18, 14), 0.0
	for _, t := range tiles {
		widest = max(widest, f.Width(nameOf(t.player), style))
	}
	across := min(max(int(column.View.W/(min(widest, 260)+token+76)), 1), len(tiles), 5)
	if len(tiles) <= mostLargeTiles {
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

// drawPortraits shows a few players large, in the middle of the view, and reports whether there was room for that.
func drawPortraits(f *ui.Frame, column *ui.Column, tiles []tile) bool {
	const gap, least, most = 14, 150, 240
	across := min(len(tiles), 3, int((column.View.W+gap)/(least+gap)))
	if len(tiles) > mostLargeTiles || across == 0 {
		return false
	}
	down := (len(tiles) + across - 1) / across
	across = (len(tiles) + down - 1) / down
	pitch := min((column.View.W+gap)/float64(across), (column.View.H-gap)/float64(down), most)
	style := ui.Type{Size: f.Pick(26, 22, 18), Weight: fonts.Bold, Align: ui.Centre, Elides: true}
	tooLong := func(t tile) bool { return f.Width(nameOf(t.player), style) > pitch }
	if pitch < least || slices.ContainsFunc(tiles, tooLong) {
		return false
	}
	area := column.Next(column.View.H - gap)
	for i, t := range tiles {
		inRow := min(across, len(tiles)-i/across*across)
		x, y := float64(i%across)-float64(inRow-1)/2, float64(i/across)-float64(down-1)/2
		room := t.frame(f, area.Centre().Move(x*pitch, y*pitch).Square(pitch-gap))
		f.Text(room.CutBottom(0.28*pitch, 0), nameOf(t.player), style)
		screen.DrawPlayerToken(f, room.Centre().Move(0, gap/2).Square(0.5*pitch), t.player)
		if t.ticked {
			f.Badge(geom.Pt(room.X+room.W-10, room.Y+24).Square(24), canvas.Tick, f.Theme.Good)
		}
	}
	return true
}

// drawSampleTokens adds a row of tokens that nobody has yet.
func drawSampleTokens(f *ui.Frame, column *ui.Column) {
	const count = 5
	size := f.Pick(96, 52, 44)
	row := column.Next(size*f.Pick(2.4, 2.4, 1.5)).Within(count*size*1.25, size)
	for token := range count {
		screen.DrawPlayerToken(f, row.Cell(token, count, 1, 0).Centre().Square(size), progress.Player{Token: token})
	}
}

// frame lists the tile's button and draws its panel, and returns the room inside it.
func (t tile) frame(f *ui.Frame, r geom.Rect) geom.Rect {
	name := nameOf(t.player)
	b := ui.Button{ID: tileID(t.player), Label: name, Default: t.ticked || t.likely, Do: t.do}
	if t.ticked {
		b.Label = lang.T("players.playing-now").With("name", name)
	}
	f.Area(r, b)
	return f.Row(r, b.ID)
}

func (t tile) draw(f *ui.Frame, r geom.Rect, token float64, style ui.Type) {
	room := t.frame(f, r)
	screen.DrawPlayerToken(f, room.CutLeft(token, 10).Centre().Square(token), t.player)
	if t.ticked {
		f.Badge(room.CutRight(24, 4).Centre().Square(24), canvas.Tick, f.Theme.Good)
	}
	f.Text(room, nameOf(t.player), style)
}

// drawHeading adds a panel that shows whom a screen is about.
func drawHeading(f *ui.Frame, column *ui.Column, player progress.Player) {
	r := column.Next(f.Pick(96, 76, 56))
	f.Panel(r)
	f.Speak(ui.RoleText, r, nameOf(player))
	room := r.Inset(14, f.Pick(12, 10, 7))
	screen.DrawPlayerToken(f, room.CutLeft(room.H, 14), player)
	f.Text(room, nameOf(player), ui.Type{Size: f.Pick(30, 24, 20), Weight: fonts.Bold, Elides: true})
}
