package review

import (
	"lastone/internal/games/game"
	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
	"lastone/scenes/internal/tablecontrol"
)

// Story shows how the chances moved in a game of luck.
type Story struct {
	*tablecontrol.Controller

	shell  *screen.Shell
	origin library.Origin
	story  game.Story
	climax int
	told   lang.Text // empty while the climax is being looked for
}

func newStory(shell *screen.Shell, own *tablecontrol.Controller, origin library.Origin) *Story {
	s := &Story{Controller: own, shell: shell, origin: origin, story: own.Game.Story(table.ReadOnly(own.Match))}
	s.Update(0)
	return s
}

// Update implements screen.Scene.
func (s *Story) Update(float64) bool {
	if !s.told.Empty() {
		return false
	}
	if s.story.Advance() {
		s.climax, s.told = s.story.Climax()
		s.shell.Say(s.told)
	}
	return true
}

// View implements screen.Scene.
func (s *Story) View(f *ui.Frame) {
	watch := ui.Button{ID: "watch", Label: lang.T("review.watch"), Command: input.Confirm, Default: true, Do: func() {
		s.shell.Open.Replay(s.Match, s.origin, s.climax)
	}}
	c := layout(s.shell, s.Match, s.origin)
	c.Background = s.Game.Background
	s.shell.Page(f, c, []ui.Button{watch}, func(column *ui.Column) {
		f.Note(column, s.told.Or(lang.T("review.searching")))
		s.story.Draw(f, column, s.Tokens)
	})
}
