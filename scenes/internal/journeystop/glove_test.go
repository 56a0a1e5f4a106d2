package journeystop

import (
	"testing"

	"lastone/internal/gfx/geom"
	"lastone/internal/ui"
)

func TestTheGloveIsWholeAndByItsTipWhereverItPoints(t *testing.T) {
	screen := geom.Rect{W: 320, H: 480}
	for i := range 21 * 21 {
		tip := screen.At(float64(i%21)/20, float64(i/21)/20)
		for _, lift := range []float64{0, 1} {
			g := clearestGrip(screen, []geom.Rect{tip.Square(0)}, 64, func(geom.Rect) float64 { return 0 })
			box, _ := g.place(screen, tip, lift)
			if shown := box.Intersect(screen); shown.W < 63.9 || shown.H < 63.9 || !box.Inset(-8, -8).Has(tip) {
				t.Errorf("pointing at %v, the glove is at %v", tip, box)
			}
		}
	}
}

func TestTheRestingGloveHidesNoLabelOrFooterLink(t *testing.T) {
	screen, link := geom.Rect{W: 390, H: 844}, geom.Rect{X: 12, Y: 788, W: 366, H: 44}
	for count := 1; count <= 4; count++ {
		f, row := &ui.Frame{}, geom.Rect{X: 12, Y: 716, W: 366, H: 62}
		var targets []geom.Rect
		for i := range count {
			cell := row.Cell(i, count, 1, 8)
			targets, f.Texts = append(targets, cell), append(f.Texts, ui.TextBox{Rect: cell.Within(cell.W*0.8, 20)})
		}
		f.Texts = append(f.Texts, ui.TextBox{Rect: link})
		g := clearestGrip(screen, targets, 64, func(box geom.Rect) float64 { return hidden(f, nil, geom.Rect{}, box) })
		box, _ := g.place(screen, g.rest(targets), 0)
		for _, text := range f.Texts {
			if !box.Intersect(text.Rect).Empty() {
				t.Errorf("among %d, the glove at %v lies on %v", count, box, text.Rect)
			}
		}
	}
}

func TestTheRestingGloveKeepsOffALinkEvenUnderABoardFullOfFigures(t *testing.T) {
	screen, link := geom.Rect{W: 390, H: 844}, geom.Rect{X: 12, Y: 788, W: 366, H: 44}
	board, next := geom.Rect{X: 12, Y: 260, W: 366, H: 456}, geom.Rect{X: 44, Y: 722, W: 302, H: 56}
	f := &ui.Frame{
		Texts: []ui.TextBox{{Rect: board}, {Rect: next.Within(140, 20)}},
		Nodes: []ui.Node{{Description: ui.Description{ID: "back", Role: ui.RoleButton, Rect: link, Reach: ui.ByTab}}},
	}
	targets := []geom.Rect{next}
	g := clearestGrip(screen, targets, 64, func(box geom.Rect) float64 { return hidden(f, nil, board, box) })
	if box, _ := g.place(screen, g.rest(targets), 0); !box.Intersect(link).Empty() {
		t.Errorf("the glove at %v lies on the link at %v", box, link)
	}
}
