package race

import (
	"cmp"
	"math"
	"slices"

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

// newShares rounds the odds so that they add up to 100%, with the tie last. Equal chances get equal
// figures, or a fair start would look unfair. Where whole numbers cannot do both, it uses tenths.
func newShares(odds engine.Odds) []share {
	var shares []share
	for seat, chance := range odds.Alone {
		shares = append(shares, share{seat: engine.Seat(seat), chance: chance})
	}
	shares = append(shares, share{tie: true, chance: odds.Tie})
	if apportion(shares, 10) > 0 {
		left, last := apportion(shares, 1), len(shares)-1
		for last > 0 && shares[last].chance < sameChance {
			last--
		}
		shares[last].tenths += left
	}
	return shares
}

// apportion rounds down to a step, and then up for the largest remainders. It returns the tenths that are left.
func apportion(shares []share, step int) (left int) {
	left = 1000
	var waiting []*share
	for i := range shares {
		s := &shares[i]
		s.tenths = int((s.chance+sameChance)*1000) / step * step
		if left -= s.tenths; s.remainder() > sameChance {
			waiting = append(waiting, s)
		}
	}
	slices.SortStableFunc(waiting, func(a, b *share) int { return cmp.Compare(b.remainder(), a.remainder()) })
	for len(waiting) > 0 {
		equals := 1
		for equals < len(waiting) && math.Abs(waiting[equals].chance-waiting[0].chance) < sameChance {
			equals++
		}
		if equals*step <= left {
			for _, s := range waiting[:equals] {
				s.tenths, left = s.tenths+step, left-step
			}
		}
		waiting = waiting[equals:]
	}
	return left
}

func (s share) remainder() float64 { return s.chance - float64(s.tenths)/1000 }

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
