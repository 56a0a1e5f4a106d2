package pile

import (
	"fmt"
	"strings"

	"lastone/engine"
	"lastone/internal/games/game"
)

// reviewWording is what differs between the terminal's reviews of the two games.
type reviewWording struct {
	heading      string
	closing      func(engine.State) string
	easy, normal string // how those computers choose
}

const offerOfAnswer = "Add -answer to be told the trick."

func (s sharedScript) review(match *engine.Match, answer bool, wording reviewWording) []string {
	lines, solver := []string{wording.heading}, engine.MustSolver(s.rules)
	for i := range match.Len() {
		lines = append(lines, s.judged(solver, match, i))
	}
	if state := match.State(); state.Over() {
		lines = append(lines, wording.closing(state), s.turningPoint(solver, match))
	} else {
		lines = append(lines, game.Unfinished)
	}
	if !answer {
		return append(lines, offerOfAnswer)
	}
	lines = append(lines, s.answer(solver, match)...)
	if s.rules.HasComputer() {
		lines = append(lines, s.habit(wording))
	}
	return lines
}

func (s sharedScript) takingRules() string {
	text := fmt.Sprint("Take 1 to ", s.rules.Max)
	if s.rules.Takes != nil {
		text = "Take " + game.Listed(numerals(s.rules.Takes), "or")
	}
	if s.rules.Piles != nil {
		text += " from one pile"
	}
	return text + map[engine.Twist]string{
		engine.NoTwist: ".",
		engine.NoCopy:  ", but never copy the last take unless nothing else is allowed.",
		engine.Double:  ", but at most twice the last take, and not everything at the start.",
	}[s.rules.Twist]
}

func (s sharedScript) answer(solver *engine.Solver, match *engine.Match) []string {
	if s.rules.Twisted() {
		return s.twistedAnswer(solver, match)
	}
	return s.classicAnswer(solver, match)
}

func (s sharedScript) classicAnswer(solver *engine.Solver, match *engine.Match) (lines []string) {
	if i, found := solver.TurningPoint(match); found {
		lines = append(lines, "The answer there: "+s.winningTake(solver, match.Step(i).From))
	}
	return append(lines, fmt.Sprintf("The trick is to leave a trap (%s and so on) whenever you can.", s.traps()))
}

func (s sharedScript) twistedAnswer(solver *engine.Solver, match *engine.Match) (lines []string) {
	if i, found := solver.TurningPoint(match); found {
		takes := s.written(solver.Winning(match.StateAt(i)))
		lines = append(lines, "The answer there: Take "+game.Listed(takes, "or")+".")
	}
	return append(lines, s.trick(solver)...)
}

func (s sharedScript) judged(solver *engine.Solver, match *engine.Match, i int) string {
	verdict := map[engine.Verdict]string{
		engine.NoWin:    "no forced win to keep",
		engine.KeptWin:  "kept a forced win",
		engine.GaveAway: "gave a forced win away",
	}[solver.Judge(match.Step(i))]
	return fmt.Sprintf("%s: %s.", s.told(match, i), verdict)
}

func (s sharedScript) told(match *engine.Match, i int) string {
	step := match.Step(i)
	return fmt.Sprintf("Move %d: %s took %d of %d%s", i+1, s.name(step.Seat), step.Taken(),
		countsOf(match.StateAt(i))[step.Pile], s.fromPile(step.Pile))
}

func (s sharedScript) turningPoint(solver *engine.Solver, match *engine.Match) string {
	i, found := solver.TurningPoint(match)
	if !found {
		loser := match.Step(match.Len() - 1).Seat
		if s.rules.Game == engine.Coins {
			loser = match.State().Turn
		}
		return fmt.Sprintf("There was no turning point: %s never had a forced win.", s.nameWithin(loser))
	}
	step := match.Step(i)
	return fmt.Sprintf("The turning point was move %d: with %d left%s, %s took %d%s and gave a forced win away.",
		i+1, step.From, byPile(match.StateAt(i)), s.nameWithin(step.Seat), step.Taken(), s.fromPile(step.Pile))
}

// nameWithin is a seat's name in the middle of a sentence.
func (s sharedScript) nameWithin(seat engine.Seat) string {
	switch {
	case s.isYou(seat):
		return "you"
	case s.isTheComputer(seat):
		return "the computer"
	default:
		return s.name(seat)
	}
}

// winningTake explains the move to make at a turning point, where there always is one.
func (s sharedScript) winningTake(solver *engine.Solver, left int) string {
	take, _ := solver.WinningTake(left)
	switch rest := left - take; rest {
	case 0:
		return fmt.Sprintf("Take %d. That includes the last coin.", take)
	case 1:
		return fmt.Sprintf("Take %d. That leaves only the last pebble.", take)
	default:
		return fmt.Sprintf("Take %d, leaving %d. Then answer each take so that the two add up to %d.",
			take, rest, s.rules.Max+1)
	}
}

// traps lists the first counts from which the mover cannot force a win.
func (s sharedScript) traps() string {
	return strings.Join(numerals(firstTraps(engine.MustSolver(s.rules))), ", ")
}
