package pile

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/trick"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

type onePileCase struct {
	kind  trick.Kind
	rules engine.Rules
}

func onePileCases(ending engine.Game, pile int) []onePileCase {
	with := func(kind trick.Kind, level engine.Level, most int, twist engine.Twist, takes ...int) onePileCase {
		return onePileCase{kind, engine.Rules{Game: ending, Level: level, Pile: pile, Max: most, Twist: twist, Takes: takes}}
	}
	const plain, perfect = engine.NoTwist, engine.Perfect
	return []onePileCase{
		with(trick.None, perfect, 3, plain), with(trick.Rounds, perfect, 3, plain), with(trick.BombRounds, perfect, 9, plain),
		with(trick.Traps, perfect, 4, plain, 1, 2, 4), with(trick.Pairs, perfect, 5, plain, 1, 3, 5),
		with(trick.Beat, perfect, 4, plain, 1, 3, 4), with(trick.NoCopy, perfect, 3, engine.NoCopy),
		with(trick.Fibonacci, perfect, 9, engine.Double), with(trick.Habit, engine.Mimi, 3, plain),
		with(trick.Habit, engine.Tick, 3, plain), with(trick.Habit, engine.Gobble, 5, plain),
	}
}

func (c onePileCase) game() game.Game {
	if c.rules.Game == engine.Bomb {
		return Bomb()
	}
	return Coins()
}

// played is a finished game in which the person wins if they can, or else plays by chance.
func (c onePileCase) played(t *testing.T, well bool) game.View {
	match, err := engine.NewMatch(c.rules, "stones")
	random, solver := rand.New(rand.NewPCG(1, uint64(c.rules.Pile))), engine.MustSolver(c.rules)
	for err == nil && !match.State().Over() {
		moves := solver.Winning(match.State())
		if len(moves) == 0 || !well && match.State().Turn == engine.You {
			moves = match.Legal()
		}
		if match.State().Turn == engine.Computer && c.kind == trick.Habit {
			_, err = match.Reply()
		} else {
			_, err = match.Force(moves[random.IntN(len(moves))], 0)
		}
	}
	if err != nil {
		t.Fatal(c, err)
	}
	return game.View{History: table.ReadOnly(match)}
}

// stonesFrame empties a frame, and returns an area of a size in the middle of it.
func stonesFrame(f *ui.Frame, size geom.Point) geom.Rect {
	whole := geom.Rect{W: size.X + 40, H: size.Y + 40}
	if f.Words == nil {
		f.Words = lang.English()
	}
	f.Reset(ui.View{
		Size: image.Pt(int(whole.W), int(whole.H)), Scale: 1, Safe: whole, Seen: whole, Theme: ui.NewTheme(false),
		Words: f.Words, Keys: &input.Keymap{},
	}, &ui.State{})
	return whole.Inset(20, 20)
}

func checkStonesFit(t *testing.T, f *ui.Frame, area geom.Rect, what string) {
	t.Helper()
	inside := func(r geom.Rect) bool {
		return area.Inset(-2, -2).Has(r.At(0, 0)) && area.Inset(-2, -2).Has(r.At(1, 1))
	}
	for i, box := range f.Texts {
		if !inside(box.Rect) || box.Clipped || box.Size < ui.SmallestText {
			t.Errorf("%s: %q at %v does not fit", what, box.Text, box.Rect)
		}
		for _, other := range f.Texts[:i] {
			if both := box.Rect.Intersect(other.Rect); both.W > 1 && both.H > 1 {
				t.Errorf("%s: %q overlaps %q", what, box.Text, other.Text)
			}
		}
	}
	for _, n := range f.Nodes {
		if !inside(n.Rect) || n.Label == "" || n.Do != nil && min(n.Rect.W, n.Rect.H) < ui.Target-0.01 {
			t.Errorf("%s: %s (%q) has the box %v", what, n.ID, n.Label, n.Rect)
		}
	}
}

