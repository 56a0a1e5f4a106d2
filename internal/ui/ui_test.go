package ui

import (
	"image"
	"slices"
	"strings"
	"testing"

	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/ui/input"
)

func newFrame(w, h float64) *Frame {
	f, safe := &Frame{}, geom.Rect{W: w, H: h}
	view := View{
		Size: image.Pt(int(w), int(h)), Scale: 1, Safe: safe, Seen: safe, Theme: NewTheme(false),
		Words: lang.English(), Keys: &input.Keymap{}, Shortcuts: true, ReducedMotion: true,
	}
	f.Reset(view, &State{})
	return f
}

func TestTextShrinksAndThenIsShortened(t *testing.T) {
	text, style := lang.Raw("Never take the last pebble"), Type{Size: 28}
	for share, want := range map[float64]TextBox{
		1: {Size: 28}, 0.76: {Size: 21}, 0.3: {Size: SmallestText, Clipped: true},
	} {
		f := newFrame(800, 600)
		room := geom.Rect{W: f.Width(text, style) * share, H: 40}
		f.Text(room, text, style)
		if got := f.Texts[0]; got.Size != want.Size || got.Clipped != want.Clipped || got.Rect.W > room.W {
			t.Errorf("in %v of its room it is %+v", share, got)
		}
	}
}

func TestWrappingKeepsEveryCharacter(t *testing.T) {
	const text = "Take Donaudampfschifffahrtsgesellschaft coins, Zoe\u0308"
	f := newFrame(800, 600)
	for room := 30.0; room < 500; room += 17 {
		lines := f.wrap(text, Type{Size: 18}, room)
		tooWide := slices.ContainsFunc(lines, func(line string) bool { return f.width(line, Type{Size: 18}) > room })
		if tooWide || strings.ReplaceAll(strings.Join(lines, ""), " ", "") != strings.ReplaceAll(text, " ", "") {
			t.Errorf("in %v it is %q", room, lines)
		}
	}
}

func TestArrowsAndTabMoveTheFocus(t *testing.T) {
	f := newFrame(400, 400)
	for i := range 4 {
		f.Area(f.Safe.Cell(i, 2, 2, 10), Button{ID: IDSeries("cell-").ID(i + 1), Default: i == 1})
	}
	f.Settle()
	var path []int
	for _, move := range []func(){
		func() {}, func() { f.Arrow(geom.Pt(0, 1)) }, func() { f.Arrow(geom.Pt(1, 0)) },
		func() { f.Tab(1) }, func() { f.Tab(-1) }, func() { f.Arrow(geom.Pt(-1, 0)) },
	} {
		move()
		path = append(path, IDSeries("cell-").Number(f.State.Focus))
	}
	if !slices.Equal(path, []int{2, 4, 4, 1, 4, 3}) {
		t.Errorf("the focus went by %v", path)
	}
}

func TestScrollingStopsAtTheEndAndThenPans(t *testing.T) {
	f := newFrame(400, 700)
	f.Seen.H = 300
	f.Scrolled(geom.Rect{W: 400, H: 200}, func(column *Column) { column.Next(250) })
	f.ScrollBy(1000)
	if above, below := f.CanScroll(); f.State.Scroll != 50 || f.State.Pan != 400 || !above || below {
		t.Errorf("it scrolled %v and panned %v", f.State.Scroll, f.State.Pan)
	}
}

func TestAnEditorWorksInWholeCharacters(t *testing.T) {
	e := Editor{Limit: 4}
	fitted := e.Insert("a\n👍🏽e\u0301z")
	for _, key := range []input.Key{input.KeyLeft, input.KeyBackspace, input.KeyHome, input.KeyDelete} {
		e.Key(key)
	}
	if fitted || e.Text() != " e\u0301" {
		t.Errorf("the text is %q, and fitted is %v", e.Text(), fitted)
	}
}

func TestTheGuardTellsABurstFromDeliberatePresses(t *testing.T) {
	enter, near, far := Press{Key: input.KeyEnter}, Press{Tapped: true}, Press{Tapped: true, At: geom.Pt(200, 0)}
	for name, c := range map[string]struct {
		first, second Press
		pause         float64
		eager, want   bool
	}{
		"the same key": {enter, enter, 0.2, false, false}, "after a pause": {enter, enter, 0.6, false, true},
		"another key": {enter, Press{Key: "1"}, 0, false, true}, "an eager control": {enter, enter, 0, true, true},
		"the same spot": {near, near, 0.2, true, false}, "another spot": {near, far, 0, false, true},
	} {
		var guard Guard
		guard.See(newFrame(400, 400))
		guard.Admits(c.first, nil)
		guard.See(newFrame(400, 400))
		for ; c.pause > 0; c.pause -= 0.05 {
			guard.Pass(0, 0.05)
		}
		if got := guard.Admits(c.second, &Node{Eager: c.eager}); got != c.want {
			t.Errorf("%s on a new screen: admitted is %v", name, got)
		}
	}
}

func TestAMemoWorksOnceForEachKey(t *testing.T) {
	f, worked := newFrame(1, 1), 0
	double := func(n int) int {
		worked++
		return 2 * n
	}
	if sum := Memo(f, 1, double) + Memo(f, 2, double) + Memo(f, 1, double); sum != 8 || worked != 2 {
		t.Errorf("the sum is %d, from %d workings", sum, worked)
	}
}
