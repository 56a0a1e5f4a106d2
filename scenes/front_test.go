package scenes

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"lastone/engine"
	"lastone/internal/dev/driver"
	"lastone/internal/dev/memstore"
	"lastone/internal/ideas"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/options"
	"lastone/internal/settings"
	"lastone/internal/share"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/front"
	"lastone/scenes/internal/screen"
)

const (
	frontCoins = "coins -pile 10 -level perfect -first you -front robot"
	votes      = ". 6 Right 1 5 Right 7 "
)

func frontScreens() []screenCase {
	return []screenCase{
		{"front-choose", "front.Chooser", frontCoins, "Esc"},
		{"front-choose-stop", "front.Chooser", "-lesson 5 -front halves", "Esc"},
		{"front-vote", "front", frontCoins, votes},
		{"front-again", "front", frontCoins, votes + "Enter . " + votes + "V 3 Right 2 2"},
		{"front-lost", "front", "coins -pile 5 -first you -level perfect -front robot", ". Right 9 Enter . ."},
		{"front-tie", "front", "bomb -front halves", ". 9 Right 9 Enter"},
		{"front-idea", "front", frontCoins, votes + "H"},
		{"front-won", "front", "coins -pile 3 -first you -front robot", ". Left 9 Enter"},
		{"front-nine", "front", "coins -pile 40 -max 9 -first you -front robot", votes + "V 4"},
		{"front-piles", "front", "coins -pile 3,5,7 -first you -front robot", votes},
		{"front-roll", "front", "dice -faces 6 -start 20 -front halves", ". Enter"},
		{"front-bundles", "front", "-lesson 50 -front robot", ". 5"},
		{"front-dice", "front", "dice -dice 4,6,8,12,20 -start 20 -front robot", votes + "Enter " + votes},
		{"front-traps", "front", "-lesson 3 -front robot", ". 5 Enter . 5 Enter . 4"},
		{"front-marks", "front", "-lesson 9 -front robot", ". Left 5 Enter . 4"},
		{"front-qr", "front.tablets", frontCoins, ". C . @site . 'https://school.example/game/ Enter"},
		{"front-tablets", "front.tablets", frontCoins, ". C . @copy"},
	}
}

func (r *rig) frontMatch() *engine.Match {
	r.t.Helper()
	return r.wantScene("front").app.shell.Top().(*front.Screen).Match()
}

func (r *rig) wantLeft(want int) *rig {
	r.t.Helper()
	if got := r.frontMatch().State().Left; got != want {
		r.t.Fatalf("%d are left, want %d", got, want)
	}
	return r
}

func (r *rig) wantCard(id input.ID, want string) *rig {
	r.t.Helper()
	if n := r.app.frame.Find(id); n == nil || n.Label != want {
		r.t.Fatalf("%s is %+v, want %q", id, n, want)
	}
	return r
}

func (r *rig) showFront(showing screen.Showing) *rig {
	r.app.navigator.Front(showing)
	return r.do(".")
}

func TestTheVoteIsCountedCorrectedRepeatedAndPlayed(t *testing.T) {
	t.Parallel()
	r := launch(t, frontCoins).do(". Enter +1").wantLeft(10).wantShown("Count the hands")
	r.do("@vote-1 @vote-1 @vote-1-five @vote-1-less .").wantCard("vote-1", "Take 1: 6 hands")
	r.do(">vote-2 1 5 Right 2 8 Backspace Up Up Down .").wantCard("vote-2", "Take 2: 15 hands").wantCard("vote-3", "Take 3: 3 hands")
	r.do("V 9 . V 1 Right 2 7 .").wantShown("First: 6", "First: 15")
	r = r.reload(frontCoins).do(".").wantShown("First: 15", "27")
	r.do("Enter .").wantShown("Class took 2.", "Overlord took 1.").wantLeft(7).wantCard("vote-1", "Take 1: 0 hands")
	r.do("U .").wantLeft(10)
}

func TestATieWaitsForTheTeacher(t *testing.T) {
	t.Parallel()
	const tie = ". 9 Right Right 9 Enter . "
	launch(t, frontCoins).do(tie+"Enter .").wantLeft(10).wantShown("First: 9", "What shall we take?")
	r := launch(t, frontCoins).do(tie).wantLeft(10).wantShown("A tie", "10").do("@vote-3 .")
	if took := r.frontMatch().Step(0).Number; took != 3 {
		t.Errorf("the tie was settled for 3, and %d was played", took)
	}
}

func TestTheScoreOutlastsGamesAndReloadsAndNothingIsStored(t *testing.T) {
	t.Parallel()
	const link, win = "coins -pile 3 -level perfect -first you -front robot", ". >vote-3 9 Enter . "
	r := launch(t, link).do(win).wantShown("The class wins!", "Class 1 – 0 Overlord").do("U .").wantShown("Class 0 – 0")
	r = r.do(win + "@again" + " " + win + "@swap .").wantShown("Class 2 – 1 Overlord").reload(link).do(".").wantShown("Class 2 – 1")
	r.Library.Flush()
	names, err := r.store.Names()
	if err != nil || slices.ContainsFunc(names, func(name string) bool { return strings.Contains(name, "game") }) {
		t.Errorf("the store holds %q, %v", names, err)
	}
}

func TestTheIdeaShowsOnlyWhileItIsAskedFor(t *testing.T) {
	t.Parallel()
	const link = "coins -pile 3 -first you -front robot"
	r := launch(t, link).do(". H .").wantShown("Hide the idea").reload(link).do(".").wantShown("Show the idea")
	r.do("Left 9 Enter .").wantShown("Show the idea").do("H . N .").wantShown("Show the idea")
}

