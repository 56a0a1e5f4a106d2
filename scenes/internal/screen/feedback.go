package screen

import (
	"fmt"
	"io"
	"math"

	"lastone/internal/lang"
	"lastone/internal/settings"
	"lastone/internal/ui/sound"
)

// AudioOutput is the part of the host that speaks and plays sounds.
type AudioOutput interface {
	Say(line string)
	ReadAloud(text string)
	Play(effect sound.Effect, volume float64)
	Hidden() bool
}

// Feedback answers the player, with notices, speech and sound.
type Feedback struct {
	Words *lang.Language
	Now   float64 // the game loop's clock

	audio       AudioOutput
	preferences Preferences
	echo        io.Writer
	english     *lang.Language
	notices     notices
}

// NewFeedback returns feedback in English. Unless echo is nil, the table talk is also printed there, always in English.
func NewFeedback(audio AudioOutput, preferences Preferences, echo io.Writer) *Feedback {
	english := lang.English()
	return &Feedback{Words: english, audio: audio, preferences: preferences, echo: echo, english: english}
}

// English returns the built-in language, which never has to be fetched.
func (b *Feedback) English() *lang.Language { return b.english }

// Play plays a sound, if the player wants and could hear it.
func (b *Feedback) Play(effect sound.Effect) {
	if s := b.preferences.Settings(); !s.Muted && s.Volume > 0 && !b.audio.Hidden() && effect != sound.Silence {
		b.audio.Play(effect, float64(s.Volume)/settings.MaxVolume)
	}
}

// Speak tells a screen reader one line.
func (b *Feedback) Speak(line lang.Text) { b.audio.Say(b.Words.Say(line)) }

// Say tells a line of table talk to those who cannot see it.
func (b *Feedback) Say(line lang.Text) {
	b.Speak(line)
	if b.echo != nil && !line.Empty() {
		_, _ = fmt.Fprintln(b.echo, b.english.Say(line))
	}
}

// Pace multiplies the speed of animations.
func (b *Feedback) Pace() float64 {
	return [...]float64{
		settings.Slow: 0.6, settings.Normal: 1, settings.Fast: 2, settings.Instant: math.Inf(1),
	}[b.preferences.Settings().Speed]
}
