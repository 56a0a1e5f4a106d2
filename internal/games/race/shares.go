package race

import (
	"math"

	"lastone/engine"
	"lastone/internal/lang"
)

// sameChance is the least difference between two chances that is not the solver's rounding.
const sameChance = 1e-9

// A share is one way for a game to end: a seat wins alone, or there is a tie.
type share struct {
	seat   engine.Seat
	tie    bool
	chance float64
	tenths int // of a per cent, as shown
}

// newShares lists the odds with the tie last, each rounded to the nearest whole per cent. Where those would not add
// up to 100%, each is rounded to the nearest tenth instead. No figure is bent to make up the sum.
func newShares(odds engine.Odds) []share {
	var shares []share
	for seat, chance := range odds.Alone {
		shares = append(shares, share{seat: engine.Seat(seat), chance: chance})
	}
	shares = append(shares, share{tie: true, chance: odds.Tie})
	total := roundShares(shares, 10)
	if total != 1000 {
		roundShares(shares, 1)
	}
	return shares
}

// roundShares rounds each share to the nearest step, and returns their sum. Both are in tenths of a per cent.
func roundShares(shares []share, step int) (total int) {
	for i, s := range shares {
		shares[i].tenths = step * int(math.Round((s.chance+sameChance)*1000/float64(step)))
		total += shares[i].tenths
	}
	return total
}

// figure never claims a certainty that there is not.
func (s share) figure() lang.Text {
	switch {
	case s.tenths == 0 && s.chance > sameChance:
		return lang.T("format.under-percent").N(1)
	case s.tenths == 1000 && s.chance < 1-sameChance:
		return lang.T("format.over-percent").N(99)
	case s.tenths%10 != 0:
		return lang.T("dice.fine-percent").With("figure", lang.Decimal(float64(s.tenths)/10, 1))
	default:
		return lang.T("format.percent").N(s.tenths / 10)
	}
}
