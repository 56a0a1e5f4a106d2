package table

import (
	"slices"

	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/robots"
)

// noSeat is the seat of a robot that narrates and does not play.
const noSeat = engine.Seat(engine.MaxPlayers)

// A tableRobot is a robot at the table, in a seat or narrating.
type tableRobot struct {
	robots.Robot
	seat engine.Seat
}

// robotTalk holds the robots at a table, and what they have said.
type robotTalk struct {
	robots   []tableRobot
	speaker  int             // the index of the robot that spoke last
	words    lang.Text       // in its bubble
	occasion robots.Occasion // of those words
	narrated bool            // a screen chose the words, so they stay

	live       bool // it is a game that is played or watched, and so has room for a bubble
	jumped     bool // the playhead was moved by hand
	heard      int  // the moves that had been shown when it last had the chance to speak
	spoke      int  // and when it last did
	musings    int
	saidNerves bool
}

// SeatRobot puts a robot in a computer's seat.
func (t *Table) SeatRobot(seat engine.Seat, robot robots.Robot) {
	t.robots = append(t.robots, tableRobot{robot, seat})
}

// Narrate puts words in a robot's bubble, in place of all chatter, until the next call. A robot that has no seat joins
// the table to watch. Empty words leave it silent.
func (t *Table) Narrate(robot robots.Robot, words lang.Text) {
	t.speaker = slices.IndexFunc(t.robots, func(g tableRobot) bool { return g.Robot == robot })
	if t.speaker < 0 {
		t.robots = slices.DeleteFunc(t.robots, func(g tableRobot) bool { return g.seat == noSeat })
		t.speaker, t.robots = len(t.robots), append(t.robots, tableRobot{robot, noSeat})
	}
	t.words, t.narrated = words, true
	if !words.Empty() {
		t.announceBubble(robots.Greeting)
	}
}

// AllowChatter lets the robots speak of the moves to come. Deal calls it, and Jump silences them again.
func (t *Table) AllowChatter() { t.live, t.jumped = true, false }

// Speech is what stands in the bubble, if anything.
func (t *Table) Speech() lang.Text { return t.words }

func (t *Table) robotAt(seat engine.Seat) (tableRobot, bool) {
	i := slices.IndexFunc(t.robots, func(g tableRobot) bool { return g.seat == seat })
	if i < 0 {
		return tableRobot{}, false
	}
	return t.robots[i], true
}

// maySpeak reports whether a bubble needs room.
func (t *Table) maySpeak() bool {
	if t.narrated {
		return !t.words.Empty()
	}
	return len(t.robots) > 0 && t.live && !t.Quiet
}

func (t *Table) dropBubble() {
	if !t.narrated {
		t.words = lang.Text{}
	}
}

func (t *Table) chatters() bool { return t.maySpeak() && !t.narrated && !t.jumped }

func (t *Table) say(speaker int, occasion robots.Occasion) {
	t.speaker, t.spoke, t.words = speaker, t.shown, t.RobotLines.Next(t.robots[speaker].Robot, occasion)
	t.occasion = occasion
	if occasion == robots.Plea || occasion == robots.Cheer {
		t.words = t.words.With("name", t.addressed())
	}
	t.announceBubble(occasion)
}

func (t *Table) announceBubble(occasion robots.Occasion) {
	robot := t.robots[t.speaker]
	t.output.Speak(lang.T("table.says").With("name", robot.Name()).With("words", t.words))
	t.output.Narrate(t.words)
	t.output.Play(robot.Beeps(occasion))
}

// chat gives the robots their chance to speak, once the table is at rest. It goes by the number of moves, by nerves
// and by the ending, and never looks at the position.
func (t *Table) chat() {
	if t.heard == t.shown {
		return
	}
	t.heard = t.shown
	if !t.chatters() {
		return
	}
	s := t.Snapshot()
	winner := slices.IndexFunc(t.robots, func(g tableRobot) bool { return slices.Contains(s.State.Winners, g.seat) })
	nervous := slices.IndexFunc(t.robots, func(g tableRobot) bool { return t.Board.Seat(s, g.seat).Nervous })
	next := (t.speaker + 1) % len(t.robots)
	switch {
	case winner >= 0:
		t.say(winner, robots.Victory)
	case s.State.Over():
		t.say(next, robots.Defeat)
	case t.rules.IsParty():
		t.chatAtParty(s)
	case nervous >= 0 && !t.saidNerves:
		t.saidNerves = true
		t.say(nervous, robots.Nerves)
	case t.shown-t.spoke >= 2*len(s.State.Players)<<t.musings: // ever rarer, so that a long game does not nag
		t.musings++
		t.say(next, robots.Musing)
	}
}

// Pose returns the pose of the robot in a seat. A board may override it, to make the robot reach, duck or blacken.
func (t *Table) Pose(seat engine.Seat) robots.Pose {
	s := t.Snapshot()
	pose := robots.Pose{Age: min(s.Rested, robots.GestureTime)}
	if s.Length > 0 {
		pose.Age = robots.GestureTime
	}
	switch {
	case seat == noSeat:
		if s.State.Over() && t.personWon() {
			pose.Mood = robots.Cheering
		}
	case slices.Contains(s.State.Winners, seat):
		pose.Mood = robots.Cheering
	case s.State.Over():
		pose.Mood = robots.Beaten
	case s.Moving && s.Step.Seat == seat:
		pose = robots.Pose{Mood: robots.Thinking, Age: s.Time}
	case t.Board.Seat(s, seat).Nervous:
		pose.Mood = robots.Worried
	}
	return pose
}
