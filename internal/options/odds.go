package options

import (
	"errors"
	"fmt"
	"strings"

	"lastone/engine"
)

// oddsParameter is the word of the one rule that the odds command takes. That command is only about dice.
const oddsParameter = "faces"

// OddsDie is the die that the odds command asks about.
func (o Options) OddsDie() engine.Die { return engine.Die{Faces: o.Rules.Faces} }

func (o *Options) checkOdds() error {
	if o.Rules.Faces == 0 {
		return errors.New("faces is needed for odds, as in: lastone odds -faces 8 50 50 50")
	}
	return nil
}

// readPoints reads each player's points from the words after the command.
func (o *Options) readPoints(words []string) error {
	highest := max(engine.MaxStart, 2*o.Rules.Faces)
	for _, word := range strings.Fields(strings.ReplaceAll(strings.Join(words, " "), ",", " ")) {
		var points int
		if !setNumber(&points, word, 2, highest) {
			return fmt.Errorf("points must be 2 to %d with this die, not %.40q", highest, word)
		}
		o.Points = append(o.Points, points)
	}
	if len(o.Points) < engine.MinPlayers || len(o.Points) > engine.MaxPlayers {
		return fmt.Errorf("odds needs the points of %d to %d players, not %d",
			engine.MinPlayers, engine.MaxPlayers, len(o.Points))
	}
	return nil
}
