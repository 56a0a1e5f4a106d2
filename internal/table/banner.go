package table

import (
	"math"

	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
)

// A bannerLine is one paragraph of a result.
type bannerLine struct {
	text  lang.Text
	style ui.Type
}

func (r *Result) lines(f *ui.Frame, t *Table) []bannerLine {
	named := len(t.rules.Names) > 0
	headline := ui.Type{Size: f.Pick(44, 32, 24), Weight: fonts.Bold, Colour: f.Theme.Accent, Elides: named}
	if t.overlordBeaten() {
		headline.Size = f.Pick(56, 38, 26)
	}
	lines := []bannerLine{
		{t.headline(), headline},
		{t.Voice.Ending(t.state), ui.Type{Size: f.Pick(19, 16, 14), Weight: fonts.Medium, Elides: named}},
	}
	if after := r.extraLines(t); !after.Empty() {
		style := ui.Type{Size: f.Pick(19, 16, 14), Weight: fonts.Bold, Colour: f.Theme.Good, Elides: named}
		lines = append(lines, bannerLine{after, style})
	}
	return lines
}

// A banner is a result, measured for some room.
type banner struct {
	lines             []bannerLine
	heights           []float64
	pad, figure, text float64 // text is the height of all the lines
	size              geom.Point
}

func (r *Result) measure(f *ui.Frame, t *Table, room float64) banner {
	b := banner{lines: r.lines(f, t), pad: f.Pick(18, 12, 8), figure: f.Pick(104, 68, 48)}
	width := 0.0
	for _, line := range b.lines {
		width = max(width, f.Width(line.text, line.style)+1)
	}
	width = min(width, min(room, 700)-b.figure-3*b.pad)
	b.heights, b.text = []float64{b.lines[0].style.Leading()}, b.lines[0].style.Leading()
	for _, line := range b.lines[1:] {
		need := f.Height(line.text, line.style, width)
		if line.style.Elides { // five long names must not bury the board
			need = min(need, 4*line.style.Leading())
		}
		b.heights, b.text = append(b.heights, need), b.text+need
	}
	b.size = geom.Pt(width+b.figure+3*b.pad, max(b.text, b.figure)+b.pad*1.4)
	return b
}

// draw shows the winner and the closing sentence, on a banner that is kept low so as to hide little of the board.
func (r *Result) draw(f *ui.Frame, t *Table, at *Places) {
	stage, share := at.Stage, at.ResultShare
	if !at.banner.Empty() {
		stage, share = at.banner, 0.8
	}
	b := r.measure(f, t, stage.W)
	panel := stage.Centre().Box(b.size.X, b.size.Y)
	panel.Y = stage.Y + (stage.H-panel.H)*share
	if !f.ReducedMotion {
		panel.Y += 24 * (1 - anim.Overshoot(anim.Span(r.age, 0, 0.35)))
	}
	field := at.Board
	field.H = max(field.Bottom(), stage.Bottom()) - field.Y
	r.celebrate(f, t, field, panel)
	f.Overlay(panel)
	room := panel.Inset(b.pad, 0)
	r.drawWinners(f, t, at, room.CutLeft(b.figure, b.pad).Within(b.figure, b.figure))
	room = room.Within(room.W, b.text)
	top := room.CutTop(b.heights[0], 0)
	drawName(f, top, b.lines[0].text, b.lines[0].style)
	f.Speak(ui.RoleText, top, b.lines[0].text)
	for i := 1; i < len(b.lines); i++ {
		f.Paragraph(room.CutTop(b.heights[i], 0), b.lines[i].text, b.lines[i].style)
	}
}

// celebrate grows with the robot that was beaten: more confetti, and for the strongest a burst of gold.
func (r *Result) celebrate(f *ui.Frame, t *Table, board, panel geom.Rect) {
	if !t.personWon() || r.Lost {
		return
	}
	DrawConfetti(f, board, r.age)
	if robot, beaten := t.strongestBeaten(); beaten && robot >= robots.Doze {
		DrawConfetti(f, board.Move(-board.W*0.3, board.H*0.15), r.age)
		DrawConfetti(f, board.Move(board.W*0.3, board.H*0.15), r.age)
	}
	if !t.overlordBeaten() {
		return
	}
	grown := anim.Out(anim.Span(r.age, 0, 0.9))
	if f.ReducedMotion {
		grown = 1
	}
	Glow(f, panel.Inset(-panel.H*grown, -panel.H*0.9*grown), f.Theme.Accent.Alpha(0.75))
	const stars = 18
	for i := range stars {
		way := geom.Polar(grown*(1+0.25*pixels.Hash(i, 4)), 2*math.Pi*float64(i)/stars)
		spot := panel.Centre().Move(way.X*panel.W*0.52, way.Y*panel.H*0.85)
		if clearOfWords := spot.Y > board.Y && spot.Y < board.Bottom(); clearOfWords {
			f.Mark(canvas.Glint, spot.Square(f.Pick(30, 20, 16)*float64(1+i%2)), f.Theme.Lit, canvas.Look{})
		}
	}
}

// drawWinners has the winner hold up the prize, unless a large robot is doing so already.
func (r *Result) drawWinners(f *ui.Frame, t *Table, at *Places, spot geom.Rect) {
	winners := t.state.Winners
	g, isRobot := t.robotAt(winners[0])
	cheering := t.posed(f, t.Snapshot(), at, winners[0])
	switch size := spot.W; {
	case len(winners) > 1:
		for i, seat := range winners {
			way := math.Pi + 2*math.Pi*float64(i)/float64(len(winners))
			DrawToken(f, t.Tokens.Of(seat), spot.Centre().Add(geom.Polar(size*0.28, way)), size*0.44, 0)
		}
	case isRobot && (at.large || at.Prize == nil):
		g.DrawHead(f, spot, cheering)
	case isRobot:
		at.Prize(g.Draw(f, spot, cheering)[0].Move(0, -size*0.22), size*0.42)
	case at.Prize == nil:
		DrawToken(f, t.Tokens.Of(winners[0]), spot.Centre(), size*0.8, 0)
	default:
		lift := 1.0
		if !f.ReducedMotion {
			lift = anim.Overshoot(anim.Span(r.age, 0.1, 0.5))
		}
		prize := spot.At(0.5, 0.6-0.48*lift)
		DrawToken(f, t.Tokens.Of(winners[0]), spot.At(0.5, 0.75), size*0.5, 0)
		at.Prize(prize, size*0.72)
		for _, side := range []float64{-1, 1} {
			hand := prize.Move(side*size*0.3, size*0.24).Square(size * 0.17)
			f.Mark(canvas.Disc, hand.Inset(-1.5, -1.5), f.Theme.OnCap, canvas.Look{})
			f.Mark(canvas.Disc, hand, t.Tokens.Colour(winners[0]).Colour(), canvas.Look{})
		}
	}
}
