package pile

import (
	"fmt"

	"lastone/engine"
	"lastone/internal/games/game"
)

// partyScript tells Bomb Box for three to five.
type partyScript struct{ bombScript }

const nothingToClaim = "With three or more in, no counting is sure to win."

func (s partyScript) Position(state engine.State) []string {
	if state.Over() {
		return []string{s.wonBy(state.Winners[0])}
	}
	return s.bombScript.Position(state)
}

func (s partyScript) Move(step engine.Step) []string {
	return append(s.bombScript.Move(step), s.blast(step)...)
}

// blast tells what follows a take of the last pebble.
func (s partyScript) blast(step engine.Step) (lines []string) {
	switch {
	case step.To > 0:
		return nil
	case s.isYou(step.Seat):
		lines = []string{"BOOM! You are out"}
	default:
		lines = []string{fmt.Sprintf("BOOM! %s is out", s.name(step.Seat))}
	}
	if step.Refill > 0 {
		lines = append(lines, fmt.Sprintf("The box is refilled with %d pebbles", step.Refill))
	}
	return lines
}

func (partyScript) Solve() []string {
	return []string{nothingToClaim, "Once two are left, solve the game for two, with the refill as its -pile."}
}

// Review judges only the last round, which two play.
func (s partyScript) Review(match *engine.Match, answer bool) []string {
	lines, solver := []string{s.heading(), nothingToClaim}, engine.MustSolver(s.rules)
	for i := range match.Len() {
		if match.StateAt(i).Crowded() {
			lines = append(lines, s.told(match, i)+".")
		} else {
			lines = append(lines, s.judged(solver, match, i))
		}
		lines = append(lines, s.blast(match.Step(i))...)
	}
	if state := match.State(); state.Over() {
		lines = append(lines, s.wonBy(state.Winners[0]), s.turningPoint(solver, match))
	} else {
		lines = append(lines, game.Unfinished)
	}
	if !answer {
		return append(lines, offerOfAnswer)
	}
	if duel, _, ok := match.Duel(); ok {
		lines = append(lines, "With two left:")
		lines = append(lines, sharedScript{duel.Rules()}.answer(engine.MustSolver(duel.Rules()), duel)...)
	}
	for i, robot := range s.rules.Cast() {
		lines = append(lines, s.name(engine.Seat(len(s.rules.Names)+i))+" "+s.partyHabit(robot)+".")
	}
	return lines
}

func (s partyScript) partyHabit(robot engine.Robot) string {
	const careful = ", but leaves 1 if it can, and takes the last pebble only when it must"
	return map[engine.Robot]string{
		engine.RobotGobble:   "wants the most it may take" + careful,
		engine.RobotMimi:     "wants what was just taken, or 1 if it opens" + careful,
		engine.RobotTick:     "wants each allowed take in turn, from the smallest in each round" + careful,
		engine.RobotEcho:     fmt.Sprintf("wants the take before and its own to add up to %d", s.rules.Max+1) + careful,
		engine.RobotPip:      "tries to lose",
		engine.RobotJinx:     "has no plan, and takes by chance",
		engine.RobotDoze:     "takes by chance" + careful + ". With two in, it counts near the end",
		engine.RobotOverlord: "wants the least it may take" + careful + ". With two in, it keeps every forced win",
	}[robot]
}
