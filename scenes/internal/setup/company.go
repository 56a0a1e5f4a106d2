package setup

import (
	"slices"

	"lastone/engine"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/table"
	"lastone/internal/talk"
	"lastone/internal/ui"
)

const robotIDs ui.IDSeries = "robot-"

// A company is a choice of people to play with, in place of a robot.
type company struct {
	ui.Button
	picture func(f *ui.Frame, room geom.Rect)
}

func (s *Screen) companies() (offered []company) {
	form := s.game.Form
	if slices.Contains(form.Levels, engine.Human) {
		offered = append(offered, company{ui.Button{
			ID: levelID(engine.Human), Label: talk.Level(engine.Human), On: s.twoPeople(), Do: func() { s.oppose(engine.Human) },
		}, drawFriends})
	}
	if form.Party != nil {
		offered = append(offered, company{ui.Button{
			ID: "party", Label: lang.T("setup.party"), On: s.rules.IsParty(), Do: s.beginParty,
		}, drawParty})
	}
	if form.ByLink {
		offered = append(offered, company{ui.Button{ID: "far", Label: lang.T("setup.far"), On: s.byLink, Do: func() {
			s.oppose(engine.Human)
			s.byLink = true
		}}, drawFarFriend})
	}
	return offered
}

// oppose makes it a game against one level.
func (s *Screen) oppose(level engine.Level) {
	if s.rules.IsParty() {
		s.game.Form.Party.End(&s.rules)
	}
	s.rules.Level, s.byLink = level, false
}

// beginParty keeps the people who have been named, and has robots make up the number.
func (s *Screen) beginParty() {
	if s.rules.IsParty() {
		return
	}
	s.byLink, s.rules.Names = false, make([]string, engine.MaxPlayers)
	people := engine.MaxPlayers
	for people > 1 && s.vacant(people-1) {
		people--
	}
	s.game.Form.Party.Begin(&s.rules, people)
}

// partyRows has the people's seats and the robots', side by side where there is room.
func (s *Screen) partyRows(f *ui.Frame, column *ui.Column) {
	form, theirs, whole := s.game.Form, column, column.View
	if column.View.W >= 720 {
		theirs = column.Split(0.5)
	}
	s.numberRows(f, column, s.parameter("players"))
	s.nameRows(f, column)
	s.numberRows(f, theirs, s.parameter("computers"))
	rules := s.HouseRules()
	for number := 1; number <= rules.Seats()-len(rules.Names); number++ {
		seat := engine.Seat(len(rules.Names) + number - 1)
		row, robot, strength := s.nextRow(f, theirs), robots.Of(rules.Occupant(seat).Robot), form.Party.Strength(rules, seat)
		face := row.CutLeft(54, theirs.Gap)
		f.Panel(face)
		face = face.Inset(3, 3)
		drawPips(f, face.CutBottom(9, 0), strength)
		robot.DrawHead(f, face, robots.Pose{Age: robots.GestureTime})
		f.Speak(ui.RoleText, face, lang.Phrases(robot.Name(), hardness(strength)))
		f.Stepper(row, ui.Stepper{
			ID: robotIDs.ID(number), Label: lang.T("setup.robot").Int("number", number), Value: robot.Name(),
			Adjust: func(by int) {
				s.rules = s.HouseRules()
				form.Party.Step(&s.rules, seat, by)
			},
		})
	}
	if theirs != column {
		column.Join(theirs)
		column.View = whole
	}
}

func drawFriends(f *ui.Frame, room geom.Rect) {
	size := min(room.W*0.5, room.H*0.72)
	table.DrawToken(f, 0, room.Centre().Move(-size*0.45, -size*0.12), size, 0)
	table.DrawToken(f, 1, room.Centre().Move(size*0.45, size*0.12), size, 0)
}

func drawParty(f *ui.Frame, room geom.Rect) {
	size := min(room.W*0.42, room.H*0.56)
	for seat, at := range []geom.Point{{X: 0, Y: -0.4}, {X: -0.75, Y: 0}, {X: 0.75, Y: 0}, {X: 0, Y: 0.4}} {
		table.DrawToken(f, engine.Seat(seat), room.Centre().Add(at.Mul(size)), size, 0)
	}
}

func drawFarFriend(f *ui.Frame, room geom.Rect) {
	size := min(room.W*0.36, room.H*0.56)
	f.Mark(canvas.Globe, room.Centre().Square(size*1.6), f.Theme.Quiet, canvas.Look{})
	table.DrawToken(f, 0, room.Centre().Move(-size*0.95, size*0.36), size, 0)
	table.DrawToken(f, 1, room.Centre().Move(size*0.95, -size*0.36), size, 0)
}
