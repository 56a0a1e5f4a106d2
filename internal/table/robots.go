package table

import (
	"slices"

	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/robots"
)

// noSeat is the seat of a host, who does not play.
const noSeat = engine.Seat(engine.MaxPlayers)

// A guest is a robot at the table.
type guest struct {
	robots.Robot
	seat engine.Seat
}

// company is the robots at a table, and what they have said.
type company struct {
	guests  []guest
	speaker int       // which guest spoke last
	words   lang.Text // in its bubble
	given   bool      // a screen chose the words, so they stay

	live    bool // it is a game that is played or watched, and so has room for a bubble
	hushed  bool // the playhead was moved by hand
	heard   int  // the moves that had been shown when it last had the chance to speak
	spoke   int  // and when it last did
	musings int
	fretted bool
}

// SeatRobot puts a robot in a computer's seat.
func (t *Table) SeatRobot(seat engine.Seat, robot robots.Robot) {
	t.guests = append(t.guests, guest{robot, seat})
}

// Narrate has a robot say some words, in place of all chatter, until it is given others. One that has no seat joins the
// table to watch. Empty words leave it silent.
func (t *Table) Narrate(robot robots.Robot, words lang.Text) {
	t.speaker = slices.IndexFunc(t.guests, func(g guest) bool { return g.Robot == robot })
	if t.speaker < 0 {
		t.guests = slices.DeleteFunc(t.guests, func(g guest) bool { return g.seat == noSeat })
		t.speaker, t.guests = len(t.guests), append(t.guests, guest{robot, noSeat})
	}
	t.words, t.given = words, true
	if !words.Empty() {
		t.utter(robots.Greeting)
	}
}

// AllowChatter lets the robots speak of the moves to come. A deal does so too, and a jump hushes them.
func (t *Table) AllowChatter() { t.live, t.hushed = true, false }

// Speech is what stands in the bubble, if anything.
func (t *Table) Speech() lang.Text { return t.words }

func (t *Table) guestAt(seat engine.Seat) (guest, bool) {
	i := slices.IndexFunc(t.guests, func(g guest) bool { return g.seat == seat })
	if i < 0 {
		return guest{}, false
	}
	return t.guests[i], true
}

// maySpeak reports whether a bubble needs room.
func (t *Table) maySpeak() bool {
	if t.given {
		return !t.words.Empty()
	}
	return len(t.guests) > 0 && t.live && !t.Quiet
}

func (t *Table) dropBubble() {
	if !t.given {
		t.words = lang.Text{}
	}
}

func (t *Table) chatters() bool { return t.maySpeak() && !t.given && !t.hushed }

func (t *Table) say(speaker int, occasion robots.Occasion) {
	t.speaker, t.spoke, t.words = speaker, t.shown, t.RobotLines.Next(t.guests[speaker].Robot, occasion)
	t.utter(occasion)
}

func (t *Table) utter(occasion robots.Occasion) {
	robot := t.guests[t.speaker]
	t.output.Speak(lang.T("table.says").With("name", robot.Name()).With("words", t.words))
	t.output.Play(robot.Beeps(occasion))
}

// chat gives the robots their chance to speak, once the table is at rest. It goes by the number of moves, by nerves
// and by the ending, and never looks at the position.
func (t *Table) chat() {
	if t.heard == t.shown {
		return
	}
	if t.heard = t.shown; !t.chatters() {
		return
	}
	s := t.Snapshot()
	winner := slices.IndexFunc(t.guests, func(g guest) bool { return slices.Contains(s.State.Winners, g.seat) })
	nervous := slices.IndexFunc(t.guests, func(g guest) bool { return t.Board.Seat(s, g.seat).Nervous })
	next := (t.speaker + 1) % len(t.guests)
	switch {
	case winner >= 0:
		t.say(winner, robots.Victory)
	case s.State.Over():
		t.say(next, robots.Defeat)
	case nervous >= 0 && !t.fretted:
		t.fretted = true
		t.say(nervous, robots.Nerves)
	case t.shown-t.spoke >= 2*len(s.State.Players)<<t.musings: // ever rarer, so that a long game does not nag
		t.musings++
		t.say(next, robots.Musing)
	}
}

// Pose is how the robot in a seat holds itself, unless the board has it reach, duck or blacken.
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
