// Package robots is the cast: how each robot looks, moves, beeps and speaks.
//
// It cannot import the engine, so nothing that a robot shows or says can come from the solver.
package robots

import (
	"slices"
	"strings"

	"lastone/internal/lang"
)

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

// Named finds a robot by its word, in any letter case.
func Named(word string) (Robot, bool) {
	i := slices.IndexFunc(All(), func(r Robot) bool { return strings.EqualFold(word, r.Word()) })
	return Robot(max(i, 0)), i >= 0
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
	Sooty // beaten, and blown up
)

// A Pose is a mood at an instant. Gestures die down within GestureTime, and then the picture is still.
type Pose struct {
	Mood Mood
	Age  float64 // seconds since the mood began
}

// GestureTime is how long a mood's gesture lasts at most.
const GestureTime = 1.6
