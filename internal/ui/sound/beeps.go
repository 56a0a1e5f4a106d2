package sound

import "math"

// A Speaker is a manner of beeping.
type Speaker uint8

// The speakers.
const (
	Chirp Speaker = iota
	Boing
	Ping
	Gulp
	Mew
	Chime
	Yawn
	Growl
	speakerCount
)

// A Tune is the feeling in some beeps.
type Tune uint8

// The tunes.
const (
	Chatting Tune = iota
	Trembling
	Rising
	Sinking
	tuneCount
)

// Beeps is the effect of a speaker's tune.
func Beeps(speaker Speaker, tune Tune) Effect {
	return firstBeeps + Effect(speaker)*Effect(tuneCount) + Effect(tune)
}

func (t *track) beeps(effect Effect) {
	speaker, tune := Speaker((effect-firstBeeps)/Effect(tuneCount)), Tune((effect-firstBeeps)%Effect(tuneCount))
	voice := [...]struct{ pitch, beat, slide, overtone, echo float64 }{
		Chirp: {880, 0.08, 1.4, 0, 0},
		Boing: {440, 0.1, 2.2, 0.3, 0},
		Ping:  {660, 0.11, 1, 0, 0.45},
		Gulp:  {330, 0.12, 0.45, 0.5, 0},
		Mew:   {990, 0.15, 0.7, 0.35, 0},
		Chime: {1180, 0.13, 1, 0.6, 0},
		Yawn:  {300, 0.24, 0.8, 0.1, 0},
		Growl: {130, 0.17, 0.92, 1, 0.25},
	}[speaker]
	semitones := [...][]float64{
		Chatting: {0, 4, 2}, Trembling: {3, 4, 3, 4}, Rising: {0, 4, 7, 12}, Sinking: {2, -1, -4, -9},
	}[tune]
	for i, semitone := range semitones {
		start, length, pitch := float64(i)*voice.beat, voice.beat*1.8, voice.pitch*math.Exp2(semitone/12)
		t.tone(start, length, 1, pitch, pitch*voice.slide)
		t.tone(start, length, voice.overtone, 2*pitch, 2*pitch*voice.slide)
		t.tone(start+4*voice.beat*math.Ceil(voice.echo), length, voice.echo, pitch, pitch*voice.slide)
	}
}
