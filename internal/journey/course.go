package journey

import (
	"math/rand/v2"
	"slices"

	"lastone/engine"
	"lastone/internal/lang"
)

// Islands returns the Journey in order.
func Islands() []Island {
	return []Island{
		{Word: "coins", Name: lang.T("island.coins"), Host: engine.RobotJinx, Stops: ready(coinsStops()),
			About: lang.T("island.coins-about")},
		{Word: "bomb", Name: lang.T("island.bomb"), Host: engine.RobotEcho, Stops: ready(bombStops()),
			About: lang.T("island.bomb-about")},
		{Word: "dice", Name: lang.T("island.dice"), Host: engine.RobotPip, Stops: ready(diceStops()),
			About: lang.T("island.dice-about")},
		{Word: "habits", Name: lang.T("island.habits"), Host: engine.RobotGobble, Stops: ready(habitsStops()),
			About: lang.T("island.habits-about")},
		{Word: "odd", Name: lang.T("island.odd"), Host: engine.RobotTick, Stops: ready(oddStops()),
			About: lang.T("island.odd-about")},
		{Word: "laws", Name: lang.T("island.laws"), Host: engine.RobotDoze, Stops: ready(lawsStops()),
			About: lang.T("island.laws-about")},
		{Word: "piles", Name: lang.T("island.piles"), Host: engine.RobotMimi, Stops: ready(pilesStops()),
			About: lang.T("island.piles-about")},
		{Word: "tower", Name: lang.T("island.tower"), Host: engine.RobotOverlord, Stops: ready(towerStops()),
			About: lang.T("island.tower-about")},
	}
}

// All returns the twelve stops that were lessons.
func All() []Stop {
	return slices.Concat(coinsStops()[:6], bombStops()[:5], diceStops()[:1])
}

// ready fills the numbers into each activity's words, and keeps a stop's own positions out of its fresh ones.
func ready(stops []Stop) []Stop {
	for i, stop := range stops {
		fillAll(stop.Activities)
		seen := func(activity Activity) bool { return slices.ContainsFunc(stop.Activities, activity.samePosition) }
		stops[i].Fresh = func(luck *rand.Rand) []Activity {
			for {
				if activities := stop.Fresh(luck); !slices.ContainsFunc(activities, seen) {
					return fillAll(activities)
				}
			}
		}
	}
	return stops
}

func (t Activity) samePosition(other Activity) bool {
	a, b := t.Rules, other.Rules
	return a.Game == b.Game && a.Pile == b.Pile && a.Max == b.Max && a.Twist == b.Twist && a.Start == b.Start &&
		slices.Equal(a.Takes, b.Takes) && slices.Equal(a.Dice, b.Dice) && slices.Equal(t.Rolls, other.Rolls) &&
		slices.Equal(slices.Sorted(slices.Values(a.Piles)), slices.Sorted(slices.Values(b.Piles)))
}

func fillAll(activities []Activity) []Activity {
	for i, activity := range activities {
		activities[i].Ask, activities[i].Tip, activities[i].Moral = activity.fillIn(activity.Ask), activity.fillIn(activity.Tip), activity.fillIn(activity.Moral)
	}
	return activities
}

// fillIn gives a message the slots that any message about an activity may use.
func (t Activity) fillIn(text lang.Text) lang.Text {
	switch rules := t.Rules; {
	case text.Empty():
		return text
	case rules.Game == engine.Dice:
		return text.Int("points", rules.Start).Int("need", rules.Start-1)
	case len(rules.Piles) > 0:
		return text.With("piles", lang.List(lang.Each(rules.Piles, lang.Number)...))
	case t.Kind == Mark:
		text = text.With("traps", lang.Series(lang.Each(engine.MustSolver(rules).Traps(), lang.Number)...))
	case t.Kind == Predict:
		text = text.Int("needed", t.Needed)
	}
	return text.Int("pile", t.Rules.Pile).With("takes", takesInWords(t.Rules))
}

func takesInWords(rules engine.Rules) lang.Text {
	if len(rules.Takes) > 0 {
		return lang.Choices(lang.Each(rules.Takes, lang.Number)...)
	}
	return lang.T("stop.range").Int("most", rules.Max)
}
