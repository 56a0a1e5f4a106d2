package pile

import (
	"image"
	"slices"
	"testing"

	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/trick"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

func shelfMatch(t *testing.T, kind engine.Game, piles ...int) *engine.Match {
	t.Helper()
	rules := engine.Rules{Game: kind, Level: engine.Human, Names: []string{"Ann", "Bo"}, Max: 9, Piles: piles}
	for _, count := range piles {
		rules.Pile += count
	}
	match, err := engine.NewMatch(rules, "1")
	if err != nil {
		t.Fatal(err)
	}
	return match
}

func shelfFrame(state *ui.State) (*ui.Frame, geom.Rect) {
	f, screen := &ui.Frame{}, geom.Rect{W: 320, H: 480}
	f.Reset(ui.View{
		Size: image.Pt(320, 480), Scale: 1, Safe: screen, Seen: screen, Words: lang.English(), Keys: &input.Keymap{},
	}, state)
	return f, screen.Within(280, 200)
}

func TestEveryTakeFromTheShelvesCanBeTappedOrKeyed(t *testing.T) {
	match := shelfMatch(t, engine.Coins, 2, 5, 6, 7)
	for _, kind := range []trick.Kind{trick.None, trick.Mirror, trick.Bundles} {
		var offered []engine.Move
		picture, state := pilesPicture{kind, match.Rules(), func(*ui.Frame, geom.Point, float64, bool) {}}, &ui.State{}
		view := game.View{History: match, Aided: true, Offer: func(move engine.Move) { offered = append(offered, move) }}
		for _, move := range match.Legal() {
			state.Focus, offered = shelfTakes.ID(move.Pile*perPile+max(move.Take-1, 1)), nil
			f, area := shelfFrame(state)
			picture.Position(f, area, view)
			if move.Take > 1 {
				f.Focused().Adjust(-1)
			}
			f, _ = shelfFrame(state)
			picture.Position(f, area, view)
			f.Focused().Do()
			now, sh := picture.layOut(area, match, 0)
			f.At(sh.at(move.Pile, now.slots(move.Pile)[move.Take-1].x)).Do()
			if !slices.Equal(offered, []engine.Move{move, move}) {
				t.Errorf("picture %d: a key and a tap for %+v offered %+v", kind, move, offered)
			}
		}
	}
}

func TestAnExplanationEndsOnPiecesWithTwins(t *testing.T) {
	for want, match := range map[string]*engine.Match{
		"With equal piles, each take is copied on the other side of the mirror.":   shelfMatch(t, engine.Coins, 5, 2),
		"A take turns piles of 1, 1 and 2 into 1, 1 and 0. Everything has a twin.": shelfMatch(t, engine.Coins, 1, 1, 2),
		"A take turns piles of 1 and 3 into 1 and 0. Only the bomb has no twin.":   shelfMatch(t, engine.Bomb, 1, 3),
	} {
		rules := match.Rules()
		for solver := engine.MustSolver(rules); !match.State().Over(); {
			_, err := match.Play(append(solver.Winning(match.State()), match.Legal()...)[0])
			if err != nil {
				t.Fatal(err)
			}
		}
		if got := lang.English().Say(Coins().Picture(trick.For(rules), rules).Words(game.View{History: match})); got != want {
			t.Errorf("%v: %q", rules.Piles, got)
		}
	}
}

func TestEveryBundleThatMayBeChosenIsAButton(t *testing.T) {
	rules := shelfMatch(t, engine.Coins, 1, 2, 3).Rules()
	for _, handling := range []game.Handling{
		{Done: []int{1, 2}, Numbers: []int{4, 2, 1}}, {Done: []int{1, 2, 2, 1, 22}, Numbers: []int{11, 32, 31}},
	} {
		var chosen []int
		handling.Kind, handling.Rules, handling.Choose = trick.MakeBundles, rules, func(n int) { chosen = append(chosen, n) }
		f, area := shelfFrame(&ui.State{})
		Coins().Handle(f, area, handling)
		for _, node := range f.Nodes {
			if node.Focusable() && min(node.Rect.W, node.Rect.H) >= ui.Target {
				f.At(node.Rect.Centre()).Do()
			}
		}
		if !slices.Equal(chosen, handling.Numbers) {
			t.Errorf("after %v, the buttons give %v", handling.Done, chosen)
		}
	}
}
