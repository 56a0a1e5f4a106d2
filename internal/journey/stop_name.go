package journey

import "lastone/internal/lang"

// StopName is what children and teachers call the stop with a number, such as "Dice 2". It looks through the whole
// course, so a screen asks once and not in each frame.
func StopName(number int) lang.Text {
	_, island, place := Find(number)
	return Islands()[island].StopName(place)
}

// StopName names the stop at a place on the island, from 0.
func (i Island) StopName(place int) lang.Text {
	return lang.T("map.stop-name").With("island", i.Name).N(place + 1)
}
