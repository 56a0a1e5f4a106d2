package engine

import (
	"strconv"
	"strings"

	"lastone/internal/codes"
)

// refillMark joins a party's take to the refill that followed it, as in "take 1+12".
const refillMark = "+"

func (party) bytesPerMove(Rules) int { return len("take D9+20\n") }

func (g party) spell(rules Rules, step Step) string {
	if step.Refill == 0 {
		return g.takeAway.spell(rules, step)
	}
	return g.takeAway.spell(rules, step) + refillMark + strconv.Itoa(step.Refill)
}

func (g party) parse(rules Rules, text string) (move Move, refill int, err error) {
	take, pebbles, refilled := strings.Cut(text, refillMark)
	if refilled {
		refill, err = wholeNumber(pebbles)
		if err != nil || take == "" || refill < 1 {
			return move, 0, misspeltMove(takeWord, text, g.spell(rules, Step{Number: 1, Refill: 12}))
		}
	}
	move, _, err = g.takeAway.parse(rules, take)
	return move, refill, err
}

func (g party) writeStep(rules Rules, step Step, w *bitWriter) {
	g.takeAway.writeStep(rules, step, w)
	w.Flag(step.Refill > 0)
	if step.Refill > 0 {
		w.Bits(step.Refill-MinRefill, codes.Width(MaxRefill-MinRefill))
	}
}

func (g party) readStep(rules Rules, r *bitReader) (move Move, refill int) {
	move, _ = g.takeAway.readStep(rules, r)
	if r.Bits(1) == 1 {
		refill = MinRefill + r.Bits(codes.Width(MaxRefill-MinRefill))
	}
	return move, refill
}
