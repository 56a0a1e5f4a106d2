package journeymap

import (
	"image"

	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/props"
	"lastone/internal/gfx/scenery"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/internal/ui/sound"
	"lastone/scenes/internal/screen"
)

const (
	cheerGap   = 0.05 // between one robot's cheer and the next one's
	endingTime = 2.0
)

// An ending has the whole cast cheer, each from its own island.
type ending struct {
	shell *screen.Shell
	islandStars
	age float64
}

func newEnding(shell *screen.Shell, c islandStars) *ending {
	shell.Play(sound.Fanfare)
	return &ending{shell: shell, islandStars: c}
}

// Update implements screen.Scene.
func (e *ending) Update(elapsed float64) bool {
	moving := e.age < endingTime
	e.age = min(e.age+elapsed, endingTime)
	return moving
}

// View implements screen.Scene.
func (e *ending) View(f *ui.Frame) {
	f.Stage = ui.Stage{Caution: ui.Fully}
	area, total := drawSea(f, "piles"), e.total()
	title, style := lang.T("map.ending"), ui.Type{Size: f.Pick(48, 30, 24), Weight: fonts.Bold, Align: ui.Centre}
	header := area.CutTop(f.Height(title, style, area.W)+f.Pick(8, 8, 0), 0)
	f.Speak(ui.RoleHeading, header, title)
	f.Wrapped(header, title, style)

	style.Size = f.Pick(26, 20, 17)
	size := style.Size * 1.5
	row := area.CutTop(size, 4).Within(f.Width(total.words(), style)+size+8, size)
	props.DrawStar(f, row.CutLeft(size, 6), true)
	f.Paragraph(row, total.words(), style)

	back := e.shell.LeaveAction(lang.T("map.to-map"))
	back.Default, back.Cap = true, f.KeyCap(input.Confirm)
	drawButtons := f.ButtonRow(&area, []ui.Button{back})
	words, style := e.closingLine(), ui.Type{Size: f.Pick(20, 17, 14), Align: ui.Centre}
	f.Paragraph(area.CutBottom(f.Height(words, style, area.W), 4), words, style)
	e.drawCast(f, area)
	drawButtons()
	table.DrawConfetti(f, area, e.age)
}

func (e *ending) closingLine() lang.Text {
	if total := e.total(); total.won < total.all {
		return lang.T("map.farewell")
	}
	return lang.T("map.farewell-all")
}

func (e *ending) drawCast(f *ui.Frame, area geom.Rect) {
	const shape = 1.25 // an islet's width to its height
	columns, width := 0, 0.0
	for _, across := range []int{2, 3, 4, 8} {
		if w := min(area.W/float64(across), shape*area.H/float64(geom.Rows(len(e.islands), across))); w > width {
			columns, width = across, w
		}
	}
	rows := geom.Rows(len(e.islands), columns)
	grid := area.Within(width*float64(columns), width/shape*float64(rows))
	for i, island := range e.islands {
		r := grid.Cell(i, columns, rows, 0)
		if i/columns == rows-1 {
			r = r.Move(float64(rows*columns-len(e.islands))*width/2, 0)
		}
		f.Painted(func(size image.Point) canvas.Picture {
			return scenery.Islet{Word: island.Word, Pixels: size}
		}, r, canvas.Look{})
		pose := robots.Pose{Mood: robots.Cheering, Age: max(e.age-cheerGap*float64(i), 0)}
		robots.Of(island.Host).Draw(f, r.At(0.63, 0.42).Box(r.W*0.62, r.H*0.78), pose)
	}
	names := lang.Each(robots.All(), robots.Robot.Name)
	f.Speak(ui.RoleText, area, lang.T("map.cast").With("names", lang.List(names...)))
}
