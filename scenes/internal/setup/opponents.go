package setup

import (
	"slices"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/games/game"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/internal/robots"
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
	levels = slices.DeleteFunc(slices.Clone(levels), func(level engine.Level) bool { return level == engine.Human })
	companies, height := s.companies(), f.Pick(176, 132, 88)
	if len(companies) == 0 { // the robots come after the seats, where there is less room
		height = min(height, 112)
	}
	if s.compact(f) {
		height = 104
	}
	cards := len(levels) + len(companies)
	oneRow := column.View.W/float64(cards) >= 104
	if !oneRow {
		cards = len(levels)
	}
	cell := cardGrid(column, cards, 96, height)
	for i, level := range levels {
		s.opponentCard(f, cell(i), level, challenges && level == challenger)
	}
	if oneRow {
		s.companyCards(f, companies, func(i int) geom.Rect { return cell(len(levels) + i) }, 0)
	} else if len(companies) > 0 {
		own := cardGrid(column, len(companies), 0, f.Pick(110, 100, 84))
		s.companyCards(f, companies, own, own(0).Y-column.View.Y)
	}
	s.introduce(f, column)
}

// companyCards scrolls by some way when one is chosen, to bring its seats into view.
func (s *Screen) companyCards(f *ui.Frame, companies []company, cell func(i int) geom.Rect, scroll float64) {
	for i, c := range companies {
		choose := c.Do
		c.Do = func() {
			choose()
			s.shell.State().Scroll += max(scroll, 0)
		}
		c.picture(f, s.card(f, cell(i), c.Button))
	}
}

// introduce says what to expect of the chosen opponent.
func (s *Screen) introduce(f *ui.Frame, column *ui.Column) {
	switch {
	case s.byLink:
		f.Note(column, s.shell.LinkOrCode(lang.T("setup.far-about"), lang.T("turns.how-code")))
	case s.rules.HasComputer() && !s.rules.IsParty():
		robot := s.game.Opponent(s.rules, s.rules.Level)
		says := lang.T("setup.says").With("name", robot.Name()).With("words", robot.Motto())
		switch {
		case s.game.Form.IsAllLuck(s.rules):
			f.Note(column, says, lang.T("setup.all-luck"))
		case f.Roomy():
			f.Note(column, says)
		default: // where a card may have no room for the word
			f.Note(column, says, hardness(game.StrengthOf(s.rules.Level)))
		}
	}
}

func levelID(level engine.Level) input.ID { return input.ID("level-" + level.String()) }

func (s *Screen) record(level engine.Level) library.Tally {
	return s.device.Index().Against(s.rules.Game, level)
}

func (s *Screen) opponentCard(f *ui.Frame, r geom.Rect, level engine.Level, challenges bool) {
	b := ui.Button{ID: levelID(level), On: s.rules.Level == level}
	rules := s.rules
	if rules.IsParty() {
		s.game.Form.Party.End(&rules)
	}
	robot, record, pose := s.game.Opponent(rules, level), s.record(level), robots.Pose{Age: robots.GestureTime}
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
	b.Label = robot.Name()
	b.Do = func() {
		s.oppose(level)
		s.chosenAge = 0
	}
	strength, lucky, inner := game.StrengthOf(level), s.game.Form.IsAllLuck(s.rules), r.Inset(2, 7)
	told, footHeight := hardness(strength), f.Pick(29, 27, 9)
	if s.compact(f) {
		footHeight = 11 // the pips without their word
	}
	if lucky {
		told, footHeight = lang.T("setup.luck"), 16
	}
	b.Spoken = lang.Phrases(robot.Name(), told, mark)
	room, foot := s.cardWithFoot(f, r, b, footHeight), inner.CutBottom(footHeight, 0)
	if !lucky {
		drawPips(f, foot.CutTop(f.Pick(11, 10, 9), 0), strength)
		told = strength.Word()
	}
	style := ui.Type{Size: ui.SmallestText, Align: ui.Centre, Repeats: true}
	if foot.H > ui.SmallestText && f.Width(told, style) <= foot.W {
		f.Text(foot, told, style)
	}
	if room.H > 90 {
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
