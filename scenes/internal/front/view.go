package front

import (
	"math"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/games/game"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/sprites"
)

func (s *Screen) isEnded() bool { return s.round.isOver() && !s.isMoving() }

// View implements screen.Scene.
func (s *Screen) View(f *ui.Frame) {
	f.Stage = ui.Stage{Step: len(s.played) + 1000*s.tries + 100_000*s.activity, Caution: ui.Briefly}
	if s.vote.tied || s.isEnded() {
		f.Stage = ui.Stage{Step: -1 - f.Stage.Step, Caution: ui.Fully}
	}
	area, gap := f.DrawBackground(s.round.game.Background), f.Pick(12, 8, 4)
	columns, height := cardGrid(f, len(s.cards), area)
	bar := area.CutBottom(ui.Target, gap)
	cards := area.CutBottom(height, gap)
	header := area.CutTop(f.Pick(92, 72, ui.Target), 0)
	drawAloud := s.Shell.CutAloud(f, &header, lang.Text{})
	if f.Wide() {
		side := area.CutRight(area.W*f.Pick(0.25, 0.28, 0.3), gap)
		s.drawHeading(f, header, header.W*0.27)
		s.drawBrief(f, &area)
		s.drawSide(f, side)
	} else {
		s.drawHeading(f, header, 0)
		s.drawBrief(f, &area)
		s.drawStrip(f, &area)
	}
	s.drawBoard(f, area)
	switch {
	case s.isEnded():
		onward := s.onward()
		onward[0].Default = true
		drawLarge(f, cards, onward)
	case !s.isMoving():
		s.drawCards(f, cards, columns)
	default:
		skip := ui.Button{ID: "skip", Label: lang.T("activity.skip"), Default: true, Do: s.finish}
		f.Link(cards.Within(f.LinkWidth(skip), ui.Target), skip)
	}
	s.drawActions(f, bar)
	drawAloud()
	if s.isEnded() && s.round.isCheered() {
		table.DrawConfetti(f, area, s.rested)
	}
}

func (s *Screen) drawHeading(f *ui.Frame, header geom.Rect, scoreWidth float64) {
	f.Speak(ui.RoleHeading, header, s.headline())
	if scoreWidth > 0 {
		s.drawStanding(f, header.CutRight(scoreWidth, 12).Inset(f.Pick(10, 4, 0), 0), f.Pick(34, 22, 17), ui.Right)
	}
	figure, words := s.heading()
	if !figure.Empty() {
		style := bold(header.H*f.Pick(1.08, 0.85, 0.85), ui.Left)
		style.Colour = f.Theme.Accent
		f.Text(header.CutLeft(f.Width(figure, style)+1, f.Pick(18, 10, 6)), figure, style)
	}
	style := bold(f.Pick(48, 30, 20), ui.Left)
	if f.Width(words, style)*0.75 <= header.W {
		f.Text(header, words, style)
	} else {
		f.Wrapped(header, words, style)
	}
}

func (s *Screen) drawStanding(f *ui.Frame, r geom.Rect, size float64, align ui.Align) {
	f.Speak(ui.RoleText, r, s.standing())
	f.Label(r, s.standing(), bold(size, align))
}

// drawBrief takes room for what the class is to do. Where that would crowd out the board, it gives way once play begins.
func (s *Screen) drawBrief(f *ui.Frame, area *geom.Rect) {
	const leastBoard = 170
	words, style := s.round.brief, ui.Type{Size: f.Pick(24, 16, 14), Weight: fonts.Medium}
	if s.showsIdea && s.isEnded() {
		words = s.round.moral.Or(words)
	}
	height := f.Height(words, style, area.W)
	if area.H-height < leastBoard && (len(s.played) > 0 || s.showsIdea || s.vote.leaders() != nil) && !s.isEnded() {
		f.Speak(ui.RoleText, *area, words)
		return
	}
	f.Paragraph(area.CutTop(height, f.Pick(8, 6, 2)), words, style)
}

func (s *Screen) drawBoard(f *ui.Frame, area geom.Rect) {
	r, view := s.round, s.view(f.Words)
	switch explained := r.match.State().Over() || r.is(journey.Guess, journey.Crowd); {
	case s.showsIdea && s.isEnded() && explained:
		s.picture.Explain(f, area, view, math.Min(s.ideaAge/game.ExplainTime, 1))
	case s.showsIdea:
		s.picture.Position(f, area, view)
	case r.is(journey.Handle):
		r.game.Handle(f, area, r.handling(s.rested))
	case s.showsWinner():
		s.drawWinner(f, area)
	default:
		if state := r.match.StateAt(s.shown); !state.Over() {
			f.Speak(ui.RoleText, area, lang.Sentences(r.game.Voice(view.History.Rules()).Position(state)...).Or(s.headline()))
		}
		r.game.Front.Board(f, area, view)
	}
}

// showsWinner reports whether the table has been cleared, and has no idea's picture on it.
func (s *Screen) showsWinner() bool {
	r := s.round
	return !s.showsIdea && s.isEnded() && r.isGame() && r.match.Rules().Distance(r.match.State()) == 0
}

// robotTakesTheTable reports whether the robot has left its place for the winner's.
func (s *Screen) robotTakesTheTable() bool {
	winner, _ := s.round.winner()
	return s.showsWinner() && winner != engine.You && !s.round.halves
}

// drawWinner crowns the winner on a table that has been cleared.
func (s *Screen) drawWinner(f *ui.Frame, area geom.Rect) {
	winner, _ := s.round.winner()
	size := min(area.H*0.9, area.W*0.6)
	table.Glow(f, area.Centre().Square(size*1.2), f.Theme.Accent.Alpha(0.4))
	if s.robotTakesTheTable() {
		s.round.robot.Draw(f, area.Centre().Square(size), s.pose())
		return
	}
	const people = 5
	for i := range people {
		at := area.Centre().Move(float64(i-people/2)*size*0.3, size*0.3)
		drawPerson(f, at.Box(size*0.3, size*0.39), pixels.Seat(int(winner)).Colour())
	}
	f.Sprite(sprites.Crown, 0, area.Centre().Move(0, -size*0.2).Square(size*0.65), canvas.Look{})
}
