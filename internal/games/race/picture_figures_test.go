package race

import (
	"image"
	"math/rand/v2"
	"testing"

	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/trick"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

func TestNoFigureCoversAnotherWhateverIsRolled(t *testing.T) {
	random, f, screen := rand.New(rand.NewPCG(1, 2)), &ui.Frame{}, geom.Rect{W: 800, H: 600}
	for range 60 {
		rules := raceOf(engine.MinStart+random.IntN(40), [][]int{{6}, {4, 20}, {4, 6, 8, 12, 20}}[random.IntN(3)]...)
		match := matchAfter(t, rules)
		for moves := random.IntN(10); moves > 0 && !match.State().Over(); moves-- {
			_, err := match.Play(match.Legal()[random.IntN(len(match.Legal()))])
			if err != nil {
				t.Fatal(err)
			}
		}
		area := screen.Within(270+random.Float64()*300, 70+random.Float64()*200)
		p, view := picture{trick.Faces, rules}, game.View{History: match, Shown: match.Len(), Aided: true}
		for name, draw := range map[string]func(){
			"aided":     func() { p.Position(f, area, view) },
			"plain":     func() { p.Position(f, area, game.View{History: match, Shown: match.Len()}) },
			"explained": func() { p.Explain(f, area, view, 1) },
			"crowd":     func() { picture{trick.Crowd, rules}.Explain(f, area, view, 1) },
			"turning":   func() { p.TurningPoint(f, area, game.View{History: match}, 1) },
		} {
			f.Reset(ui.View{
				Size: image.Pt(800, 600), Scale: 1, Safe: screen, Seen: screen, Words: lang.English(), Keys: &input.Keymap{},
			}, &ui.State{})
			draw()
			for i, box := range f.Texts {
				for _, other := range f.Texts[:i] {
					if shared := box.Rect.Intersect(other.Rect); shared.W > 0.5 && shared.H > 0.5 {
						t.Errorf("%s, %v in %.0f: %q covers %q", name, match.State().Players, area, box.Text, other.Text)
					}
				}
			}
		}
	}
}
