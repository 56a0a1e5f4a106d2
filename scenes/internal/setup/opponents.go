package setup

import (
	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/internal/robots"
	"lastone/internal/table"
	"lastone/internal/talk"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/sprites"
)

// opponentCards offers the opponents, marks those that have been beaten, and lets the chosen one introduce itself.
func (s *Screen) opponentCards(f *ui.Frame, column *ui.Column) {
	levels, beaten := s.game.Form.Levels, func(level engine.Level) bool { return s.record(level).Beaten() }
	challenger, challenges := engine.Level(0), false
	for _, level := range levels {
		if beaten(level) {
			challenger, challenges = s.game.Challenger(level, beaten)
		}
	}
	cell := cardGrid(column, len(levels), 104, f.Pick(168, 112, 82))
	for i, level := range levels {
		s.opponentCard(f, cell(i), level, challenges && level == challenger)
	}
	if s.rules.HasComputer() {
		robot := s.game.Opponent(s.rules, s.rules.Level)
		f.Note(column, lang.T("setup.says").With("name", robot.Name()).With("words", robot.Motto()))
	}
}

func (s *Screen) record(level engine.Level) library.Tally {
	return s.index().Against(s.rules.Game, level)
}

func (s *Screen) opponentCard(f *ui.Frame, r geom.Rect, level engine.Level, challenges bool) {
	b := ui.Button{ID: input.ID("level-" + level.String()), Label: talk.Level(level), On: s.rules.Level == level}
	b.Do = func() { s.rules.Level = level }
	if level == engine.Human {
		room := s.card(f, r, b)
		size := min(room.W*0.42, room.H*0.6)
		table.DrawToken(f, 0, room.Centre().Move(-size*0.45, -size*0.12), size, 0)
		table.DrawToken(f, 1, room.Centre().Move(size*0.45, size*0.12), size, 0)
		return
	}
	robot, record, pose := s.game.Opponent(s.rules, level), s.record(level), robots.Pose{Age: robots.GestureTime}
	var mark lang.Text
	switch {
	case record.Won > 0:
		mark = lang.T("setup.beaten")
	case record.Helped > 0:
		mark = lang.T("setup.beaten-helped")
	case challenges:
		mark = lang.T("setup.challenges")
	}
	if b.On && s.chosenAge < robots.GestureTime {
		pose = robots.Pose{Mood: robots.Cheering, Age: s.chosenAge}
	}
	b.Label, b.Spoken = robot.Name(), lang.Phrases(robot.Name(), mark)
	b.Do = func() { s.rules.Level, s.chosenAge = level, 0 }
	room := s.card(f, r, b)
	if room.H > 100 {
		robot.Draw(f, room, pose)
	} else {
		robot.DrawHead(f, room, pose)
	}
	switch badge := r.At(0, 0).Move(13, 13).Square(f.Pick(30, 24, 22)); {
	case record.Won > 0:
		f.Sprite(sprites.Crown, 0, badge, canvas.Look{})
	case record.Helped > 0:
		f.Sprite(sprites.Coin, 0, badge.Inset(3, 3), canvas.Look{})
	case challenges:
		f.Mark(canvas.Disc, badge.Inset(2, 2), f.Theme.Warning, canvas.Look{})
		f.Text(badge, lang.Raw("!"), ui.Type{Size: 17, Weight: fonts.Bold, Colour: f.Theme.OnLit, Align: ui.Centre})
	}
}
