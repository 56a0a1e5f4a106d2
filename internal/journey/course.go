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
		{Word: "coins", Name: lang.T("island.coins"), Host: engine.RobotJinx, Stops: prepared(coinsStops()),
			About: lang.T("island.coins-about")},
		{Word: "bomb", Name: lang.T("island.bomb"), Host: engine.RobotEcho, Stops: prepared(bombStops()),
			About: lang.T("island.bomb-about")},
		{Word: "dice", Name: lang.T("island.dice"), Host: engine.RobotPip, Stops: prepared(diceStops()),
			About: lang.T("island.dice-about")},
		{Word: "habits", Name: lang.T("island.habits"), Host: engine.RobotGobble, Stops: prepared(habitsStops()),
			About: lang.T("island.habits-about")},
		{Word: "odd", Name: lang.T("island.odd"), Host: engine.RobotTick, Stops: prepared(oddStops()),
			About: lang.T("island.odd-about")},
		{Word: "laws", Name: lang.T("island.laws"), Host: engine.RobotDoze, Stops: prepared(lawsStops()),
			About: lang.T("island.laws-about")},
		{Word: "piles", Name: lang.T("island.piles"), Host: engine.RobotMimi, Stops: prepared(pilesStops()),
			About: lang.T("island.piles-about")},
		{Word: "tower", Name: lang.T("island.tower"), Host: engine.RobotOverlord, Stops: prepared(towerStops()),
			About: lang.T("island.tower-about")},
	}
}

// Stops returns every stop, in the order of the Journey.
func Stops() (stops []Stop) {
	for _, island := range Islands() {
		stops = append(stops, island.Stops...)
	}
	return stops
}

// prepared fills the numbers into each activity's words, and keeps a stop's own positions out of its fresh ones.
func prepared(stops []Stop) []Stop {
	for i, stop := range stops {
		fillAll(stop.Activities)
		seen := func(activity Activity) bool { return slices.ContainsFunc(stop.Activities, activity.samePosition) }
		stops[i].Fresh = func(random *rand.Rand) []Activity {
			for {
				if activities := stop.Fresh(random); !slices.ContainsFunc(activities, seen) {
					return fillAll(activities)
				}
			}
		}
	}
	return stops
}

func (a Activity) samePosition(other Activity) bool {
	ours, theirs := a.Rules, other.Rules
	return ours.Game == theirs.Game && ours.Pile == theirs.Pile && ours.Max == theirs.Max &&
		ours.Twist == theirs.Twist && ours.Start == theirs.Start && slices.Equal(a.Rolls, other.Rolls) &&
		slices.Equal(ours.Takes, theirs.Takes) && slices.Equal(ours.Dice, theirs.Dice) &&
		slices.Equal(slices.Sorted(slices.Values(ours.Piles)), slices.Sorted(slices.Values(theirs.Piles)))
}

func fillAll(activities []Activity) []Activity {
	for i, activity := range activities {
		activities[i].Ask = activity.fillIn(activity.Ask)
		activities[i].Tip = activity.fillIn(activity.Tip)
		activities[i].Moral = activity.fillIn(activity.Moral)
	}
	return activities
}

// fillIn gives a message the slots that any message about an activity may use.
func (a Activity) fillIn(text lang.Text) lang.Text {
	switch rules := a.Rules; {
	case text.Empty():
		return text
	case rules.Game == engine.Dice:
		return text.Int("points", rules.Start).Int("need", rules.Start-1)
	case len(rules.Piles) > 0:
		return text.With("piles", lang.List(lang.Each(rules.Piles, lang.Number)...))
	case a.Kind == Predict:
		text = text.Int("needed", a.Needed)
	case a.Errand.Replies != nil:
		text = text.With("wanted", lang.Series(lang.Each(a.Errand.Replies, lang.Number)...))
	}
	return text.Int("pile", a.Rules.Pile).Int("most", a.Rules.Max).Int("round", a.Rules.Max+1).
		With("takes", takesInWords(a.Rules))
}

func takesInWords(rules engine.Rules) lang.Text {
	if len(rules.Takes) > 0 {
		return lang.Choices(lang.Each(rules.Takes, lang.Number)...)
	}
	return lang.T("stop.range").Int("most", rules.Max)
}
