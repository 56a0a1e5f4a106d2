package table

import (
	"lastone/fonts"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/ui"
)

// A RuleCard shows a rule as a picture, with its words if there is room.
type RuleCard struct {
	Picture func(r geom.Rect)
	Words   lang.Text
}

// wordsBeside is the least width of a card whose words stand beside the picture.
const wordsBeside = 620

func ruleType(f *ui.Frame) ui.Type {
	return ui.Type{Size: f.Pick(18, 16, 14), Weight: fonts.Medium, Align: ui.Centre, Repeats: true}
}

// Height is that of a card with all its words and a picture of some height.
func (c RuleCard) Height(f *ui.Frame, width, picture float64) float64 {
	if width >= wordsBeside {
		return picture
	}
	return picture + f.Height(c.Words, ruleType(f), width-16) + 2
}

// Draw fills r. The caller gives the words to a screen reader.
func (c RuleCard) Draw(f *ui.Frame, r geom.Rect) {
	const leastPicture = 42
	f.Panel(r)
	room, style := r.Inset(8, f.Pick(6, 5, 3)), ruleType(f)
	if r.W >= wordsBeside {
		if beside := room.W * 0.36; f.Height(c.Words, style, beside) <= room.H {
			f.Wrapped(room.CutRight(beside, 12), c.Words, style)
		}
	} else if under := f.Height(c.Words, style, room.W); room.H-under >= leastPicture {
		f.Wrapped(room.CutBottom(under, 2), c.Words, style)
	}
	f.FromLeft(room, func() { c.Picture(room) })
}

// DrawIn adds the card to a column, and gives its words to a screen reader.
func (c RuleCard) DrawIn(f *ui.Frame, column *ui.Column, picture float64) {
	r := column.Next(c.Height(f, column.View.W, picture))
	f.Speak(ui.RoleText, r, c.Words)
	c.Draw(f, r)
}
