package sound

// slapstick builds one of the sounds of a party's explosion, and returns the peak that it should be scaled to.
func (t *track) slapstick(effect Effect) (peak float64) {
	switch effect {
	case Heartbeat:
		t.tone(0, 0.22, 1, 130, 55)
		t.tone(0.24, 0.3, 0.8, 115, 45)
		return 0.55
	case Spring:
		t.tone(0, 0.3, 1, 170, 620)
		t.tone(0, 0.3, 0.5, 183, 660) // it beats against the first, and so wobbles
		return 0.34
	case Fizzle:
		t.hiss(0, 0.5, 1, 2400, 300)
		t.tone(0.1, 0.5, 0.5, 520, 140)
		return 0.22
	case Whistle:
		t.tone(0, 1.7, 1, 1700, 200)
		return 0.24
	default: // the bang, the pebbles that rain down, and a dazed twang
		t.tone(0, 1, 1.2, 140, 18)
		t.hiss(0, 0.12, 0.8, 2600, 700)
		t.hiss(0, 1.6, 1, 800, 45)
		for i := range 10 {
			t.knock(0.5+0.08*float64(i)+0.05*t.noise.Float64(), 0.4-0.03*float64(i), 480+520*t.noise.Float64())
		}
		t.tone(1.1, 0.55, 0.3, 420, 190)
		t.tone(1.1, 0.55, 0.3, 431, 199)
		return 0.7
	}
}
