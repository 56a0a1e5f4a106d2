package journey

import (
	"math/rand/v2"
	"slices"

	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/robots"
)

func firstIslands() []Island {
	return []Island{
		{Word: "coins", Name: lang.T("island.coins"), Host: robots.Jinx, Stops: ready(coinsStops()),
			About: lang.T("island.coins-about")},
		{Word: "bomb", Name: lang.T("island.bomb"), Host: robots.Echo, Stops: ready(bombStops()),
			About: lang.T("island.bomb-about")},
		{Word: "dice", Name: lang.T("island.dice"), Host: robots.Pip, Stops: ready(diceStops()),
			About: lang.T("island.dice-about")},
		{Word: "habits", Name: lang.T("island.habits"), Host: robots.Gobble, Stops: ready(habitsStops()),
			About: lang.T("island.habits-about")},
	}
}

func laterIslands() []Island {
	return []Island{
		{Word: "odd", Name: lang.T("island.odd"), Host: robots.Tick, Stops: ready(oddStops()),
			About: lang.T("island.odd-about")},
		{Word: "laws", Name: lang.T("island.laws"), Host: robots.Doze, Stops: ready(lawsStops()),
			About: lang.T("island.laws-about")},
		{Word: "piles", Name: lang.T("island.piles"), Host: robots.Mimi, Stops: ready(pilesStops()),
			About: lang.T("island.piles-about")},
		{Word: "tower", Name: lang.T("island.tower"), Host: robots.Overlord, Stops: ready(towerStops()),
			About: lang.T("island.tower-about")},
	}
}

// All returns the twelve stops that were lessons.
func All() []Stop {
	return slices.Concat(coinsStops()[:6], bombStops()[:5], diceStops()[:1])
}

// ready fills the numbers into each task's words, and keeps a stop's own positions out of its fresh ones.
func ready(stops []Stop) []Stop {
	for i, stop := range stops {
		fillAll(stop.Tasks)
		seen := func(task Task) bool { return slices.ContainsFunc(stop.Tasks, task.samePosition) }
		stops[i].Fresh = func(luck *rand.Rand) []Task {
			for {
				if tasks := stop.Fresh(luck); !slices.ContainsFunc(tasks, seen) {
					return fillAll(tasks)
				}
			}
		}
	}
	return stops
}

func (t Task) samePosition(other Task) bool {
	a, b := t.Rules, other.Rules
	return a.Game == b.Game && a.Pile == b.Pile && a.Max == b.Max && a.Twist == b.Twist && a.Start == b.Start &&
		slices.Equal(a.Takes, b.Takes) && slices.Equal(a.Dice, b.Dice) && slices.Equal(t.Rolls, other.Rolls) &&
		slices.Equal(slices.Sorted(slices.Values(a.Piles)), slices.Sorted(slices.Values(b.Piles)))
}

func fillAll(tasks []Task) []Task {
	for i, task := range tasks {
		tasks[i].Ask, tasks[i].Tip, tasks[i].Moral = task.fillIn(task.Ask), task.fillIn(task.Tip), task.fillIn(task.Moral)
	}
	return tasks
}

// fillIn gives a message the slots that any message about a task may use.
func (t Task) fillIn(text lang.Text) lang.Text {
	switch rules := t.Rules; {
	case text.Empty():
		return text
	case rules.Game == engine.Dice:
		return text.Int("points", rules.Start).Int("need", rules.Start-1)
	case len(rules.Piles) > 0:
		return text.With("piles", lang.List(lang.Each(rules.Piles, lang.Number)...))
	case t.Kind == Mark:
		text = text.With("traps", lang.Series(lang.Each(engine.NewSolver(rules).Traps(), lang.Number)...))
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
