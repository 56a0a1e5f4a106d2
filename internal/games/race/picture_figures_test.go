package race

import (
	"image"
	"math/rand/v2"
	"slices"
	"strconv"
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
		p, view := newPicture(trick.Faces, rules), game.View{History: match, Shown: match.Len(), Aided: true}
		for name, draw := range map[string]func(){
			"aided":     func() { p.Position(f, area, view) },
			"plain":     func() { p.Position(f, area, game.View{History: match, Shown: match.Len()}) },
			"explained": func() { p.Explain(f, area, view, 1) },
			"crowd":     func() { newPicture(trick.Crowd, rules).Explain(f, area, view, 1) },
			"turning":   func() { p.TurningPoint(f, area, game.View{History: match}, 1) },
		} {
			for _, fault := range coveredFigures(f, draw) {
				t.Errorf("%s, %v in %.0f: %s", name, match.State().Players, area, fault)
			}
		}
	}
}

func TestNeighbouringStonesEachShowTheirNumber(t *testing.T) {
	random, f := rand.New(rand.NewPCG(3, 4)), &ui.Frame{}
	for top := 2; top <= 100; top++ {
		for _, near := range []int{2, 2 + random.IntN(top-1), top} {
			named := []int{near, min(near+random.IntN(3), top), max(near-random.IntN(3), 2)}
			row := newStoneRow(geom.Rect{X: 40, W: 160 + random.Float64()*200, H: 30}, top, random.IntN(19)).naming(named...)
			for _, fault := range coveredFigures(f, func() { row.draw(f) }) {
				t.Errorf("%v of %d: %s", named, top, fault)
			}
			for _, points := range named {
				if !slices.ContainsFunc(f.Texts, func(box ui.TextBox) bool { return box.Shown == strconv.Itoa(points) }) {
					t.Errorf("%d of %d has no number", points, top)
				}
			}
		}
	}
}

// coveredFigures draws on an emptied frame, and names the texts that overlap.
func coveredFigures(f *ui.Frame, draw func()) (faults []string) {
	screen := geom.Rect{W: 800, H: 600}
	f.Reset(ui.View{
		Size: image.Pt(800, 600), Scale: 1, Safe: screen, Seen: screen, Words: lang.English(), Keys: &input.Keymap{},
	}, &ui.State{})
	draw()
	for i, box := range f.Texts {
		for _, other := range f.Texts[:i] {
			if shared := box.Rect.Intersect(other.Rect); shared.W > 0.5 && shared.H > 0.5 {
				faults = append(faults, box.Text+" covers "+other.Text)
			}
		}
	}
	return faults
}
