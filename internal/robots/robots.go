// Package robots is the cast: how each robot looks, moves, beeps and speaks.
//
// It cannot import the engine, so nothing that a robot shows or says can come from the solver.
package robots

import "lastone/internal/lang"

// A Robot is one of the cast.
type Robot uint8

// The robots, from the gentlest.
const (
	Pip Robot = iota
	Jinx
	Echo
	Gobble
	Mimi
	Tick
	Doze
	Overlord
)

// All lists the cast.
func All() []Robot { return []Robot{Pip, Jinx, Echo, Gobble, Mimi, Tick, Doze, Overlord} }

// Word is its name in files and in the catalogue.
func (r Robot) Word() string {
	return [...]string{"pip", "jinx", "echo", "gobble", "mimi", "tick", "doze", "overlord"}[r]
}

// Of returns the robot whose Word is id, such as an engine.Robot. It panics if there is none, since ids are
// constants of the program.
func Of[ID ~string](id ID) Robot {
	for _, robot := range All() {
		if robot.Word() == string(id) {
			return robot
		}
	}
	panic("robots: there is no robot " + string(id))
}

// Name is what it is called.
func (r Robot) Name() lang.Text { return lang.T("robot." + lang.Key(r.Word())) }

// Motto introduces it, without giving its rule away.
func (r Robot) Motto() lang.Text { return lang.T("robot.motto-" + lang.Key(r.Word())) }

// A Mood is what a robot is doing or feeling.
type Mood uint8

// The moods.
const (
	Waiting Mood = iota
	Thinking
	Reaching // one hand is away, and is drawn with DrawHand
	Worried
	Flinching
	Cheering // both hands are up
	Beaten
	Sooty   // beaten, and blown up
	Rooting // blown up, and cheering the others on
)

// acted is the mood whose face and gesture it has.
func (m Mood) acted() Mood {
	if m == Rooting {
		return Cheering
	}
	return m
}

func (m Mood) blackened() bool { return m == Sooty || m == Rooting }

// A Pose is a mood at an instant. Gestures die down within GestureTime, and then the picture is still.
type Pose struct {
	Mood Mood
	Age  float64 // seconds since the mood began
}

// GestureTime is how long a mood's gesture lasts at most.
const GestureTime = 1.6
