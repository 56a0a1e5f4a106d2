//go:build !js

package fonts

import (
	"image"
	"image/color"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"lastone/internal/dev/prerequisite"
)

func ink(picture *image.RGBA, from, to int) (sum int) {
	for y := range picture.Rect.Dy() {
		for x := from; x < to; x++ {
			sum += int(picture.RGBAAt(x, y).A)
		}
	}
	return sum
}

func TestEachWeightIsHeavierThanTheLast(t *testing.T) {
	var cache Cache
	last := 0
	for weight := Regular; weight <= Bold; weight++ {
		picture := cache.Paint("Zoë Мария", Style{weight, 20}, color.White)
		if got := ink(picture, 0, picture.Rect.Dx()); got <= last || !cache.Covers("Zoë Мария ←−…") {
			t.Errorf("weight %d has %d of ink", weight, got)
		} else {
			last = got
		}
	}
}

func TestZeroHasNoSlash(t *testing.T) {
	var cache Cache
	for weight := Regular; weight <= Bold; weight++ {
		style := Style{weight, 100}
		picture, width := cache.Paint("0", style, color.White), cache.Width("0", style)
		middle := style.Origin().Add(image.Pt(int(width/2), -36))
		if picture.RGBAAt(middle.X, middle.Y).A != 0 || ink(picture, 0, middle.X) == 0 ||
			width != cache.Width("8", style) {
			t.Errorf("the zero of weight %d is not an empty ring as wide as other digits", weight)
		}
	}
}

func TestForeignWordsStayTogether(t *testing.T) {
	var cache Cache
	var runs []string
	for text := "won by ليلى أحمد and Nguyễn"; text != ""; {
		var run string
		run, text, _ = cache.span(text)
		runs = append(runs, run)
	}
	if want := []string{"won by ", "ليلى أحمد", " and ", "Nguyễn"}; !slices.Equal(runs, want) {
		t.Errorf("the runs are %q", runs)
	}
}

func TestSystemFontsFillIn(t *testing.T) {
	var cache Cache
	for _, name := range []string{"美咲", "Nguyễn", "ليلى", "🎲"} {
		runs := cache.system.shape(shapeKey{text: name})
		if len(runs) == 0 || runs[0].Glyphs[0].GlyphID == 0 {
			prerequisite.Lacks(t, "no installed font has "+name)
		}
		// Missing glyphs all look alike, so a name must differ from itself with another last letter.
		other := []rune(name)
		other[len(other)-1] += 2
		picture := cache.Paint(name, Style{Bold, 30}, color.White)
		if ink(picture, 0, picture.Rect.Dx()) < 10_000 ||
			slices.Equal(picture.Pix, cache.Paint(string(other), Style{Bold, 30}, color.White).Pix) {
			t.Errorf("%s is blank, or drawn as missing glyphs", name)
		}
	}
}

// Fonts are looked for once in a process, so this needs another.
func TestSystemFontsNeedNoCache(t *testing.T) {
	TestSystemFontsFillIn(t) // skips where the fonts are lacking
	again := exec.CommandContext(t.Context(), os.Args[0], "-test.v", "-test.run=^TestSystemFontsFillIn$")
	again.Env = append(os.Environ(), "XDG_CACHE_HOME="+os.DevNull)
	if out, err := again.CombinedOutput(); err != nil || !strings.Contains(string(out), "--- PASS") {
		t.Errorf("%v:\n%s", err, out)
	}
}

func TestALineFromTheRightKeepsSumsAndNamesInOrder(t *testing.T) {
	var cache Cache
	if !cache.Has("رمية") {
		prerequisite.Lacks(t, "no installed font has Arabic")
	}
	text := []rune(rightToLeftMark + "رمية \u2068Jo B\u2069: 7 ثم \u20689 − 2 = 7\u2069 أو \u2067d6\u2069")
	var seen []rune
	for _, run := range cache.system.shape(shapeKey{text: string(text)}) {
		for _, g := range run.Glyphs {
			if r := text[g.TextIndex()]; r <= '~' && r != ' ' {
				seen = append(seen, r)
			}
		}
	}
	if string(seen) != "d692=77:JoB" {
		t.Errorf("from the left it shows %q", string(seen))
	}
	if style := (Style{Regular, 20}); cache.Width("رمية", style) >= cache.Width("ر\u200cم\u200cي\u200cة", style) {
		t.Error("the letters are not joined")
	}
	if cache.Has("\U000d0000") {
		t.Error("it has a letter that does not exist")
	}
}
