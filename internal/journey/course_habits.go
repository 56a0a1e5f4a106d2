package journey

import (
	"math/rand/v2"
	"slices"

	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/trick"
)

func habitsStops() []Stop {
	return []Stop{
		{Number: 22, Slug: "watch-gobble", Title: lang.T("stop.watch-gobble.title"),
			About: lang.T("stop.watch-gobble.about"),
			Activities: []Activity{
				{Kind: Watch, Rules: against(engine.Gobble, pile(coins, 18, 3)), Trick: trick.Habit,
					Ask:   lang.T("stop.watch-gobble.look"),
					Moral: lang.T("stop.moral-watched")},
				{Kind: Predict, Rules: against(engine.Gobble, pile(coins, 40, 3)), Needed: 4, Trick: trick.Habit, Aided: true,
					Ask:   lang.T("stop.ask-predict"),
					Tip:   lang.T("stop.tip-predict"),
					Moral: lang.T("stop.watch-gobble.moral1")},
			},
			Fresh: freshPredictions},
		{Number: 23, Slug: "trick-gobble", Title: lang.T("stop.trick-gobble.title"),
			About: lang.T("stop.trick-gobble.about"),
			Activities: []Activity{
				{Kind: Win, Rules: against(engine.Gobble, pile(coins, 8, 3)), Trick: trick.Habit, Aided: true,
					Ask:   lang.T("stop.trick-gobble.ask1"),
					Tip:   lang.T("stop.trick-gobble.tip1"),
					Moral: lang.T("stop.trick-gobble.moral1")},
				{Kind: Win, Rules: against(engine.Gobble, pile(bomb, 21, 3)), Trick: trick.Habit, Aided: true,
					Ask:   lang.T("stop.trick-gobble.ask2"),
					Tip:   lang.T("stop.trick-gobble.tip2"),
					Moral: lang.T("stop.trick-gobble.moral2")},
				{Kind: Win, Rules: against(engine.Gobble, pile(coins, 18, 5)), Trick: trick.Habit, Aided: true,
					Ask:   lang.T("stop.trick-gobble.ask3"),
					Tip:   lang.T("stop.trick-gobble.tip1"),
					Moral: lang.T("stop.trick-gobble.moral2")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return freshEscapes(random, engine.Gobble)
			}},
		{Number: 24, Slug: "watch-mimi", Title: lang.T("stop.watch-mimi.title"),
			About: lang.T("stop.watch-mimi.about"),
			Activities: []Activity{
				{Kind: Watch, Rules: against(engine.Mimi, pile(coins, 22, 3)), Trick: trick.Habit,
					Ask:   lang.T("stop.watch-mimi.look"),
					Moral: lang.T("stop.moral-watched")},
				{Kind: Watch, Rules: against(engine.Mimi, pile(coins, 21, 3)), Trick: trick.Habit, Aided: true,
					Needed: 4, Errand: Errand{Replies: []int{2, 3, 3, 1}},
					Ask:   lang.T("stop.ask-dictate"),
					Tip:   lang.T("stop.watch-mimi.tip1"),
					Moral: lang.T("stop.watch-mimi.moral1")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return []Activity{freshDictation(random, 4), freshDictation(random, 5)}
			}},
		{Number: 25, Slug: "steer-mimi", Title: lang.T("stop.steer-mimi.title"),
			About: lang.T("stop.steer-mimi.about"),
			Activities: []Activity{
				{Kind: Win, Rules: against(engine.Mimi, pile(coins, 8, 3)), Trick: trick.Habit, Aided: true,
					Ask:   lang.T("stop.steer-mimi.ask1"),
					Tip:   lang.T("stop.steer-mimi.tip1"),
					Moral: lang.T("stop.steer-mimi.moral1")},
				{Kind: Win, Rules: against(engine.Mimi, pile(bomb, 26, 4)), Trick: trick.Habit, Aided: true,
					Ask:   lang.T("stop.steer-mimi.ask2"),
					Tip:   lang.T("stop.steer-mimi.tip2"),
					Moral: lang.T("stop.steer-mimi.moral2")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return freshEscapes(random, engine.Mimi)
			}},
		{Number: 26, Slug: "watch-tick", Title: lang.T("stop.watch-tick.title"),
			About: lang.T("stop.watch-tick.about"),
			Activities: []Activity{
				{Kind: Watch, Rules: against(engine.Tick, pile(coins, 24, 3)), Trick: trick.Habit,
					Ask:   lang.T("stop.watch-tick.look"),
					Moral: lang.T("stop.moral-watched")},
				{Kind: Watch, Rules: against(engine.Tick, pile(coins, 17, 3)), Trick: trick.Habit, Aided: true,
					Needed: 4, Errand: Errand{Same: true},
					Ask:   lang.T("stop.ask-match"),
					Tip:   lang.T("stop.watch-tick.tip1"),
					Moral: lang.T("stop.watch-tick.moral1")},
				{Kind: Watch, Rules: against(engine.Tick, pile(coins, 19, 3)), Trick: trick.Habit, Aided: true,
					Needed: 4, Errand: Errand{Total: 4},
					Ask:   lang.T("stop.ask-fill"),
					Tip:   lang.T("stop.watch-tick.tip1"),
					Moral: lang.T("stop.watch-tick.moral2")},
			},
			Fresh: freshRoundsWithTick},
		{Number: 27, Slug: "time-tick", Title: lang.T("stop.time-tick.title"),
			About: lang.T("stop.time-tick.about"),
			Activities: []Activity{
				{Kind: Win, Rules: against(engine.Tick, pile(coins, 8, 3)), Trick: trick.Habit, Aided: true,
					Ask:   lang.T("stop.time-tick.ask1"),
					Tip:   lang.T("stop.time-tick.tip1"),
					Moral: lang.T("stop.time-tick.moral1")},
				{Kind: Win, Rules: against(engine.Tick, pile(bomb, 16, 4)), Trick: trick.Habit, Aided: true,
					Ask:   lang.T("stop.time-tick.ask2"),
					Tip:   lang.T("stop.time-tick.tip2"),
					Moral: lang.T("stop.time-tick.moral2")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return freshEscapes(random, engine.Tick)
			}},
		{Number: 28, Slug: "habits-duel", Title: lang.T("stop.habits-duel.title"),
			About: lang.T("stop.habits-duel.about"),
			Fresh: func(random *rand.Rand) []Activity {
				other := []engine.Level{engine.Mimi, engine.Tick}[random.IntN(2)]
				return duel(random, sizes(against(engine.Gobble, pile(coins, 0, 5)), 14, 25),
					sizes(against(other, pile(bomb, 0, 4)), 14, 26), startsThatBeatGreed())
			}},
	}
}

// startsThatBeatGreed lists starts that always taking the most cannot win, going first or second. From a trap it
// could, since a perfect robot that is losing takes 1. The other games of the duel, against habits, may fall to it by
// accident.
func startsThatBeatGreed() []engine.Rules {
	return slices.DeleteFunc(sizes(pile(coins, 0, 4), 16, 33), func(rules engine.Rules) bool {
		take, canWin := engine.MustSolver(rules).WinningTake(rules.Pile)
		return !canWin || take == rules.Max
	})
}

func freshPredictions(random *rand.Rand) []Activity {
	predict := func(game engine.Game, most int) Activity {
		rules := against(engine.Gobble, pile(game, 54+random.IntN(7), most))
		return withPlainWords(Activity{Kind: Predict, Needed: 4, Rules: rules})
	}
	return []Activity{predict(coins, 5), predict(bomb, 4)}
}

// freshDictation lists takes for Mimi to make. The pile leaves Mimi no win to grab before they are made.
func freshDictation(random *rand.Rand, most int) Activity {
	activity := Activity{Kind: Watch, Needed: 3, Rules: against(engine.Mimi, pile(coins, most, most))}
	for range activity.Needed {
		take := 1 + random.IntN(most)
		activity.Errand.Replies = append(activity.Errand.Replies, take)
		activity.Rules.Pile += 2 * take
	}
	return withErrandWords(activity, lang.T("stop.ask-dictate"), lang.T("stop.watch-mimi.tip1"))
}

// freshRoundsWithTick goes once round Tick's longer count, and a step further.
func freshRoundsWithTick(random *rand.Rand) []Activity {
	const most = 4
	errand := func(errand Errand, ask lang.Text) Activity {
		rules := against(engine.Tick, pile(coins, 29+random.IntN(4), most))
		activity := Activity{Kind: Watch, Rules: rules, Needed: most + 1, Errand: errand}
		return withErrandWords(activity, ask, lang.T("stop.watch-tick.tip1"))
	}
	return []Activity{
		errand(Errand{Total: most + 1}, lang.T("stop.ask-fill")), errand(Errand{Same: true}, lang.T("stop.ask-match")),
	}
}

func withErrandWords(activity Activity, ask, tip lang.Text) Activity {
	activity = withPlainWords(activity)
	activity.Ask = lang.Sentences(activity.fillIn(takeRuleInWords(activity.Rules)), activity.fillIn(ask))
	activity.Tip = tip
	return activity
}
