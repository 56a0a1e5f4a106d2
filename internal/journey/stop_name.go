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

// Caption is the name of the stop at a place, with its title.
func (i Island) Caption(place int) lang.Text {
	return lang.Labelled(i.StopName(place), i.Stops[place].Title)
}

// Captions gives the Caption of every stop, by its number.
func Captions() map[int]lang.Text {
	captions := map[int]lang.Text{}
	for _, island := range Islands() {
		for place, stop := range island.Stops {
			captions[stop.Number] = island.Caption(place)
		}
	}
	return captions
}
