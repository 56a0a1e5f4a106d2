package journeystop

import (
	"slices"

	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/gfx/geom"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/places"
	"lastone/internal/robots"
	"lastone/internal/table"
	"lastone/internal/ui"
)

// A setting is where on the Journey a stop is played.
type setting struct {
	name   lang.Text // such as "Dice 2"
	place  places.Place
	host   robots.Robot
	course []journey.Stop // all the Journey's, in order
	before []journey.Stop // those that come before this one
}

func settingOf(stop journey.Stop) setting {
	_, index, place := journey.Find(stop.Number)
	island, course := journey.Islands()[index], journey.Stops()
	return setting{
		name: island.StopName(place), place: places.Place(island.Word), host: robots.Of(island.Host),
		course: course, before: course[:index*journey.StopsPerIsland+place],
	}
}

// robotIn returns who sits in a seat, if that is a robot. The host plays the perfect computer's part, and tests a pupil.
func (s *Screen) robotIn(seat engine.Seat) (robot robots.Robot, ok bool) {
	switch host, rules, teaches := s.setting.host, s.Rules(), s.Activity().Kind == journey.Teach; {
	case teaches && seat != journey.PupilSeat:
		return host, true
	case teaches && host == robots.Pip:
		return robots.Jinx, true
	case teaches:
		return robots.Pip, true
	case !rules.IsComputer(seat):
		return host, false
	case rules.Level == engine.Perfect || rules.Computers > 0:
		return host, true
	default:
		return s.Game.Robot(rules, seat), true
	}
}

// guest returns the robot who stands beside the host, if any: a pupil, or an opponent with ways of its own.
func (s *Screen) guest() (robot robots.Robot, ok bool) {
	robot, ok = s.robotIn(engine.Computer)
	return robot, ok && robot != s.setting.host
}

func (s *Screen) props() game.Props {
	piece := s.setting.place.PieceIn(s.Activity().Rules.Piles != nil, s.Activity().LastLoses())
	return game.Props{Piece: piece, Face: s.drawFace}
}

func (s *Screen) drawFace(f *ui.Frame, box geom.Rect, seat engine.Seat) {
	if robot, ok := s.robotIn(seat); ok {
		robot.DrawHead(f, box, robots.Pose{})
	} else {
		table.DrawToken(f, seat, box.Centre(), min(box.W, box.H)*0.85, 0)
	}
}

// Traps are those of the child's map that are on the table.
func (s *Screen) Traps() []int { return s.traps }

// mapOfTraps lists the traps that the child has found under the rules in hand, in this stop or in an earlier one that
// has a star. A test is done without them.
func (s *Screen) mapOfTraps() (traps []int) {
	if s.isTest() {
		return nil
	}
	done := slices.Clone(s.Run.Activities[:s.Run.Index])
	for _, stop := range s.setting.before {
		if s.services.Stars(stop.Slug) > 0 {
			done = append(done, stop.Activities...)
		}
	}
	rules := s.Activity().Rules
	for _, activity := range done {
		if findsTraps(activity) && activity.Rules.Game == rules.Game && s.Game.SameBestMoves(activity.Rules, rules) {
			traps = append(traps, activity.Traps()...)
		}
	}
	slices.Sort(traps)
	return slices.Compact(traps)
}
