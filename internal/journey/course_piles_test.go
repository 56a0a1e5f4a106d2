package journey

import (
	"slices"
	"testing"

	"lastone/engine"
	"lastone/internal/trick"
)

func TestChanceSeldomWinsAStopOfSeveralPiles(t *testing.T) {
	for _, stop := range slices.Concat(pilesStops(), towerStops()) {
		all := 1.0
		for _, activity := range stop.Activities {
			if activity.Kind != Win && activity.Kind != Start {
				continue
			}
			chance := winChance(tableOf(t, activity), map[[5]int]float64{})
			if activity.Kind == Start {
				activity.Rules.First = engine.Computer
				chance = (chance + winChance(tableOf(t, activity), map[[5]int]float64{})) / 2
			}
			all *= chance
		}
		if !stop.IsDuel() && all > 0.05 {
			t.Errorf("%s is won %.0f%% of the time", stop.Slug, 100*all)
		}
	}
}

func TestBundlesWaitForTheTowerAndFreshPilesAreUnaided(t *testing.T) {
	for want, stops := range map[trick.Kind][]Stop{trick.Mirror: pilesStops(), trick.Bundles: towerStops()} {
		for _, stop := range stops {
			for i, activity := range slices.Concat(stop.Activities, freshFor(stop, 1)) {
				if activity.Trick != want || activity.Aided && i >= len(stop.Activities) {
					t.Errorf("%s: activity %d has the picture %d, aided %v", stop.Slug, i, activity.Trick, activity.Aided)
				}
			}
		}
	}
}
