package journey

import (
	"slices"

	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/trick"
)

// FinalDuel is the stop at which the Overlord is beaten. A star there earns the certificate.
const FinalDuel Slug = "tower-duel"

// A Card is one trick in a player's notebook. Nothing about it is stored: a star at its stop has found it.
type Card struct {
	Stop       Slug
	Name, Rule lang.Text
	Trick      trick.Kind

	model Activity // the table on which the trick is shown
}

// Cards lists the tricks in the order of the Journey.
func Cards() []Card {
	card := func(stop Slug, name, rule lang.Text, kind trick.Kind, rules engine.Rules) Card {
		return Card{Stop: stop, Name: name, Rule: rule, Trick: kind, model: Activity{Rules: rules}}
	}
	goingSecond := pile(bomb, 9, 3)
	goingSecond.First = engine.Computer
	races := card("many-races", lang.T("card.races"), lang.T("card.races-rule"), trick.Crowd, race(13))
	races.model.Cast, races.model.Rolls = runners(), []int{1, 6, 2}
	return []Card{
		card("next-trap", lang.T("card.traps"), lang.T("card.traps-rule"), trick.Traps, pile(coins, 10, 3)),
		card("beat-perfect", lang.T("card.make").N(4), lang.T("card.make-rule").N(4).Int("most", 3), trick.Rounds, pile(coins, 13, 3)),
		card("take-four", lang.T("card.make").N(5), lang.T("card.make-rule").N(5).Int("most", 4), trick.Rounds, pile(coins, 17, 4)),
		card("defuse-perfect", lang.T("card.bomb"), lang.T("card.bomb-rule"), trick.BombRounds, pile(bomb, 14, 3)),
		card("after-you", lang.T("card.second"), lang.T("card.second-rule"), trick.Traps, goingSecond),
		races,
		card("just-right", lang.T("card.die"), lang.T("card.die-rule"), trick.Faces, allDice(7)),
		card("trick-gobble", lang.T("card.habit"), lang.T("card.habit-rule"), trick.Habit, against(engine.Gobble, pile(coins, 16, 3))),
		card("no-skill", lang.T("card.odd"), lang.T("card.odd-rule"), trick.Pairs, withTakes(9, 1, 3)),
		card("long-beat", lang.T("card.beat"), lang.T("card.beat-rule"), trick.Beat, withTakes(20, 1, 3, 4)),
		card("no-copying", lang.T("card.gate"), lang.T("card.gate-rule"), trick.NoCopy, noCopy(6, 3)),
		card("growing-gaps", lang.T("card.gaps"), lang.T("card.gaps-rule"), trick.Fibonacci, doubling(14)),
		card("mirror", lang.T("card.mirror"), lang.T("card.mirror-rule"), trick.Mirror, withPiles(coins, 4, 6)),
		card("bundles", lang.T("card.bundles"), lang.T("card.bundles-rule"), trick.Bundles, withPiles(coins, 3, 5, 7)),
	}
}

// cardFor is the trick that finds the best move under some rules.
func cardFor(rules engine.Rules) Card {
	cards, kind := Cards(), trick.For(rules)
	return cards[max(slices.IndexFunc(cards, func(card Card) bool { return card.Trick == kind }), 0)]
}

// Home returns the island of the stop with a slug, and the stop's place there. The slug must be one of the course's.
func Home(islands []Island, slug Slug) (island Island, place int) {
	for _, island := range islands {
		if place := slices.IndexFunc(island.Stops, func(stop Stop) bool { return stop.Slug == slug }); place >= 0 {
			return island, place
		}
	}
	return islands[0], 0
}

// LastLoses reports whether the last piece loses the card's game.
func (c Card) LastLoses() bool { return c.model.LastLoses() }

// HasPiles reports whether the card's game has several piles.
func (c Card) HasPiles() bool { return c.model.Rules.Piles != nil }

// Model plays the card's game to its end, with the solver in the child's seat. It is the same game every time.
// A race between characters is left where it stands, since its picture runs it many times from there.
func (c Card) Model() *engine.Match {
	match, rules := c.model.Begin(), c.model.Rules
	solution, unsolvable := engine.Solve(rules)
	if unsolvable != nil {
		return match
	}
	for !match.State().Over() {
		var err error
		switch state, legal := match.State(), match.Legal(); {
		case state.Turn == engine.You && rules.Dice != nil:
			best := solution.Best(state)[0]
			_, err = match.Force(best, best.Die)
		case state.Turn == engine.You:
			moves := append([]engine.Move{legal[len(legal)/2]}, solution.Best(state)...)
			_, err = match.Play(moves[len(moves)-1])
		case rules.Level == engine.Perfect:
			// Every move loses, so it makes a different one each round, and the trick is seen to answer them all.
			legal = Choices(rules, state)
			_, err = match.Force(legal[(match.Len()/2+2)%len(legal)], 0)
		default:
			_, err = match.Reply()
		}
		if err != nil { // the tests refuse such a card
			break
		}
	}
	return match
}
