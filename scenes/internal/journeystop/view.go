package journeystop

import (
	"lastone/internal/gfx/geom"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

// View implements screen.Scene.
func (s *Screen) View(f *ui.Frame) {
	at := s.layOut(f, s.setting.place.Backdrop(f, horizon(f)))
	drawActions := s.drawHeader(f, &at)
	s.drawRobots(f, at.Figure)
	at.Bubble.Draw(f)
	s.drawRule(f, at.Rule)
	f.Stage = s.stage()

	area, first := at.table, len(f.Nodes)
	drawStrip := s.cutStrip(f, &area)
	drawButtons := s.cutButtons(f, &area, at.Onward)
	drawAnswers := table.CutAnswers(f, &area, s.answers(f), f.Pick(0.21, 0.25, 0.17))
	if s.Activity().Kind == journey.Teach && s.phase == asking {
		s.drawPupilsRule(f, area.CutBottom(f.Pick(112, 96, 52), f.ButtonGap()))
	}
	room := s.setting.place.Board(f, area)
	f.FromLeft(room, func() { s.drawPicture(f, room) })
	s.drawSign(f, area)
	drawAnswers()
	s.ringHint(f)
	drawButtons()
	controls := f.Nodes[first:]
	drawStrip()
	drawActions()
	s.hand.draw(f, controls, area)
}

// stage changes with each thing that can be answered, so that a double tap never reaches the next.
func (s *Screen) stage() ui.Stage {
	attempt := s.Run.Attempt
	step := s.Match.Len() + s.Shown() + len(attempt.Chosen) + attempt.Slips.Wrong
	switch {
	case s.phase != asking:
		return ui.Stage{Step: -int(s.phase), Caution: ui.Fully}
	case attempt.Numbers() != nil && attempt.Activity.Kind != journey.Teach && !s.isHandsOn():
		return ui.Stage{Step: step}
	default:
		return ui.Stage{Step: step, Caution: ui.Briefly}
	}
}

func (s *Screen) drawPicture(f *ui.Frame, room geom.Rect) {
	switch {
	case s.phase == rewarding:
		s.drawReward(f, room)
	case s.phase != asking:
		s.drawPlayback(f, room)
	case s.isHandsOn():
		s.drawHandling(f, room, s.age)
	default:
		view := s.view()
		if s.Rules().Piles != nil && s.Run.Attempt.Numbers() == nil && s.Activity().Kind != journey.Teach {
			view.Offer = s.play
		}
		if !s.Busy(s.Match.Len()) {
			f.Speak(ui.RoleText, room, lang.Sentences(s.Voice.Position(s.State())...).Or(s.Voice.Goal()))
		}
		s.picture.Position(f, room, view)
	}
}

// drawRule shows what may be taken and how the game ends, for a child who cannot read it.
func (s *Screen) drawRule(f *ui.Frame, r geom.Rect) {
	if r.Empty() || s.phase != asking {
		return
	}
	fillPill(f, r, f.Radius())
	f.Speak(ui.RoleText, r, s.Voice.Goal())
	f.FromLeft(r, func() { s.Game.Rule(f, r.Inset(10, 4), s.Rules(), s.State(), s.props()) })
}

// offersStrip reports whether the player may note numbers under the board.
func (s *Screen) offersStrip() bool {
	kind := s.Activity().Kind
	return s.phase == asking && !s.isHandsOn() && kind != journey.Guess && kind != journey.Crowd && kind != journey.Teach
}

func (s *Screen) cutStrip(f *ui.Frame, area *geom.Rect) (draw func()) {
	if !s.offersStrip() {
		return func() {}
	}
	return s.CutStrip(f, area)
}

// cutButtons puts a lone way on under the host where there is a place for it, and otherwise under the board.
func (s *Screen) cutButtons(f *ui.Frame, area *geom.Rect, onward geom.Rect) (draw func()) {
	switch buttons := s.buttons(); {
	case len(buttons) == 0:
		return func() {}
	case buttons[0].ID == skipID:
		return cutSkip(f, area, onward, buttons[0])
	case len(buttons) == 1 && !onward.Empty():
		return func() { f.Button(onward, buttons[0]) }
	default:
		return f.ButtonRow(area, buttons)
	}
}

// buttons lead on. They are the only gold on the screen.
func (s *Screen) buttons() []ui.Button {
	switch attempt := s.Run.Attempt; {
	case s.phase == rewarding:
		return s.rewardButtons()
	case s.phase == playingBack:
		return []ui.Button{skipButton(s.conclude)}
	case s.phase == concluded:
		return []ui.Button{s.onwardButton()}
	case s.Activity().Kind != journey.Teach || attempt.Numbers() != nil:
		return nil
	case attempt.Outcome == journey.Open:
		return []ui.Button{s.testButton()}
	default:
		return []ui.Button{skipButton(func() { s.Finish(s.Match.Len()) })}
	}
}

const skipID input.ID = "skip"

// cutSkip takes the same room as the way on will, and draws no gold, which would invite a child to miss the picture.
func cutSkip(f *ui.Frame, area *geom.Rect, onward geom.Rect, skip ui.Button) (draw func()) {
	if onward.Empty() {
		onward = *area
		f.ButtonRow(area, []ui.Button{skip})
		onward.CutTop(area.H, f.ButtonGap())
	}
	r := onward.Centre().Box(min(f.LinkWidth(skip)+16, onward.W), ui.Target)
	return func() {
		fillPill(f, r, 12)
		f.Link(r, skip)
	}
}

func skipButton(skip func()) ui.Button {
	return ui.Button{ID: skipID, Label: lang.T("activity.skip"), Command: input.Confirm, Default: true, Do: skip}
}

func (s *Screen) onwardButton() ui.Button {
	next := ui.Button{
		ID: "next", Label: lang.T("stopview.next"), Command: input.Confirm, Default: true,
		Do: func() { s.moveOn(journey.Next) },
	}
	again := s.againAction()
	again.Default = true
	switch outcome := s.Run.Attempt.Outcome; {
	case s.Run.Finished():
		next.Label, next.Short, next.Do = lang.T("stopview.see-stars"), next.Label, s.reward
		return next
	case outcome == journey.Solved:
		return next
	case outcome == journey.RanOut:
		again.Label = lang.T("activity.play-on")
	case s.Run.Stop.IsDuel():
		again.Label = lang.T("activity.new-duel")
	}
	return again
}
