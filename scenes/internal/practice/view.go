package practice

import (
	"lastone/engine"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

// View implements screen.Scene.
func (s *Screen) View(f *ui.Frame) {
	layout := screen.Layout{
		Background: s.game.Background, Place: s.place, Title: lang.T("practice.title"), Subtitle: s.island,
		Actions: []ui.Button{s.Shell.BackAction()}, Aloud: s.speech[0],
	}
	if s.kind == SlipsKind {
		layout.Title = lang.T("practice.slips")
	}
	if s.phase == resting {
		layout.Subtitle = lang.Text{}
	} else {
		layout.Actions = append(layout.Actions, s.Shell.RulesAction())
	}
	if s.phase == judged && !s.verdict.right && !f.ReducedMotion {
		layout.Actions = append(layout.Actions, ui.Button{
			ID: "watch", Label: lang.T("stopview.watch-again"), Command: input.Replay, Do: func() { s.verdict.played = 0 },
		})
	}
	f.Stage = ui.Stage{Step: int(s.phase), Caution: ui.Fully} // a stray press would cost the only try, or its picture
	s.Shell.DrawLayout(f, layout, func(area geom.Rect) { s.drawBody(f, area) })
}

func (s *Screen) drawBody(f *ui.Frame, area geom.Rect) {
	at := s.cutHost(f, &area)
	s.host.Draw(f, at.Figure, robots.Pose{Mood: s.mood, Age: s.age})
	at.Bubble.Draw(f)
	if s.phase == asking {
		s.drawRule(f, at.Rule)
	}
	drawOnward := func() { f.Button(at.Onward, s.onward()) }
	switch {
	case s.phase == asking:
		drawOnward = table.CutAnswers(f, &area, s.answers(f), f.Pick(0.23, 0.27, 0.17))
	case at.Onward.Empty():
		drawOnward = f.ButtonRow(&area, []ui.Button{s.onward()})
	}
	room := s.place.Board(f, area)
	f.FromLeft(room, func() { s.drawBoard(f, room) })
	if s.phase == judged && s.verdict.right {
		size := f.Pick(60, 44, 30)
		sign := area.At(1, 0).Move(-size*0.5, size*0.15).Square(size)
		f.Mark(canvas.Disc, sign.Inset(-3, -3), pixels.White.Colour(), canvas.Look{})
		f.Badge(sign, canvas.Tick, f.Theme.Good)
	}
	drawOnward()
}

func (s *Screen) drawBoard(f *ui.Frame, room geom.Rect) {
	switch s.phase {
	case asking:
		view := s.view()
		if s.question.HasPiles() {
			view.Offer = s.answer
		}
		s.picture.Position(f, room, view)
	case announcing:
		f.Speak(ui.RoleText, room, s.voice.Goal())
		s.game.Rule(f, room.Within(room.W, room.W*0.3), s.question.Rules, s.match.State(), s.props)
	case judged:
		s.drawVerdict(f, room)
	case resting:
		s.game.Poster(f, room.Within(420, 280), engine.DefaultRules(s.game.Kind))
	}
}

// drawRule pictures the rule. It holds the focus at first, so that a spare Enter gives no answer.
func (s *Screen) drawRule(f *ui.Frame, r geom.Rect) {
	goal := s.voice.Goal()
	focused := f.Area(r, ui.Button{ID: "rule", Label: goal, Default: true, Do: func() { s.Shell.Tell(goal) }})
	f.Fill(r, f.Radius(), s.place.Floor(&f.Theme))
	table.RuleCard{
		Words: goal, Picture: func(r geom.Rect) { s.game.Rule(f, r, s.question.Rules, s.match.State(), s.props) },
	}.Draw(f, r)
	if focused && !f.Touch {
		f.Outline(r, f.Radius(), 3, f.Theme.Text)
	}
}

// onward is the only gold on the screen.
func (s *Screen) onward() ui.Button {
	b := ui.Button{ID: "next", Label: lang.T("stopview.next"), Command: input.Confirm, Default: true}
	switch s.phase {
	case announcing:
		b.Do = func() { s.afresh(s.ask) }
	case resting:
		b.ID, b.Label, b.Do = "practice", lang.T("practice.title"), func() {
			s.Shell.Back()
			s.Shell.Open.Practice()
		}
	default:
		b.Do = func() { s.afresh(s.advance) }
	}
	return b
}
