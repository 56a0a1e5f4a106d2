// Package settings holds a player's preferences, and the text format in which they are kept.
package settings

import (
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

// Settings is a plain value, but for the slices, which are replaced and never edited.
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

	Setup [engine.Bomb + 1]engine.Rules // what set-up last started

	Leftovers linefile.Leftovers
}

// Default returns the settings of a first visit.
func Default() Settings {
	s := Settings{Volume: 7, Speed: Normal, Hints: true, Shortcuts: true, Odds: true}
	for game := range s.Setup {
		s.Setup[game] = engine.DefaultRules(engine.Game(game))
	}
	return s
}
