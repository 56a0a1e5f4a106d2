package pupiltask

import (
	"lastone/fonts"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

func (s *Screen) title() lang.Text {
	if s.task.Title == "" {
		return lang.T("task.untitled")
	}
	return lang.Raw(s.task.Title)
}

func (s *Screen) host() robots.Robot {
	if len(s.task.Stops) == 0 {
		return robots.Pip
	}
	_, island, _ := journey.Find(s.task.Stops[0])
	return robots.Of(journey.Islands()[island].Host)
}

func (s *Screen) layout(actions ...ui.Button) screen.Layout {
	actions = append(actions, s.shell.SettingsAction(s.task.HintsOff))
	if s.leavable {
		actions = append(actions, ui.Button{
			ID: "leave", Label: lang.T("task.leave"), Command: input.Back, Do: s.askToLeave,
		})
	}
	language := s.shell.LanguageAction()
	language.Reach = ui.ByTab
	return screen.Layout{Background: ui.Blue, Title: lang.T("task.title"), Actions: actions, Corner: &language}
}

func (s *Screen) askToLeave() {
	if s.trial != nil {
		s.shell.Release()
		s.shell.Open.ShareTask(s.task)
		return
	}
	s.shell.Push(&screen.Question{
		Shell: s.shell, Title: lang.T("task.leave-title"), Verb: lang.T("task.leave-verb"),
		Refusal: lang.T("task.stay"), Text: lang.T("task.leave-text"),
		Agreed: func() {
			if s.pair != nil { // neither of the two is the one who goes on to the menu
				s.Library.Unchoose()
			}
			if !s.named || s.pair != nil {
				s.Left(s.task)
			}
			s.shell.Release()
		},
	})
}

// drawBanner has the host beside the task's title and a line under it.
func (s *Screen) drawBanner(f *ui.Frame, column *ui.Column, line lang.Text, mood robots.Mood) {
	drawSpeech(f, column, s.host(), mood, s.title(), line)
}

func drawSpeech(f *ui.Frame, column *ui.Column, robot robots.Robot, mood robots.Mood, title, line lang.Text) {
	pad, side := f.Pick(14, 12, 8), f.Pick(96, 76, 52)
	head := ui.Type{Size: f.Pick(28, 22, 18), Weight: fonts.Bold, Colour: f.Theme.Accent}
	body := ui.Type{Size: f.Pick(19, 16, 14)}
	width := column.View.W - 3*pad - side
	headHeight, bodyHeight := f.Height(title, head, width), f.Height(line, body, width)
	panel := column.Next(max(headHeight+bodyHeight+2, side) + 2*pad)
	f.Panel(panel)
	room := panel.Inset(pad, pad)
	robot.Draw(f, room.CutLeft(side, pad).Within(side, side), robots.Pose{Mood: mood, Age: robots.GestureTime})
	room = room.Within(room.W, headHeight+bodyHeight+2)
	f.Paragraph(room.CutTop(headHeight, 2), title, head)
	f.Paragraph(room, line, body)
}
