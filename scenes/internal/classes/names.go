package classes

import (
	"hash/crc32"

	"lastone/fonts"
	"lastone/internal/classbook"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/progress"
	"lastone/internal/ui"
	"lastone/internal/usertext"
	"lastone/scenes/internal/screen"
)

const pupilIDs ui.IDSeries = "pupil-"

// viewNames lays out names as buttons. One with a fault is marked by a sign as well as a colour.
func viewNames(f *ui.Frame, column *ui.Column, names []string, faults []classbook.Fault, choose func(place int)) {
	const token = 28
	for i, place := range screen.Grid(column, len(names), f.Pick(176, 150, 136), ui.Target) {
		b := ui.Button{ID: pupilIDs.ID(i + 1), Label: lang.Raw(names[i]), Do: func() { choose(i) }}
		faulty := faults != nil && faults[i] != classbook.Sound
		if faulty {
			b.Spoken = faultText(faults[i], names[i])
		}
		f.Area(place, b)
		room := f.Row(place, b.ID)
		if spot := room.CutLeft(token, 8).Centre().Square(token); faulty {
			f.Outline(place, f.Radius(), 2, f.Theme.Warning)
			f.Badge(spot, canvas.Cross, f.Theme.Warning)
		} else {
			drawToken(f, spot, names[i])
		}
		f.Text(room, b.Label, ui.Type{Size: f.Pick(18, 17, 16), Weight: fonts.Medium, Elides: true})
	}
}

// drawToken gives a name the same colour and shape on every screen.
func drawToken(f *ui.Frame, r geom.Rect, name string) {
	const tokens = 40
	screen.DrawPlayerToken(f, r, progress.Player{Name: name, Token: int(crc32.ChecksumIEEE([]byte(name)) % tokens)})
}

func faultText(fault classbook.Fault, name string) lang.Text {
	switch fault {
	case classbook.Repeated:
		return lang.T("classes.repeated").Raw("name", name)
	case classbook.TooLong:
		return lang.T("classes.too-long").Raw("name", usertext.Shorten(name, usertext.NameLength)+"…").Int("most", usertext.NameLength)
	case classbook.Blank:
		return lang.T("players.name-empty")
	case classbook.Sound:
	}
	return lang.Text{}
}

func tooMany() lang.Text { return lang.T("classes.too-many").Int("most", classbook.MostPupils) }
