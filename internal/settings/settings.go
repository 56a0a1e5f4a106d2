// Package settings holds a player's preferences, and the text format in which they are kept.
package settings

import (
	"slices"

	"lastone/engine"
	"lastone/internal/linefile"
	"lastone/internal/ui/input"
)

// MaxVolume is the top of the volume's scale, which starts at 0.
const MaxVolume = 10

// Speed is the pace of animations.
type Speed int

// The speeds.
const (
	Slow Speed = iota
	Normal
	Fast
	Instant
)

// SpeedWords names the speeds in order.
func SpeedWords() []string { return []string{"slow", "normal", "fast", "instant"} }

// Motion says whether pieces fly and the table shakes.
type Motion int

// The choices for motion.
const (
	SystemMotion Motion = iota // as the browser prefers; full on the desktop
	FullMotion
	ReducedMotion
)

// MotionWords names the choices for motion in order.
func MotionWords() []string { return []string{"automatic", "full", "reduced"} }

// TextSize is how far the whole layout is enlarged.
type TextSize int

// The sizes of text.
const (
	UsualText TextSize = iota
	LargeText
	LargerText
	LargestText
)

// TextSizeWords names the sizes of text in order.
func TextSizeWords() []string { return []string{"usual", "large", "larger", "largest"} }

// Settings are a player's preferences. A copy shares Setup and Seats with the original.
type Settings struct {
	Volume       int
	Muted        bool
	Speed        Speed
	Motion       Motion
	TextSize     TextSize
	Shortcuts    bool // a letter or digit works a control that lacks the focus
	HighContrast bool
	FullScreen   bool
	Hints        bool
	Odds         bool
	Keys         input.Keymap
	Site         Site // where a desktop copy's links lead

	Setup []engine.Rules // by engine.Game, what set-up last started
	Seats []Seats        // by engine.Game, who sat there

	Leftovers linefile.Leftovers
}

// Default returns the settings of a first visit.
func Default() Settings {
	s := Settings{Volume: 7, Speed: Normal, Hints: true, Shortcuts: true, Odds: true}
	s.Setup = make([]engine.Rules, slices.Max(engine.Games())+1)
	s.Seats = make([]Seats, len(s.Setup))
	for _, kind := range engine.Games() {
		s.Setup[kind] = engine.DefaultRules(kind)
	}
	return s
}
