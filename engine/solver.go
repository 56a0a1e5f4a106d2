package engine

// WinningTake solves Coins or Bomb for the player who is to move with left
// pieces on the table. It returns the take that forces a win, if there is one.
func (r Rules) WinningTake(left int) (take int, ok bool) {
	game, _ := r.Game.ruleset().(takeAway)
	if left < 1 || left > MaxPile {
		return 0, false
	}
	// wins[n] says whether the mover can force a win with n left. With none left,
	// the other player has just taken the last piece.
	var wins [MaxPile + 1]bool
	wins[0] = game.lastLoses
	for n := 1; n <= left; n++ {
		take = 0
		for try := 1; try <= min(r.Max, n); try++ {
			if !wins[n-try] {
				wins[n], take = true, try
			}
		}
	}
	return take, wins[left]
}

// A Verdict judges one take against perfect play.
type Verdict uint8

// What became of the mover's forced win.
const (
	NoWin    Verdict = iota // there was none to keep
	KeptWin                 // there was one, and the take kept it
	GaveAway                // there was one, and the take lost it
)

// Judge returns the verdict on a take in Coins or Bomb.
func (r Rules) Judge(step Step) Verdict {
	take, ok := r.WinningTake(step.From)
	switch {
	case !ok:
		return NoWin
	case take == step.Taken():
		return KeptWin
	default:
		return GaveAway
	}
}

// TurningPoint returns the index of the last move at which the loser of a
// finished game of Coins or Bomb gave a forced win away, if there is one.
func (m *Match) TurningPoint() (move int, ok bool) {
	state := m.State()
	if !state.Over() {
		return 0, false
	}
	for i := m.played - 1; i >= 0; i-- {
		if step := m.steps[i]; step.Seat != state.Winners[0] && m.rules.Judge(step) == GaveAway {
			return i, true
		}
	}
	return 0, false
}
