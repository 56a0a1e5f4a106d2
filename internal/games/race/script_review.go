package race

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lastone/engine"
	"lastone/internal/games/game"
)

// Review has a trick to give away only where there are dice to pick from.
func (s raceScript) Review(match *engine.Match, answer bool) []string {
	const goal = "Land on exactly 1. Too big a roll is added instead."
	if s.rules.Dice == nil {
		return append([]string{s.Title() + ": " + goal, "Chance to win or tie:"}, s.course(match)...)
	}
	audit := pickAudit{engine.MustPicker(s.rules.Dice)}
	advice := "Add -answer to be told the fastest dice."
	if answer {
		advice = "The fastest die, with the fewest rolls to 1 on average, is " +
			game.Listed(fastestDice(match, audit), "and") + "."
	}
	return slices.Concat([]string{
		fmt.Sprintf("%s: Pick a %s before each roll. %s", s.Title(), s.offeredDice(), goal),
		"Chance to win or tie, if everyone picks the fastest die from then on:",
	}, s.course(match), slowPicks(match, audit, answer), picksAndLuck(match, audit), []string{advice})
}

// course gives the chances after each turn, the ending and the biggest swing.
func (s raceScript) course(match *engine.Match) (lines []string) {
	odds, players := newForecast(match), match.State().Players
	for rolls := 0; rolls <= match.Len(); rolls += len(players) {
		var chances []string
		for seat, chance := range odds.at(rolls) {
			chances = append(chances, players[seat].Name+" "+s.percent(chance))
		}
		when := "At the start"
		if rolls > 0 {
			when = fmt.Sprint("After turn #", rolls/len(players))
		}
		lines = append(lines, when+": "+strings.Join(chances, ", "))
	}
	if state := match.State(); state.Over() {
		lines = append(lines, s.closing(state))
	} else {
		lines = append(lines, game.Unfinished)
	}
	if match.Len() > 0 {
		lines = append(lines, s.biggestSwing(match, odds))
	}
	return lines
}

func (s raceScript) biggestSwing(match *engine.Match, odds *forecast) string {
	var biggest swing
	biggest.advance(odds, match.Len())
	if biggest.before == biggest.after {
		return "No roll changed anyone's chances: this game was decided from the start."
	}
	state, step, sign := match.StateAt(biggest.roll), match.Step(biggest.roll), "−"
	if step.Added() {
		sign = "+"
	}
	roll := strconv.Itoa(step.Number)
	if s.rules.Dice != nil {
		roll += " with the " + s.Write(step.Move())
	}
	return fmt.Sprintf(
		"The biggest swing came in turn #%d: %s rolled %s (%d %s %d = %d), and went from %s to %s to win or tie.",
		state.Round, state.Players[step.Seat].Name, roll, step.From, sign, step.Number, step.To,
		s.percent(biggest.before), s.percent(biggest.after))
}

// percent rounds a chance, but never to a certainty that it is not.
func (raceScript) percent(chance float64) string {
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