func TestOnePilePicturesFitTheirAreas(t *testing.T) {
	f := &ui.Frame{}
	for _, pile := range []int{2, 7, 22, engine.MaxPile} {
		for _, c := range slices.Concat(onePileCases(engine.Coins, pile), onePileCases(engine.Bomb, pile)) {
			picture, view := c.game().Picture(c.kind, c.rules), c.played(t, pile != 22)
			check := func(name string, size geom.Point, draw func(area geom.Rect)) {
				area := stonesFrame(f, size)
				view.Props.Piece = func(_ *ui.Frame, at geom.Point, size float64, _ bool) {
					if box := at.Square(size); !area.Inset(-2, -2).Has(box.At(0, 0)) || !area.Inset(-2, -2).Has(box.At(1, 1)) {
						t.Errorf("%v %s %v: a piece lies at %v", c, name, area, box)
					}
				}
				draw(area)
				checkStonesFit(t, f, area, fmt.Sprint(c.kind, c.rules.Game, c.rules.Level, " ", pile, " ", name, size))
			}
			check("emblem", geom.Pt(170, 100), func(area geom.Rect) { picture.Emblem(f, area, view) })
			for _, size := range []geom.Point{{X: 280, Y: 150}, {X: 340, Y: 400}, {X: 820, Y: 440}} {
				check("explain", size, func(area geom.Rect) { picture.Explain(f, area, view, 1) })
				picture.Explain(f, stonesFrame(f, size), view, 0.1)
				picture.Explain(f, stonesFrame(f, size), view, 0.5)
				for i, shown := range []int{0, view.History.Len() / 2, view.History.Len() - 1, view.History.Len()} {
					view.Shown, view.Marks = shown, []int{4}[:i%2]
					view.Flight = 0.5 * float64(i/2)
					for _, view.Aided = range []bool{false, true} {
						check("position", size, func(area geom.Rect) { picture.Position(f, area, view) })
					}
					check("turn", size, func(area geom.Rect) { picture.TurningPoint(f, area, view, 1) })
				}
			}
		}
	}
}

func pitsDrawn(f *ui.Frame) (pits []int) {
	for _, box := range f.Texts {
		if count, err := strconv.Atoi(box.Text); err == nil && box.Colour == pitInk.Colour() {
			pits = append(pits, count)
		}
	}
	slices.Sort(pits)
	return slices.Compact(pits)
}

func TestPitsAreTheSolversAndNeedAid(t *testing.T) {
	f, size := &ui.Frame{}, geom.Pt(1100, 600)
	for _, c := range slices.Concat(onePileCases(engine.Coins, 34), onePileCases(engine.Bomb, 34)) {
		picture, view := c.game().Picture(c.kind, c.rules), c.played(t, true)
		want := func(what string, pits []int) {
			if got := pitsDrawn(f); !slices.Equal(got, pits) {
				t.Errorf("%v, %s: pits are %v, want %v", c, what, got, pits)
			}
		}
		picture.Position(f, stonesFrame(f, size), view)
		want("unaided", nil)
		view.Marks = []int{6}
		picture.Position(f, stonesFrame(f, size), view)
		want("marked", view.Marks)
		if slices.Contains([]trick.Kind{trick.None, trick.Pairs, trick.Habit}, c.kind) {
			continue
		}
		view.Aided = true
		picture.Position(f, stonesFrame(f, size), view)
		want("aided", engine.MustSolver(c.rules).Traps())
		picture.Explain(f, stonesFrame(f, size), view, 1)
		want("explained", engine.MustSolver(c.rules).Traps())
	}
}

func TestStonesAreHandledByTheirControls(t *testing.T) {
	f, rules := &ui.Frame{}, engine.Rules{Game: engine.Coins, Pile: 17, Max: 3}
	for _, size := range []geom.Point{{X: 280, Y: 150}, {X: 340, Y: 400}, {X: 820, Y: 440}} {
		for _, c := range []struct {
			handling game.Handling
			pits     []int
		}{
			{game.Handling{Kind: trick.MarkTraps, Done: []int{4}, Numbers: []int{1, 12, 17}, Age: math.Inf(1)}, []int{4}},
			{game.Handling{Kind: trick.MarkTraps, Numbers: []int{12}, Last: 10, Wrong: true, Age: 1}, []int{8}},
			{game.Handling{Kind: trick.StepBack, Done: []int{0, 0, 0, 1}, Numbers: []int{0, 1}, Last: 1, Wrong: true}, []int{4, 5}},
		} {
			var chosen []int
			c.handling.Rules, c.handling.Choose = rules, func(n int) { chosen = append(chosen, n) }
			area := stonesFrame(f, size)
			Coins().Handle(f, area, c.handling)
			checkStonesFit(t, f, area, fmt.Sprint(c.handling.Kind, size))
			for _, n := range f.Nodes {
				if n.Focusable() {
					n.Do()
				}
			}
			// The answer "trap" shows the stone in question as a pit.
			if !slices.Equal(chosen, c.handling.Numbers) || !slices.Equal(pitsDrawn(f), c.pits) {
				t.Errorf("%v at %v: chose %v, with pits %v", c.handling, size, chosen, pitsDrawn(f))
			}
		}
	}
}

func TestATurningPointFindsTheTakeThatBeatsAHabit(t *testing.T) {
	c := onePileCase{trick.Habit, engine.Rules{Game: engine.Coins, Level: engine.Gobble, Pile: 8, Max: 3}}
	match, err := engine.NewMatch(c.rules, "stones")
	if err != nil {
		t.Fatal(err)
	}
	if _, err := match.Play(engine.Move{Take: 1}); err != nil {
		t.Fatal(err)
	}
	scene := onePileScene{onePilePicture: newOnePilePicture(c.kind, c.rules, nil)}
	scene.view.History = table.ReadOnly(match)
	if take := scene.betterTake(); take != 2 {
		t.Errorf("the better take is %d, want 2", take)
	}
}
