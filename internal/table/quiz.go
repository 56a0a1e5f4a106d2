package table

import (
	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/ui"
)

// A Quiz is one move that is asked for with no help.
type Quiz struct {
	Order []int // the answers' sizes from the left, or nil for the usual order
}

// A QuizBoard is a board that can ask for one move, with no help and no answer put before another.
type QuizBoard interface {
	// Answers stand in for the Controls, in their usual order.
	Answers(f *ui.Frame, s Snapshot, control Controller) []Answer
	// Boast is what a robot says of its own move. It tells only what anyone saw.
	Boast(step engine.Step) lang.Text
}

// An Answer is a button that shows its move as a picture, over its Tiny label.
type Answer struct {
	ui.Button
	Size    int // the take, or the die's faces
	Picture func(r geom.Rect)
}

// A key stands beside the picture on a card of at least keyBeside, and otherwise over it.
const keyBeside, keyHeight = 120, 30

// CutAnswers takes the answers' room from the foot of an area, in as few rows as leave each wide enough to press.
// One row has a share of its height.
func CutAnswers(f *ui.Frame, area *geom.Rect, answers []Answer, share float64) (draw func()) {
	const widest = 220
	if len(answers) == 0 {
		return func() {}
	}
	gap := f.ButtonGap()
	rows := geom.Rows(len(answers), max(int((area.W+gap)/(ui.Target+gap)), 1))
	columns, height := geom.Rows(len(answers), rows), geom.Clamp(area.H*share, 66, 130)
	if rows > 1 {
		height = geom.Clamp(area.H*0.1, ui.Target, 80)
	}
	if answers[0].key(f) != "" && (area.W+gap)/float64(columns)-gap < keyBeside {
		height += keyHeight
	}
	block := area.CutBottom(float64(rows)*(height+gap)-gap, gap)
	block = block.Within(float64(columns)*widest, block.H)
	return func() {
		f.FromLeft(block, func() {
			for i, answer := range answers {
				answer.draw(f, block.Cell(i, columns, rows, gap))
			}
		})
	}
}

// draw shows the focus in white, since gold would recommend the answer.
func (a Answer) draw(f *ui.Frame, r geom.Rect) {
	focused, radius := f.Area(r, a.Button), f.Radius()-2
	top, style := f.Theme.Button.Lit(1.18), ui.Type{Weight: fonts.Bold, Align: ui.Centre, Repeats: true}
	if a.Disabled {
		top, style.Colour = f.Theme.Button.Lit(0.55), f.Theme.Quiet
	}
	r.H -= 4
	f.Fill(r.Move(0, 4), radius, f.Theme.Button.Lit(0.15))
	f.Gradient(r, radius, top, top.Lit(0.85))
	f.Outline(r, radius, 1.2, f.Theme.Edge)
	if focused {
		f.Outline(r, radius, 3.5, f.Theme.Text)
	}
	room := r.Inset(3, 4)
	if key := a.key(f); key != "" && r.W >= keyBeside {
		f.DrawCap(geom.Rect{X: r.X + 6, Y: r.Y + 6, W: f.CapWidth(key), H: keyHeight}, key, false)
	} else if key != "" {
		f.DrawCap(room.CutTop(keyHeight, 0).Within(f.CapWidth(key), keyHeight), key, false)
	}
	foot := room
	if room.H >= 50 {
		foot = room.CutBottom(max(room.H*0.36, 20), 0)
		a.Picture(room.Inset(1, 1))
	}
	style.Size = geom.Clamp(float64(int(foot.H*0.8)), 17, 34)
	f.Text(foot.Inset(min(foot.W*0.05, 6), 0), a.Tiny, style)
	if a.Crossed {
		f.Badge(r.At(1, 0).Move(-9, 7).Square(18), canvas.Cross, f.Theme.Warning)
	}
}

// key is the cap to show. An answer that is named by its key needs none.
func (a Answer) key(f *ui.Frame) string {
	if key := f.KeyCap(a.Command); !f.Touch && key != f.Words.Written(a.Tiny) {
		return key
	}
	return ""
}
