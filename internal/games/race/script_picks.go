package race

import (
	"fmt"
	"math"

	"lastone/engine"
)

// rollNoise is the difference in average rolls that is only rounding.
const rollNoise = 1e-9

// A pickAudit parts the rolls that a player needs into what the picks cost and what luck did.
type pickAudit struct{ *engine.Picker }

// toGo is the average number of rolls from these points, picking the fastest.
func (a pickAudit) toGo(points int) float64 {
	if points == 1 {
		return 0
	}
	return a.Rolls(points, a.Fastest(points))
}

func (a pickAudit) pickCost(step engine.Step) float64 {
	return a.Rolls(step.From, step.Faces) - a.toGo(step.From)
}

func (a pickAudit) isSlow(step engine.Step) bool { return a.pickCost(step) > rollNoise }

// luckCost is negative for a roll that went better than its die does on average.
func (a pickAudit) luckCost(step engine.Step) float64 {
	return 1 + a.toGo(step.To) - a.Rolls(step.From, step.Faces)
}

func (s raceScript) Solve() []string {
	dice := s.rules.Dice
	if dice == nil {
		dice = []int{s.rules.Faces}
	}
	audit := pickAudit{engine.MustPicker(dice)}
	return []string{
		fmt.Sprint("Fastest die: d", audit.Fastest(s.rules.Start)),
		fmt.Sprintf("Rolls: %.2f on average", audit.toGo(s.rules.Start)),
	}
}

// slowPicks lists each pick that was not the fastest. Only the answer says which was.
func slowPicks(match *engine.Match, audit pickAudit, answer bool) (lines []string) {
	players := match.State().Players
	for i := range match.Len() {
		if step := match.Step(i); audit.isSlow(step) {
			line := fmt.Sprintf("Slow pick in turn #%d: %s picked the d%d on %d, which costs %s on average.",
				i/len(players)+1, players[step.Seat].Name, step.Faces, step.From, rollCount(audit.pickCost(step)))
			if answer {
				line += fmt.Sprintf(" The fastest was the d%d.", audit.Fastest(step.From))
			}
			lines = append(lines, line)
		}
	}
	return lines
}

// picksAndLuck sums up each player who has rolled.
func picksAndLuck(match *engine.Match, audit pickAudit) (lines []string) {
	players := match.State().Players
	for seat, player := range players[:min(len(players), match.Len())] {
		var picks, luck float64
		for i := seat; i < match.Len(); i += len(players) {
			if step := match.Step(i); audit.isSlow(step) {
				picks += audit.pickCost(step)
			}
			luck += audit.luckCost(match.Step(i))
		}
		picking, rolling := "every pick was the fastest", "bad luck cost "
		if picks > 0 {
			picking = "slow picks cost " + rollCount(picks)
		}
		if luck < 0 {
			rolling = "good luck saved "
		}
		lines = append(lines, fmt.Sprintf("%s: %s, and %s%s.", player.Name, picking, rolling, rollCount(math.Abs(luck))))
	}
	return lines
}

func rollCount(rolls float64) string {
	if rolls < 0.005 {
		return "under 0.01 rolls"
	}
	return fmt.Sprintf("%.2f rolls", rolls)
}

// fastestDice says which die is the fastest on each count up to the start, or as high as anyone went.
func fastestDice(match *engine.Match, audit pickAudit) []string {
	highest := match.Rules().Start
	for i := range match.Len() {
		highest = max(highest, match.Step(i).To)
	}
	var spans []string
	for low := 2; low <= highest; {
		high := low
		for high < highest && audit.Fastest(high+1) == audit.Fastest(low) {
			high++
		}
		span := fmt.Sprintf("the d%d on %d", audit.Fastest(low), low)
		if high > low {
			span += fmt.Sprint(" to ", high)
		}
		spans, low = append(spans, span), high+1
	}
	return spans
}