func TestTheTabletsOpenTheSamePosition(t *testing.T) {
	t.Parallel()
	const site, move = "https://school.example/game/", " . 5 Enter ."
	for link, script := range map[string]string{
		frontCoins: move, "bomb -takes 1,3,4 -front halves": move, "coins -pile 1,2,4 -first you -level perfect -front robot": move,
		"coins -twist nocopy -front robot": move, "dice -dice 4,20 -front robot": ".", "dice -faces 8 -front halves": ".",
		"dice -dice 4,6 -front halves": move,
	} {
		t.Run(link, func(t *testing.T) {
			r := launch(t, link).do(script)
			r.Library.ChangeSettings(func(s *settings.Settings) { s.Site = site })
			want := r.frontMatch()
			var address string
			for _, n := range r.do("C .").Host.Page.Nodes {
				if strings.HasPrefix(n.Label, site) {
					address = n.Label
				}
			}
			o, err := options.FromAddress(address)
			var got *engine.Match
			if o.Command == options.Replay {
				got, err = share.ParseShared(o.Source)
			} else if err == nil {
				tablet := prepare(t, &memstore.Store{}, &driver.Host{}, "", nil)
				tablet.app.start.Options = o
				got = tablet.do(".").match()
			}
			if err != nil {
				t.Fatal(address, err)
			}
			facts := func(m *engine.Match) string {
				rules, state := m.Rules(), m.State()
				piles := slices.DeleteFunc(state.Piles, func(size int) bool { return size == 0 })
				if len(piles) == 1 {
					piles = nil
				}
				return fmt.Sprint(rules.Distance(state), piles, state.Turn, rules.Max, rules.Takes, rules.Twist, rules.Level, rules.Dice, rules.Faces)
			}
			if facts(got) != facts(want) {
				t.Errorf("%s opens %s, want %s", address, facts(got), facts(want))
			}
			r.do("C .").wantScene("front")
		})
	}
}

func TestNoNameIsOneBackFromTheFront(t *testing.T) {
	t.Parallel()
	r := withLockedReport(t).do("T @report-1" + typeCode).wantShown("Otter")
	report := r.Host.Page.Place
	r.app.shell.Warn(lang.Raw("Otter has handed in twice"))
	r.Tick(0)
	r.Host.Said = nil
	r.showFront(front.FirstChoice()).wantScene("front").wantHidden("Otter")
	if kinds := r.kinds(); !slices.Equal(kinds, []string{"front-choose", "front"}) {
		t.Errorf("the history holds %q", kinds)
	}
	r.reload("").do(". Esc .").wantScene("front.Chooser")
	r.Tick(0, input.Event{Kind: input.HistoryBack})
	r.do(".").wantScene("front.Chooser").wantHidden("Otter")
	r.Tick(0, input.Event{Kind: input.HistoryForward, Text: string(report)})
	r.do(".").wantScene(keypad).wantHidden("Otter").reload("").do(".").wantScene(keypad)
}

func TestAPositionIsPlayedOnWithoutItsNames(t *testing.T) {
	t.Parallel()
	position, _ := engine.NewMatch(engine.Rules{Level: engine.Human, Pile: 12, Max: 3, Twist: engine.NoCopy, Names: []string{"Otter", "Wren"}}, "")
	_, _ = position.Play(engine.Move{Take: 2})
	r := launch(t, "").showFront(screen.Showing{Position: position}).reload("").do(".").wantLeft(10).wantHidden("Otter")
	r.wantCard("vote-2", "Take 3: 0 hands").do("5 Enter . N .").wantLeft(10)
	if position.Len() != 1 || slices.Contains(r.frontMatch().Rules().Names, "Otter") {
		t.Error("the position was changed, or its names were kept")
	}
}

func beatingTakesTheMost() screen.Showing {
	return screen.Showing{Rules: engine.DefaultRules(engine.Coins), Idea: ideas.Player{Idea: ideas.TakesTheMost}}
}

func TestAnIdeaIsARobotThatSurvivesAReload(t *testing.T) {
	t.Parallel()
	r := launch(t, "").showFront(beatingTakesTheMost()).wantShown("Takes the most", "Robot took 3.").wantLeft(7)
	r = r.reload("").do(". Left 9 Enter .").wantShown("Takes the most").wantLeft(1).do("Enter .").wantShown("The class wins!")
	r.do("Enter .").wantShown("Class 1 – 0 Robot")
}

func TestEveryStopAndAnIdeaFitTheFront(t *testing.T) {
	t.Parallel()
	fits := func(r *rig, what string) {
		for _, d := range []device{{w: 1280, h: 720}, {w: 320, h: 480, touch: true}} {
			r.showOn(d)
			for _, fault := range layoutFaults(&r.app.frame) {
				t.Errorf("%s on %s: %s", what, d, fault)
			}
		}
	}
	r := launch(t, "")
	fits(r.showFront(beatingTakesTheMost()), "an idea")
	for _, stop := range sampled(journey.Stops()) {
		r.showFront(screen.Showing{Stop: stop.Number})
		for i := range max(len(stop.Activities), 1) {
			fits(r, fmt.Sprint("stop ", stop.Number, " activity ", i))
			r.do("Y .")
		}
	}
}

func TestTheFrontSeatsNoParty(t *testing.T) {
	t.Parallel()
	party := engine.DefaultRules(engine.Bomb)
	party.Level, party.Names, party.Computers = engine.Human, []string{"Otter"}, 2
	if r := launch(t, "").showFront(screen.Showing{Rules: party}); r.frontMatch().Rules().IsParty() {
		t.Error("the score has no place for a third side")
	}
}
