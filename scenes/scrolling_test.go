package scenes

import (
	"testing"

	"lastone/internal/ui/input"
)

func TestAnArrowOnEachCutEdgeScrollsAndPressesNothingUnderIt(t *testing.T) {
	t.Parallel()
	for _, screen := range []device{{w: 1280, h: 720}, {w: 390, h: 844, touch: true}, {w: 320, h: 480}} {
		r := launch(t, "").do("S .")
		r.showOn(screen)
		before := r.Library.Settings().Text()
		if r.app.frame.Find("scroll-up") != nil {
			t.Errorf("%s: the top of the settings says that there is more above", screen)
		}
		for taps := 0; r.app.frame.Find("scroll-down") != nil && taps < 9; taps++ {
			r.pointer(input.Tap, "scroll-down").do(".")
		}
		if above, below := r.app.frame.CanScroll(); !above || below || r.app.frame.Find("scroll-up") == nil {
			t.Errorf("%s: the arrow did not lead to the end, with one that leads back", screen)
		}
		if r.wantScene("preferences").Library.Settings().Text() != before {
			t.Errorf("%s: a tap on the arrow changed a setting", screen)
		}
	}
}

func TestALaptopShowsTheSeatsAndTheCardsWithoutScrolling(t *testing.T) {
	t.Parallel()
	for _, script := range []string{
		"3 @party", "3 @party >computers 4", "3 @party >computers 0 >players 5", "1 @level-human", "3 @far",
		asSam + "3 @party . @family-1 @family-2 @family-3", asSam + "3 @party >computers 0 >players 5", asSam + "3 @level-human",
	} {
		r := launch(t, "").do(script + " .").wantScene("setup")
		if above, below := r.app.frame.CanScroll(); above || below {
			t.Errorf("the page scrolls after %s", script)
		}
	}
}
