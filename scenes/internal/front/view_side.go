package front

import (
	"math"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/ui"
)

// drawSide fills the column beside the board with the robot or the two halves, over the news.
func (s *Screen) drawSide(f *ui.Frame, side geom.Rect) {
	style := ui.Type{Size: f.Pick(22, 16, 14), Weight: fonts.Medium, Align: ui.Centre}
	news, height := s.news(), 0.0
	for _, line := range news {
		height += f.Height(line, style, side.W)
	}
	foot := side.CutBottom(max(height, 2*style.Leading()), 2)
	for _, line := range news {
		f.Paragraph(foot.CutTop(f.Height(line, style, foot.W), 0), line, style)
	}
	if name := s.round.ideaName(); !name.Empty() {
		style.Weight, style.Size, style.Colour = fonts.Bold, f.Pick(26, 16, 14), f.Theme.Accent
		plate := side.CutBottom(f.Height(name, style, side.W-16)+8, 2)
		f.Panel(plate)
		f.Paragraph(plate.Inset(8, 4), name, style)
	}
	s.drawOpponent(f, side)
}

// drawStrip is drawSide for an upright screen.
func (s *Screen) drawStrip(f *ui.Frame, area *geom.Rect) {
	style := ui.Type{Size: f.Pick(0, geom.Clamp(math.Floor(area.W/28), 15, 24), 14), Weight: fonts.Medium}
	words, face := lang.Details(s.round.ideaName(), lang.Sentences(s.news()...)), f.Pick(0, min(area.H*0.26, 170), 0)
	score, height := style.Leading()+2, f.Height(words, style, area.W-face-6)
	strip := area.CutTop(max(face, score+height), 4)
	s.drawOpponent(f, strip.CutRight(face, 6))
	strip = strip.Within(strip.W, score+height)
	s.drawStanding(f, strip.CutTop(score, 0), style.Size+3, ui.Left)
	if !words.Empty() {
		f.Paragraph(strip, words, style)
	}
}

func (s *Screen) drawOpponent(f *ui.Frame, r geom.Rect) {
	switch {
	case min(r.W, r.H) < 30 || s.robotTakesTheTable():
	case s.round.halves:
		s.drawHalves(f, r)
	case r.H < 110:
		s.round.robot.DrawHead(f, r, s.pose())
	default:
		s.round.robot.Draw(f, r, s.pose())
	}
}

// pose goes only by what anyone can see.
func (s *Screen) pose() robots.Pose {
	pose := robots.Pose{Age: min(s.rested, robots.GestureTime)}
	switch {
	case s.isMoving() && s.round.match.Step(s.shown).Seat != engine.You:
		return robots.Pose{Mood: robots.Thinking, Age: s.age}
	case s.isMoving():
		pose.Age = robots.GestureTime
	case !s.isEnded():
	case s.round.isCheered() != s.round.isGame():
		pose.Mood = robots.Cheering
	case s.round.isGame():
		pose.Mood = robots.Beaten
	}
	return pose
}

// drawHalves shows a crowd in each half's colour, and lights the one whose turn it is, or that has won.
func (s *Screen) drawHalves(f *ui.Frame, r geom.Rect) {
	const crowd = 14
	lit := s.round.match.StateAt(s.shown).Turn
	if winner, won := s.round.winner(); won && s.isEnded() {
		lit = winner
	}
	for seat := range engine.Seat(2) {
		cell, colour := r.Cell(int(seat), 1, 2, f.Pick(10, 4, 2)), pixels.Seat(int(seat)).Colour()
		f.Panel(cell)
		if seat == lit {
			f.Outline(cell, f.Radius(), 4, colour)
		} else {
			colour = colour.Lit(0.7)
		}
		room := cell.Inset(cell.W*0.07, cell.H*0.1)
		if room.H >= 60 {
			f.Text(room.CutTop(room.H*0.4, 2), s.round.name(seat), bold(min(cell.H*0.28, 34), ui.Left))
		}
		drawHands(f, room, crowd, colour)
	}
}
