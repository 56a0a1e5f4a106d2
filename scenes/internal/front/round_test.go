package front

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"lastone/engine"
	"lastone/internal/check"
	"lastone/internal/classroom"
	"lastone/internal/games"
	"lastone/internal/ideas"
	"lastone/internal/journey"
	"lastone/internal/lang"
)

// finish plays a round with the cards that a function picks.
func finish(t *testing.T, r *round, pick func(turn int, cards []card) int) {
	t.Helper()
	for turn := 0; !r.isOver(); turn++ {
		_, cards := r.ballot()
		if len(cards) == 0 || len(cards) > mostCards || turn > 5000 {
			t.Fatalf("vote %d has %d cards", turn, len(cards))
		}
		cards[pick(turn, cards)].play()
	}
	if r.result().Empty() {
		t.Error("the round has no result")
	}
}

func scattered(turn int, cards []card) int { return int(uint32(turn+1)*2654435761>>13) % len(cards) }

func TestEveryActivityOfEveryStopIsVotedToItsEnd(t *testing.T) {
	t.Parallel()
	for _, stop := range journey.Stops() {
		t.Run(string(stop.Slug), func(t *testing.T) {
			p := newProgramme(stop.Number, 7)
			for index := range len(stop.Activities) + 3 {
				for _, halves := range []bool{false, true} {
					finish(t, p.round(index, halves, true, 7), scattered)
				}
			}
		})
	}
}

func TestEveryTwistIsVotedToItsEndAgainstEveryOpponent(t *testing.T) {
	t.Parallel()
	for _, g := range games.All() {
		for _, twist := range g.Form.Twists {
			for _, level := range append(g.Form.Levels, engine.Human) {
				rules := usualRules(g.Kind)
				twist.Apply(&rules)
				r := gameRound(g.Front.Seated(rules, level), nil, level == engine.Human, 3)
				finish(t, r, scattered)
				if r.match.Rules().HasComputer() == (level == engine.Human) {
					t.Errorf("%v %s at %v has the wrong seats", g.Kind, twist.Word, level)
				}
			}
		}
	}
}

// reportedRules lists the rules under which a report can name an idea.
func reportedRules() (all []engine.Rules) {
	taught := [][]engine.Rules{nil}
	for _, stop := range journey.Stops() {
		for _, activity := range stop.Activities {
			taught = append(taught, []engine.Rules{activity.Rules})
		}
	}
	seen := map[string]bool{}
	for _, topic := range classroom.Topics() {
		for i, lesson := range taught {
			if rules, has := check.RulesFor(topic, lesson, uint32(i%6)); has && !seen[fmt.Sprint(rules)] {
				seen[fmt.Sprint(rules)] = true
				all = append(all, games.Of(rules.Game).Front.Seated(rules, engine.Human))
			}
		}
	}
	return all
}

// forcesAWin searches real matches for a way past every move that the idea allows.
func forcesAWin(p ideas.Player, match *engine.Match, solutions ideas.Solutions) bool {
	state := match.State()
	if state.Over() {
		return state.Winners[0] == engine.You
	}
	at := solutions.Position(match)
	if match.Len() >= 2 {
		at.Previous = match.Step(match.Len() - 2).Move()
	}
	wins := func(move engine.Move) bool {
		next := match.Fork(match.Len())
		_, err := next.Play(move)
		return err == nil && forcesAWin(p, next, solutions)
	}
	if state.Turn == engine.You {
		return len(at.Best) > 0 || slices.ContainsFunc(at.Legal, wins)
	}
	return !slices.ContainsFunc(p.Moves(at), func(move engine.Move) bool { return !wins(move) })
}

func TestEveryIdeaOfEveryTopicIsPlayedTrulyAndCanBeBeaten(t *testing.T) {
	t.Parallel()
	for _, rules := range reportedRules() {
		solutions := ideas.Solutions{}
		for _, player := range ideas.Players(rules) {
			t.Run(fmt.Sprint(rules, player), func(t *testing.T) {
				challenges := ideas.Challenges(player, rules)
				if len(challenges) == 0 {
					t.Fatal("there is no start")
				}
				for _, c := range challenges {
					opening, err := engine.NewMatch(c.Rules, "")
					switch {
					case err != nil:
						t.Fatal(err)
					case rules.Dice == nil && !forcesAWin(player, opening, solutions):
						t.Errorf("the class cannot force a win from %v", c.Rules)
					case c.Wins <= c.Loses && player.Idea != ideas.HasTheRule:
						t.Errorf("from %v the class wins %.3f and loses %.3f", c.Rules, c.Wins, c.Loses)
					}
					r := ideaRound(c, 5)
					finish(t, r, scattered)
					wantPlayedBy(t, player, r.match, solutions)
				}
			})
		}
	}
}

func wantPlayedBy(t *testing.T, player ideas.Player, match *engine.Match, solutions ideas.Solutions) {
	t.Helper()
	var previous engine.Move
	for i := range match.Len() {
		if step := match.Step(i); step.Seat == engine.Computer {
			at := solutions.Position(match.Fork(i))
			at.Previous, previous = previous, step.Move()
			if !slices.Contains(player.Moves(at), step.Move()) {
				t.Errorf("move %d, %v, is not the idea's", i, step.Move())
			}
		}
	}
}

func TestAHabitThrowsAwayAGameThatTheRuleWouldWin(t *testing.T) {
	t.Parallel()
	rules := games.Of(engine.Bomb).Front.Seated(engine.DefaultRules(engine.Bomb), engine.Human)
	for _, idea := range []ideas.Idea{ideas.TakesTheMost, ideas.CoinTrapsWithBomb, ideas.Copies} {
		for _, c := range ideas.Challenges(ideas.Player{Idea: idea}, rules) {
			if isTrap := c.Rules.Pile%4 == 1; isTrap != (c.Rules.First == engine.You) {
				t.Errorf("idea %d: any robot loses from %d when seat %d starts", idea, c.Rules.Pile, c.Rules.First)
			}
		}
	}
}

func TestTheChancesThatAreShownAreThoseOfRealRaces(t *testing.T) {
	t.Parallel()
	const races = 3000
	rules, _ := check.RulesFor(classroom.FastestDie, nil, 1)
	rules = games.Of(rules.Game).Front.Seated(rules, engine.Human)
	for _, player := range []ideas.Player{{Idea: ideas.BiggestDie}, {Idea: ideas.PressesInTurn}, {Idea: ideas.SameMove, Number: 7}} {
		c := ideas.Challenges(player, rules)[0]
		picker := engine.MustPicker(c.Rules.Dice)
		var won [2]float64
		for seed := range uint64(races) {
			r := ideaRound(c, seed)
			for !r.isOver() {
				r.play(picker.Best(r.match.State())[0])
			}
			if winner, alone := r.winner(); alone {
				won[winner] += 1.0 / races
			}
		}
		if math.Abs(won[0]-c.Wins) > 0.03 || math.Abs(won[1]-c.Loses) > 0.03 {
			t.Errorf("%v: %q, but the races gave %.3f", player, lang.English().Say(ideaRound(c, 0).brief), won)
		}
	}
}
