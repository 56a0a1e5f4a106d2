package robots

import "lastone/internal/ui/sound"

// Beeps are its voice on an occasion.
func (r Robot) Beeps(occasion Occasion) sound.Effect {
	tune := [...]sound.Tune{
		Greeting: sound.Chatting, Musing: sound.Chatting, Nerves: sound.Trembling, Victory: sound.Rising,
		Defeat: sound.Sinking, Plea: sound.Trembling, Cheer: sound.Rising,
	}[occasion]
	return sound.Beeps([...]sound.Speaker{
		Pip: sound.Chirp, Jinx: sound.Boing, Echo: sound.Ping, Gobble: sound.Gulp, Mimi: sound.Mew, Tick: sound.Chime,
		Doze: sound.Yawn, Overlord: sound.Growl,
	}[r], tune)
}
