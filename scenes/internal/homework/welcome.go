package homework

import (
	"strings"

	"lastone/fonts"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/talk"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/internal/usertext"
	"lastone/scenes/internal/screen"
)

func (s *Screen) title() lang.Text {
	if s.task.Title == "" {
		return lang.T("homework.untitled")
	}
	return lang.Raw(s.task.Title)
}

func (s *Screen) host() robots.Robot {
	if len(s.task.Stops) == 0 {
		return robots.Pip
	}
	_, island, _ := journey.Find(s.task.Stops[0])
	return journey.Islands()[island].Host
}

func (s *Screen) chrome(actions ...ui.Button) screen.Chrome {
	actions = append(actions, s.shell.SettingsAction(s.task.HintsOff))
	if s.leavable {
		actions = append(actions, ui.Button{
			ID: "leave", Label: lang.T("homework.leave"), Command: input.Back, Do: s.askToLeave,
		})
	}
	language := s.shell.LanguageAction()
	language.Reach = ui.ByTab
	return screen.Chrome{Cloth: ui.Blue, Title: lang.T("homework.title"), Actions: actions, Corner: &language}
}

func (s *Screen) askToLeave() {
	s.shell.Push(&screen.Question{
		Shell: s.shell, Title: lang.T("homework.leave-title"), Verb: lang.T("homework.leave-verb"),
		Refusal: lang.T("homework.stay"), Text: lang.T("homework.leave-text"),
		Agreed: s.shell.Release,
	})
}

// drawBanner has the host beside the task's title and a line under it.
func (s *Screen) drawBanner(f *ui.Frame, column *ui.Column, line lang.Text, mood robots.Mood) {
	pad, side := f.Pick(14, 12, 8), f.Pick(96, 76, 52)
	head := ui.Type{Size: f.Pick(28, 22, 18), Weight: fonts.Bold, Colour: f.Theme.Accent}
	body := ui.Type{Size: f.Pick(19, 16, 14)}
	width := column.View.W - 3*pad - side
	headHeight, bodyHeight := f.Height(s.title(), head, width), f.Height(line, body, width)
	panel := column.Next(max(headHeight+bodyHeight+2, side) + 2*pad)
	f.Panel(panel)
	room := panel.Inset(pad, pad)
	s.host().Draw(f, room.CutLeft(side, pad).Within(side, side), robots.Pose{Mood: mood, Age: robots.GestureTime})
	room = room.Within(room.W, headHeight+bodyHeight+2)
	f.Paragraph(room.CutTop(headHeight, 2), s.title(), head)
	f.Paragraph(room, line, body)
}

func (s *Screen) viewWelcome(f *ui.Frame) {
	f.Stage = ui.Stage{Step: -1, Caution: ui.Briefly}
	s.shell.Page(f, s.chrome(), nil, func(column *ui.Column) {
		s.drawBanner(f, column, lang.T("homework.ask-name"), robots.Waiting)
		label := lang.T("homework.name")
		f.Field(column.Next(f.RowHeight()), 0, ui.Field{
			ID: "name", Label: label, Placeholder: label, Editor: &s.name, Do: s.start,
		})
		row := column.Next(f.Pick(84, 72, 56))
		f.ButtonRow(&row, []ui.Button{
			{ID: "start", Label: lang.T("homework.start"), Command: input.Confirm, Do: s.start},
		})()
		f.Note(column,
			lang.T("homework.name-use"),
			lang.T("homework.name-again"))
	})
}

// start opens the work of whoever has the typed name.
func (s *Screen) start() {
	name := usertext.Clean(s.name.Text())
	_, err := usertext.Name(name, nil)
	switch {
	case name == "":
		s.refuseName(lang.T("homework.no-name"))
	case err != nil:
		s.refuseName(talk.Trouble(err))
	case !s.seat(name):
		s.refuseName(lang.T("homework.full"))
	default:
		if !s.read() {
			s.begin(name)
		}
		s.named = true
		s.shell.Renew()
		s.shell.Speak(s.standing())
	}
}

func (s *Screen) refuseName(why lang.Text) {
	s.shell.Refuse("name")
	s.shell.State().FocusOn("name")
	s.shell.Tell(why)
}

// seat chooses the player of a name, so that each pupil on a device has their own work and stars.
func (s *Screen) seat(name string) bool {
	players := s.Shelf.Players()
	for _, player := range players {
		if strings.EqualFold(player.Name, name) {
			s.Shelf.Choose(player.ID)
			return true
		}
	}
	if only := players[0]; len(players) == 1 && only.Name == "" {
		s.Shelf.RenamePlayer(only.ID, name)
		return true
	}
	player, ok := s.Shelf.AddPlayer(name, len(players))
	if ok {
		s.Shelf.Choose(player.ID)
	}
	return ok
}

// askAnother puts the work away, for the next pupil.
func (s *Screen) askAnother() {
	s.named = false
	s.name.Set("")
	s.shell.Renew()
}
