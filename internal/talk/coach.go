package talk

import (
	"fmt"
	"strconv"

	"lastone/engine"
	"lastone/internal/swing"
)

// HintSteps is how many hints lead from a question to its answer.
const HintSteps = 3

// Hint gives step 1, 2 or 3 of the help for the player to move with left pieces.
func (v Voice) Hint(step, left int) string {
	_, canWin := v.Rules.WinningTake(left)
	switch {
	case left == 1:
		return v.Answer(left)
	case step == 1 && canWin:
		return "You can still force a win from here."
	case step == 1:
		return "You cannot force a win from here. You need the other side to make a mistake."
	case step == 2 && v.Rules.Game == engine.Bomb:
		return fmt.Sprintf("The last pebble is set apart. The rest are in groups of %d. Are any left over?", v.Rules.Max+1)
	case step == 2:
		return fmt.Sprintf("The coins are in groups of %d. Are any left over?", v.Rules.Max+1)
	default:
		return v.Answer(left)
	}
}

// Answer gives the best take with left pieces, and its reason.
func (v Voice) Answer(left int) string {
	take, canWin := v.Rules.WinningTake(left)
	switch rest := left - take; {
	case left == 1 && !canWin:
		return "Take 1. It is the last pebble, so there is no way out."
	case !canWin:
		return fmt.Sprintf("Take 1 and hope. %d is a trap: whatever you take, the other side can make it up to %d.", left, v.Rules.Max+1)
	case rest == 0:
		return fmt.Sprintf("Take %d. That includes the last coin.", take)
	case rest == 1:
		return fmt.Sprintf("Take %d. That leaves only the last pebble.", take)
	default:
		return fmt.Sprintf("Take %d, leaving %d. Then answer each take so that the two add up to %d.", take, rest, v.Rules.Max+1)
	}
}

// Verdict says in a few words what a take did with a forced win.
func Verdict(verdict engine.Verdict) string {
	return [...]string{
		engine.NoWin:    "no forced win to keep",
		engine.KeptWin:  "kept a forced win",
		engine.GaveAway: "gave a forced win away",
	}[verdict]
}

// Judged tells move i of a game of Coins or Bomb, with its verdict.
func (v Voice) Judged(i int, step engine.Step) string {
	return fmt.Sprintf("Move %d: %s took %d of %d: %s.", i+1, v.Name(step.Seat), step.Taken(), step.From, Verdict(v.Rules.Judge(step)))
}

// TurningPoint names the move that lost a finished game, or says that none did.
func (v Voice) TurningPoint(match *engine.Match) string {
	i, found := match.TurningPoint()
	if !found {
		return fmt.Sprintf("There was no turning point: %s never had a forced win.", v.object(1-match.State().Winners[0]))
	}
	step := match.Step(i)
	return fmt.Sprintf("The turning point was move %d: with %d left, %s took %d and gave a forced win away.",
		i+1, step.From, v.object(step.Seat), step.Taken())
}

// object is a seat's name in the middle of a sentence.
func (v Voice) object(seat engine.Seat) string {
	switch {
	case v.isYou(seat):
		return "you"
	case v.Rules.IsComputer(seat):
		return "the computer"
	default:
		return v.Name(seat)
	}
}

// Trick tells how to win.
func (v Voice) Trick() string {
	return fmt.Sprintf("The trick is to leave a trap (%s and so on) whenever you can.", v.traps())
}

// ComputerRule tells how the computer chose its takes.
func (v Voice) ComputerRule() string {
	most, coins := v.Rules.Max, v.Rules.Game == engine.Coins
	perfect := fmt.Sprintf("leaves a trap (%s and so on) if it can, and else takes 1.", v.traps())
	switch level := v.Rules.Level; {
	case level == engine.Easy && coins:
		return "The computer takes the most it can short of the last coin, which it takes only when it must."
	case level == engine.Easy:
		return "The computer loses as fast as it can: it never leaves 1, and takes all that are left when it may."
	case level == engine.Normal && coins:
		return fmt.Sprintf("The computer has no plan: it takes 1 to %d by chance.", most)
	case level == engine.Normal:
		return fmt.Sprintf("The computer makes your take and its own add up to %d. With 2 to %d left, it leaves 1.", most+1, most+1)
	case level == engine.Tricky:
		return fmt.Sprintf("The computer takes by chance until %d or fewer are left. Then it %s", 3*(most+1), perfect)
	default:
		return "The computer " + perfect
	}
}

// traps lists the first counts from which the mover cannot force a win.
func (v Voice) traps() string {
	var list string
	for left, found := 1, 0; found < 3; left++ {
		if _, canWin := v.Rules.WinningTake(left); !canWin {
			if found++; found > 1 {
				list += ", "
			}
			list += strconv.Itoa(left)
		}
	}
	return list
}

// Percent rounds a chance, but never to a certainty that it is not.
func Percent(chance float64) string {
	const certain = 1e-9
	switch {
	case chance > certain && chance < 0.005:
		return "<1%"
	case chance >= 0.995 && chance < 1-certain:
		return ">99%"
	default:
		return fmt.Sprintf("%.0f%%", 100*chance)
	}
}

// Swing tells the roll that changed a dice game most.
func (v Voice) Swing(match *engine.Match, biggest swing.Search) string {
	i, before, after := biggest.Roll, biggest.Before, biggest.After
	if before == after {
		return "No roll changed anyone's chances: this game was decided from the start."
	}
	step := match.Step(i)
	lead := "The biggest swing"
	if biggest.BeforeFinish && step.To != 1 {
		lead = "Before the finish, the biggest swing"
	}
	return fmt.Sprintf("%s came in turn #%d: %s rolled %d (%s), and went from %s to %s to win or tie.", lead,
		match.StateAt(i).Round, v.Name(step.Seat), step.Number, Sum(step), Percent(before), Percent(after))
}
