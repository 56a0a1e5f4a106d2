package journey_test

import (
	"slices"
	"testing"

	"lastone/engine"
	"lastone/internal/dev/answerkey"
	"lastone/internal/journey"
)

// robotTakes lists the sizes of take that the robot makes in a stop's games, when the child plays them well.
func robotTakes(t *testing.T, number int) []int {
	t.Helper()
	stop, _, _ := journey.Find(number)
	run := journey.NewRun(stop, 1)
	var takes []int
	for range stop.Activities {
		for run.Attempt.Outcome == journey.Open {
			if accepted := run.Give(answerkey.Answer(run)); !accepted {
				t.Fatalf("stop %d refuses the right answer", number)
			}
		}
		match := run.Attempt.Match
		for i := range match.Len() {
			if step := match.Step(i); step.Seat == engine.Computer {
				takes = append(takes, step.Taken())
			}
		}
		run.Give(answerkey.Answer(run))
	}
	slices.Sort(takes)
	return slices.Compact(takes)
}

func TestARobotInATrapVariesItsTakes(t *testing.T) {
	for _, number := range []int{5, 6, 10, 32, 44} {
		if takes := robotTakes(t, number); len(takes) < 2 {
			t.Errorf("at stop %d the robot only takes %v", number, takes)
		}
	}
}

func TestARobotThatVariesItsTakesStillNeverSlips(t *testing.T) {
	for _, stop := range journey.Stops() {
		for _, activity := range stop.Activities {
			if activity.Kind != journey.Win || activity.Rules.Level != engine.Perfect {
				continue
			}
			solver := engine.MustSolver(activity.Rules)
			for offset := range 4 {
				attempt := journey.NewAttempt(activity, "")
				for slipped := false; attempt.AwaitsMove(); {
					slipped = slipped || len(solver.Winning(attempt.Match.State())) == 0
					moves := attempt.Match.Legal()
					attempt.Give(journey.Answer{Kind: journey.Play, Move: moves[(offset+attempt.Match.Len())%len(moves)]})
					if slipped && attempt.Outcome == journey.Solved {
						t.Errorf("at stop %d the robot let the child out of a trap", stop.Number)
					}
				}
			}
		}
	}
}
