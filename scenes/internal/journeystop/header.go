package journeystop

import (
	"slices"

	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

// fillPill draws a ground on which words can be read over any scenery.
func fillPill(f *ui.Frame, r geom.Rect, radius float64) {
	solid := f.Theme.Panel.Lit(1 / float64(f.Theme.Panel.A))
	solid.A = 1
	f.Fill(r, radius, solid.Alpha(0.92))
}

// drawHeader draws the title, and returns what draws the lesser actions. Those that do not fit go behind More.
func (s *Screen) drawHeader(f *ui.Frame, at *layout) (drawActions func()) {
	header, bar, align, actions := at.header, at.footer, ui.Left, s.actions()
	title := ui.Type{Size: f.Pick(26, 22, 18), Weight: fonts.Bold}
	before := header
	drawAloud := s.shell.CutAloud(f, &header, s.speech.words)
	aloud := before.CutRight(before.W-header.W-4, 0)
	if bar.Empty() {
		bar, align = header, ui.Right
		bar.CutLeft(f.Width(s.setting.name, title)+2*pillPadding(f)+s.pipsWidth(), 8)
	}
	var more geom.Rect
	if screen.CountFitting(f, actions, bar.W) < len(actions) {
		more = header.CutRight(ui.Target, 4).Within(ui.Target, ui.Target)
		if at.footer.Empty() {
			bar.CutRight(ui.Target, 4)
		}
	}
	shown := screen.CountFitting(f, actions, bar.W)
	if at.footer.Empty() {
		for _, action := range actions[:shown] {
			header.CutRight(f.LinkWidth(action), screen.LinkGap)
		}
	} else {
		f.Spare = header.Inset(0, -4)
	}
	if !at.Rule.Empty() && at.Rule.Y == header.Y {
		header.W = at.Rule.X - header.X - 12
	}
	s.drawTitle(f, header, title)
	return func() {
		if f.CanSpeak {
			fillPill(f, aloud.Within(aloud.W, ui.Target), 12)
		}
		drawLinks(f, bar, actions[:shown], align)
		for _, action := range actions[shown:] {
			f.Shortcut(action)
		}
		drawAloud()
		if !more.Empty() {
			fillPill(f, more, 12)
			f.Link(more, s.shell.MoreAction(s.Game.Background, actions))
		}
	}
}

func drawLinks(f *ui.Frame, bar geom.Rect, actions []ui.Button, align ui.Align) {
	for _, action := range actions {
		var r geom.Rect
		if align == ui.Left {
			r = bar.CutLeft(f.LinkWidth(action), screen.LinkGap)
		} else {
			r = bar.CutRight(f.LinkWidth(action), screen.LinkGap)
		}
		action.Reach = ui.ByTab
		fillPill(f, r, 12)
		f.Link(r, action)
	}
}

func pillPadding(f *ui.Frame) float64 { return f.Pick(22, 16, 10) }

// pipGap is the room of one activity's pip.
const pipGap = 14

func (s *Screen) pipsWidth() float64 {
	if count := len(s.Run.Activities); count > 1 {
		return float64(count)*pipGap + 6
	}
	return 0
}

// drawTitle names the stop. Its own title and a pip for each activity follow, as far as there is room.
func (s *Screen) drawTitle(f *ui.Frame, header geom.Rect, title ui.Type) {
	subtitle, small, pad := s.Run.Stop.Title, ui.Type{Size: f.Pick(18, 16, 14), Repeats: true}, pillPadding(f)
	if s.Run.OnFresh {
		subtitle = lang.T("stopview.fresh-title")
	}
	name, pips, beside := f.Width(s.setting.name, title)+1, s.pipsWidth(), f.Width(subtitle, small)+pad
	if name+pips+beside+2*pad > header.W {
		beside = 0
	}
	if name+pips+2*pad > header.W {
		pips = 0
	}
	pill := header.CutLeft(min(name+pips+beside+2*pad, header.W), 0)
	pill = pill.Within(pill.W, 52)
	fillPill(f, pill, pill.H/2)
	f.Speak(ui.RoleHeading, pill, s.setting.name)
	room := pill.Inset(pad, 0)
	dots, words := room.CutRight(pips, 0), room.CutRight(beside, 0)
	f.Text(room, s.setting.name, title)
	if beside > 0 {
		small.Align = ui.Right
		f.Text(words.Move(0, 1), subtitle, small)
	}
	if count := len(s.Run.Activities); count > 1 {
		subtitle = lang.T("stopview.activity").With("title", subtitle).N(s.Run.Index+1).Int("all", count)
	}
	if !subtitle.Empty() {
		f.Speak(ui.RoleText, pill, subtitle)
	}
	for i := range int(pips / pipGap) {
		colour := f.Theme.Text.Alpha(0.3)
		if i < s.Run.Index || i == s.Run.Index && s.phase != asking && s.Run.Attempt.Outcome == journey.Solved {
			colour = f.Theme.Good
		} else if i == s.Run.Index {
			colour = f.Theme.Text
		}
		f.Mark(canvas.Disc, dots.At(0, 0.5).Move(float64(i+1)*pipGap, 0).Square(9), colour, canvas.Look{})
	}
}

// actions are the lesser ones, the most needed first.
func (s *Screen) actions() []ui.Button {
	actions := []ui.Button{s.shell.LeaveAction(s.services.Home)}
	if s.phase == asking {
		actions = append(actions, s.helpActions()...)
	}
	if s.phase == concluded && s.playback.length > 0 && !s.isInstant() {
		actions = append(actions, ui.Button{
			ID: "watch", Label: lang.T("stopview.watch-again"), Command: input.Replay, Do: s.startPlayback,
		})
	}
	if s.phase == concluded && s.Run.Attempt.Outcome == journey.Solved && !s.Run.Finished() && !s.Run.Stop.IsDuel() {
		actions = append(actions, s.againAction())
	}
	if s.phase == rewarding && s.services.SingleTryNote.Empty() && s.hasCard {
		actions = append(actions, ui.Button{ID: "notebook", Label: lang.T("notebook.title"), Do: s.shell.Open.Notebook})
	}
	actions = append(actions, s.shell.RulesAction())
	if s.offersStrip() {
		actions = append(actions, s.MarksAction())
	}
	return actions
}

// helpActions are those of an activity under way.
func (s *Screen) helpActions() (actions []ui.Button) {
	kind := s.Activity().Kind
	undo, again := s.UndoAction(s.undo), s.againAction()
	undo.Disabled, again.Disabled = !s.Run.CanUndo(), s.Run.Finished()
	if kind == journey.Teach {
		undo.Label = lang.T("activity.change")
		return []ui.Button{undo}
	}
	if s.isHandsOn() || s.Run.Attempt.Numbers() != nil {
		return nil
	}
	if kind != journey.Watch && kind != journey.Predict && s.Coach != nil && s.helpAllowed() {
		actions = append(actions, s.hintAction())
	}
	if !s.Run.Stop.IsDuel() && slices.Contains([]journey.Kind{journey.Win, journey.Watch, journey.Start}, kind) {
		actions = append(actions, undo, again)
	}
	return actions
}

func (s *Screen) againAction() ui.Button {
	return ui.Button{
		ID: "again", Label: lang.T("stopview.again"), Command: input.NewGame, Do: func() { s.moveOn(journey.Again) },
	}
}
