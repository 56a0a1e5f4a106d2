package robots

import (
	"strconv"

	"lastone/internal/lang"
)

// An Occasion is a reason to speak, which anyone at the table could see.
type Occasion uint8

// The occasions.
const (
	Greeting Occasion = iota
	Musing
	Nerves
	Victory
	Defeat
	Plea  // to whoever is to move, whose name its lines take
	Cheer // likewise, once it is out
	occasions
)

// Lines are all that it may say on an occasion. Each fits any game and any position.
func (r Robot) Lines(occasion Occasion) []lang.Text {
	word := [...]string{"hello", "muse", "nerves", "won", "lost", "plea", "cheer"}[occasion]
	lines := make([]lang.Text, [...]int{3, 5, 3, 3, 3, 3, 3}[occasion])
	for i := range lines {
		lines[i] = lang.T("says." + lang.Key(r.Word()+"-"+word+"-"+strconv.Itoa(i+1)))
	}
	return lines
}

// A LineRotation deals out lines in turn, so that none comes again before all the others. The zero value is ready.
type LineRotation struct {
	Start int // the line to begin with
	said  [Overlord + 1][occasions]int
}

// Next is a robot's next line for an occasion.
func (l *LineRotation) Next(r Robot, occasion Occasion) lang.Text {
	lines, said := r.Lines(occasion), l.said[r][occasion]
	l.said[r][occasion]++
	return lines[(l.Start+said)%len(lines)]
}
