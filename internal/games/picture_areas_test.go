package games

import (
	"fmt"
	"image"
	"runtime/debug"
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

func rulesOfEachTrick() map[trick.Kind]engine.Rules {
	coins := func(level engine.Level, most int, twist engine.Twist, takes ...int) engine.Rules {
		return engine.Rules{Game: engine.Coins, Level: level, Pile: 20, Max: most, Twist: twist, Takes: takes}
	}
	const plain, perfect = engine.NoTwist, engine.Perfect
	names := []string{"Fox", "Owl"}
	return map[trick.Kind]engine.Rules{
		trick.None: coins(perfect, 3, plain), trick.Rounds: coins(perfect, 3, plain),
		trick.Traps: coins(perfect, 4, plain, 1, 2, 4), trick.Pairs: coins(perfect, 5, plain, 1, 3, 5),
		trick.Beat: coins(perfect, 4, plain, 1, 3, 4), trick.NoCopy: coins(perfect, 3, engine.NoCopy),
		trick.Fibonacci: coins(perfect, 9, engine.Double), trick.Habit: coins(engine.Mimi, 3, plain),
		trick.BombRounds: {Game: engine.Bomb, Level: perfect, Pile: 20, Max: 3},
		trick.Mirror:     {Game: engine.Coins, Level: perfect, Pile: 8, Max: 9, Piles: []int{3, 5}},
		trick.Bundles:    {Game: engine.Coins, Level: perfect, Pile: 12, Max: 9, Piles: []int{3, 4, 5}},
		trick.Faces:      {Game: engine.Dice, Start: 9, Faces: 6, Dice: []int{4, 6}, Names: names},
		trick.Crowd:      {Game: engine.Dice, Start: 9, Faces: 6, Names: names},
	}
}

// playedOut is a finished game in which the first legal move was always made.
func playedOut(t *testing.T, rules engine.Rules) *engine.Match {
	match, err := engine.NewMatch(rules, "areas")
	for err == nil && !match.State().Over() {
		if rules.Game == engine.Dice {
			_, err = match.Play(match.Legal()[0])
			continue
		}
		moves := append(engine.MustSolver(rules).Winning(match.State()), match.Legal()...)
		_, err = match.Force(moves[0], 0)
	}
	if err != nil {
		t.Fatal(err)
	}
	return match
}

func TestEveryTricksPictureSurvivesAnyArea(t *testing.T) {
	lengths := []float64{0, 1, 9, 24, 40, 70, 125, 300, 2000}
	for kind := trick.None; kind <= trick.Crowd; kind++ {
		t.Run(fmt.Sprint(kind), func(t *testing.T) {
			rules := rulesOfEachTrick()[kind]
			match, f, words := playedOut(t, rules), &ui.Frame{}, lang.English()
			picture := Of(rules.Game).Picture(kind, rules)
			for _, w := range lengths {
				for _, h := range lengths {
					area := geom.Rect{W: w, H: h}
					f.Reset(ui.View{
						Size: image.Pt(2000, 2000), Scale: 1, Safe: area, Seen: area, Words: words, Keys: &input.Keymap{},
					}, &ui.State{})
					drawEveryWay(t, f, area, picture, table.ReadOnly(match))
				}
			}
		})
	}
}

func drawEveryWay(t *testing.T, f *ui.Frame, area geom.Rect, picture game.Picture, history table.History) {
	defer func() {
		fault := recover()
		if fault != nil {
			t.Fatalf("in %v: %v\n%s", area, fault, debug.Stack())
		}
	}()
	ended := game.View{History: history, Shown: history.Len()}
	picture.Emblem(f, area, ended)
	for _, share := range []float64{0, 0.5, 1} {
		view := game.View{History: history, Shown: int(share * float64(history.Len()-1)), Flight: share / 2, Aided: share < 1}
		picture.Position(f, area, view)
		picture.TurningPoint(f, area, view, share)
		picture.Explain(f, area, ended, share)
	}
}
