package classes

import (
	"hash/crc32"
	"slices"

	"lastone/fonts"
	"lastone/internal/classbook"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/progress"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/internal/usertext"
	"lastone/scenes/internal/screen"
)

func pupilIDs() ui.IDSeries { return "pupil-" }

// viewNames lays out names as buttons. One with a fault is marked by a sign as well as a colour.
func viewNames(f *ui.Frame, column *ui.Column, names []string, faults []classbook.Fault, choose func(place int)) {
	const token = 28
	for i, place := range screen.Grid(column, len(names), f.Pick(176, 150, 136), ui.Target) {
		b := ui.Button{ID: pupilIDs().ID(i + 1), Label: lang.Raw(names[i]), Do: func() { choose(i) }}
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

// A namePage changes one name, or removes it.
type namePage struct {
	page
	name    ui.Editor
	others  []string
	rename  func(name string)
	remove  func()
	note    lang.Text
	trouble lang.Text
}

func (p *namePage) open(names []string, place int) {
	p.others = slices.Delete(slices.Clone(names), place, place+1)
	p.name.Set(names[place])
	p.Shell.Push(p)
}

func (p *namePage) submit() {
	name := usertext.Tidy(p.name.Text())
	p.trouble = faultText(classbook.Class{Pupils: p.others}.Faults([]string{name})[0], name)
	if !p.trouble.Empty() {
		p.Shell.Refuse("name")
		p.Shell.Speak(p.trouble)
		return
	}
	p.Shell.Back()
	p.rename(name)
}

func (p *namePage) View(f *ui.Frame) {
	c, label := p.layout(lang.T("players.rename")), lang.T("players.name")
	c.Width = 0
	p.Shell.Page(f, c, nil, func(column *ui.Column) {
		f.Field(column.Next(f.RowHeight()), 0, ui.Field{ID: "name", Label: label, Placeholder: label, Editor: &p.name, Do: p.submit})
		if !p.trouble.Empty() {
			screen.WarningRow(f, column, p.trouble)
		}
		f.ButtonRows(column, []ui.Button{
			{ID: "accept", Label: lang.T("action.ok"), Command: input.Confirm, Do: p.submit},
			{ID: "remove", Label: lang.T("players.remove-verb"), Do: func() {
				p.Shell.Back()
				p.remove()
			}},
		})
		if !p.note.Empty() {
			f.Note(column, p.note)
		}
	})
}

// nameTrouble says why a class cannot have a name, if it cannot.
func (s Services) nameTrouble(id classbook.ClassID, name string) lang.Text {
	if usertext.Fold(name) == "" {
		return lang.T("classes.name-empty")
	}
	for _, other := range s.Library.Classes() {
		if other.ID != id && usertext.Fold(other.Name) == usertext.Fold(name) {
			return lang.T("classes.name-taken").Raw("name", other.Name)
		}
	}
	return lang.Text{}
}
