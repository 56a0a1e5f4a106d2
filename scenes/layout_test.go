package scenes

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"lastone/internal/dev/driver"
	"lastone/internal/dev/memstore"
	"lastone/internal/dev/prerequisite"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/platform"
	"lastone/internal/settings"
	"lastone/internal/ui"
)

// A screenCase is one state of one scene. Its script presses keys; the device is set afterwards.
type screenCase struct{ name, scene, args, script string }

// tour lists every state of every screen that the tests of layout, words and input go through.
func tour() []screenCase {
	wide := strings.Repeat("W", 23)
	two, five := "-players "+wide+"A,"+wide+"B",
		"-players "+wide+"A,"+wide+"B,"+wide+"C,Wolfeschlegelsteinhausen,Анна-Мария-Владимировна1"
	const lostCoins, playOut = "coins -rolls 3,3,3,1,3", "Enter 3 Enter 3 Enter 2 Enter 1 ."
	cases := []screenCase{
		{"menu", "menu", "", ""},
		{"menu-continue", "menu", "bomb", ". 1 Esc 1 Enter . 1 Esc 2 Enter . Enter Esc"},
		{"help", "help", "", "F1"},
		{"settings", "preferences", "", "S"},
		{"languages", "languages", "", "G"},
		{"settings-end", "preferences", "", "S Down*10"},
		{"keys", "preferences.keys", "", "S @keys Down*8 Enter"},
		{"erase", "screen.Question", "", "S @erase"},
		{"setup-coins", "setup", "", "1 @level-perfect"},
		{"setup-friend", "setup", "", "3 @level-human >name-1 '" + wide + "A"},
		{"setup-dice", "setup", "dice " + five, ">faces 1 0 0 0"},
		{"setup-number", "screen.Prompt", "dice", "@faces-enter 'x Enter"},
		{"coins", "play", "coins -rolls 3,1", ". 3 . Right Left"},
		{"coins-hint", "play", "coins -rolls 3,1", ". 3 . H H H"},
		{"coins-largest", "play", "coins -pile 60 -max 9 -level human " + two, ". 9 . 8 . H H H"},
		{"coins-result", "play", lostCoins, playOut},
		{"coins-review", "review.Moves", lostCoins, playOut + " V"},
		{"coins-answer", "review.Moves", lostCoins, playOut + " V Left Left H"},
		{"coins-replay", "replay", lostCoins, playOut + " P 5"},
		{"shared", "replay.Shared", "", "^0425AE19NK6XHSE55AMGG064N1YP6"},
		{"share", "sharing", lostCoins, playOut + " C"},
		{"bomb", "play", "bomb", ". 3 . 2 . 1 ."},
		{"bomb-hint", "play", "bomb", ". 3 . H H"},
		{"bomb-largest", "play", "bomb -pile 60 -max 9 -level perfect", ". 9 . H"},
		{"bomb-refusal", "play", "bomb -pile 2", ". 3"},
		{"bomb-result", "play", "bomb -pile 6 -level human " + two, ". 3 . 3 ."},
		{
			"bomb-review", "review.Moves", "bomb -pile 60 -max 9 -level human " + two,
			". " + strings.Repeat("6 Enter ", 10) + ". V",
		},
		{"bomb-rule", "review.Moves", "bomb -pile 5 -level tricky", ". 3 . 1 . V @rule"},
		{"dice", "play", "dice -faces 8 -players Mike,Joe,Sam -start 14 -rolls 7,1,3,7", ". Enter*7"},
		{"dice-crown", "play", "dice -faces 12 -start 7 -rolls 6,2 " + five, ". Enter*3"},
		{"dice-hundred", "play", "dice -faces 50 -start 100 -seed 1 " + five, ". Enter*23"},
		{"dice-largest", "play", "dice -faces 1000 -start 100 -rolls 1000,999,5,700,1,1000 " + five, ". Enter*11"},
		{"dice-result", "play", "dice -faces 1 -start 3 " + five, ". A ."},
		{"dice-review", "review.Story", "dice -faces 1000 -seed 3 " + five, ". A . V"},
		{"dice-replay", "replay", "dice -faces 20 -seed 3 " + five, ". A . P 6"},
		{"more", "screen.moreActions", "bomb", "@more"},
		{"records-empty", "records", "", "R"},
		{"records", "records", "dice -faces 6 -seed 2 " + five, ". A . Esc 3 Enter . 1 Esc R . Down"},
		{"records-results", "records", "dice -faces 6 -seed 2 " + five, ". A . Esc R . 2"},
		{"records-dice", "records", "dice -faces 1000 -seed 2 " + five, ". A . Esc R . 3"},
		{"records-game", "records.gamePage", "bomb", ". 1 Esc R . Down Enter"},
		{"records-delete", "screen.Question", "bomb", ". 1 Esc R . Down Delete"},
		{"records-code", "records.codePrompt", "", "R C '0123456789 Enter"},
	}
	cases = append(cases, raceScreens()...)
	cases = append(cases, journeyMapScreens()...)
	cases = append(cases, notebookScreens()...)
	cases = append(cases, teacherScreens()...)
	cases = append(cases, printingScreens()...)
	cases = append(cases, robotScreens()...)
	cases = append(cases, lessonScreens()...)
	cases = append(cases, playerScreens()...)
	cases = append(cases, dailyScreens()...)
	cases = append(cases, pupilTaskScreens()...)
	cases = append(cases, reportScreens()...)
	cases = append(cases, grownUpScreens()...)
	cases = append(cases, placeScreens()...)
	cases = slices.Concat(cases, frontScreens(), classScreens(), termScreens(), teachersFileScreens(), tournamentScreens())
	cases = slices.Concat(cases, partyScreens(), familyScreens(), turnScreens(), practiceScreens(), pastDayScreens(), singleScreens())
	for lesson := 1; lesson <= 12; lesson++ {
		cases = append(cases, screenCase{fmt.Sprint("lesson-", lesson), "journeystop", fmt.Sprint("-lesson ", lesson), ""})
	}
	cases = append(cases, pileScreens()...)
	return sampled(append(cases, setupScreens()...))
}

// sampled gives all the cases, or with -short one in nine.
func sampled[Case any](all []Case) (some []Case) {
	if !testing.Short() {
		return all
	}
	for nine := range slices.Chunk(all, 9) {
		some = append(some, nine[0])
	}
	return some
}

// someDevices gives the first device, which is the smallest, and a third of the others, chosen by turn.
// With -tags exhaustive it gives all.
func someDevices(all []device, turn int) (some []device) {
	for i, d := range all {
		if prerequisite.Exhaustive || i == 0 || i%3 == turn%3 {
			some = append(some, d)
		}
	}
	return some
}

// A device is a screen, in CSS pixels, with the size of text that its player has chosen.
type device struct {
	w, h  float64
	touch bool
	text  settings.TextSize
}

func devices() []device {
	var all []device
	for _, size := range [][2]float64{
		{320, 480}, {390, 844}, {844, 390}, {1280, 720}, {3840, 2160}, {640, 360}, {768, 1024}, {1024, 600},
	} {
		for variant := range 4 {
			all = append(all, device{
				size[0], size[1], variant == 1, []settings.TextSize{0, 0, settings.LargeText, settings.LargestText}[variant],
			})
		}
	}
	return sampled(all)
}

func (d device) String() string {
	return fmt.Sprintf("%.0fx%.0f", d.w, d.h) + map[bool]string{true: "-touch"}[d.touch] +
		strings.Repeat("+", int(d.text))
}

func (c screenCase) visit(t *testing.T) *rig { return c.visitIn(t, nil) }

// visitIn reaches the screen in a language, or in English if that is nil.
func (c screenCase) visitIn(t *testing.T, words *lang.Language) *rig {
	return c.reach(c.prepare(t, words))
}

// prepare gives the device a voice, whose button leaves a heading the least room.
func (c screenCase) prepare(t *testing.T, words *lang.Language) *rig {
	host := &driver.Host{Screen: platform.Display{CanSpeak: true}}
	if words != nil {
		host.Prefers, host.Fetch = []lang.Tag{words.Tag}, func(lang.Info) (*lang.Language, error) { return words, nil }
	}
	r := prepare(t, &memstore.Store{}, host, c.args, nil)
	r.app.shell.Words = cmp.Or(words, r.app.shell.Words)
	return r
}

func (c screenCase) reach(r *rig) *rig {
	r.W, r.H = 320, 480 // where every action is on offer, with More
	return r.do(c.script + " .").wantScene(c.scene)
}

func (r *rig) showOn(d device) {
	r.W, r.H, r.app.router.touch = d.w, d.h, d.touch
	r.Library.ChangeSettings(func(saved *settings.Settings) { saved.TextSize = d.text })
	r.app.changed = true
	r.app.shell.State().FocusOn(r.app.shell.State().Focus)
	r.Settle()
}

func TestEverySceneFitsEveryScreen(t *testing.T) {
	t.Parallel()
	for _, c := range tour() {
		t.Run(c.name, func(t *testing.T) {
			r := c.visit(t)
			for _, device := range devices() {
				r.showOn(device)
				for _, fault := range layoutFaults(&r.app.frame) {
					t.Errorf("%s: %s", device, fault)
				}
			}
		})
	}
}

func overlap(a, b geom.Rect) bool {
	shared := a.Intersect(b)
	return shared.W > 0.5 && shared.H > 0.5
}

func within(inner, outer geom.Rect) bool {
	shared := inner.Intersect(outer)
	return shared.W > inner.W-0.5 && shared.H > inner.H-0.5
}

func layoutFaults(f *ui.Frame) (faults []string) {
	fault := func(format string, args ...any) { faults = append(faults, fmt.Sprintf(format, args...)) }
	checkTexts(f, fault)
	checkControls(f, fault)
	return faults
}

func checkTexts(f *ui.Frame, fault func(format string, args ...any)) {
	whole := f.Safe // with any strip for a notice above it
	whole.Y, whole.H = min(whole.Y, 0), whole.Bottom()-min(whole.Y, 0)
	for i, box := range f.Texts {
		if box.Clipped || box.Size < ui.SmallestText || !within(box.Rect, whole) {
			fault("%q is clipped, too small or off the screen", box.Text)
		}
		for _, other := range f.Texts[:i] {
			if overlap(box.Rect, other.Rect) {
				fault("%q overlaps %q", box.Text, other.Text)
			}
		}
	}
}

func checkControls(f *ui.Frame, fault func(format string, args ...any)) {
	headings := 0
	for i, n := range f.Nodes {
		if n.Role == ui.RoleHeading {
			headings++
		}
		if n.Role == "" || n.Reach > ui.ByPointer {
			continue
		}
		if min(n.Whole.W, n.Whole.H) < ui.Target-0.01 || !n.Rect.Empty() && !within(n.Rect, f.Safe) || n.Label == "" {
			fault("control %s is too small, off the screen or unlabelled: %.0f", n.ID, n.Whole)
		}
		for _, other := range f.Nodes[:i] {
			if other.ID == n.ID || n.Focusable() && other.Focusable() && overlap(n.Rect, other.Rect) {
				fault("control %s overlaps or repeats %s", n.ID, other.ID)
			}
		}
		for _, box := range f.Texts {
			if n.Focusable() && overlap(box.Rect, n.Rect) && !within(box.Rect, n.Rect.Inset(0, -13)) {
				fault("%q crosses the edge of %s", box.Text, n.ID)
			}
		}
	}
	if n := f.Focused(); n == nil || n.Rect.Intersect(f.Seen).H < min(n.Whole.H, f.Seen.H)-1 {
		fault("the focus, on %q, cannot be seen", f.State.Focus)
	}
	if headings != 1 {
		fault("there are %d headings", headings)
	}
}

func contrast(ink, ground pixels.Colour) float64 {
	luminance := func(c pixels.Colour) float64 {
		linear := func(v float32) float64 {
			if v <= 0.04045 {
				return float64(v) / 12.92
			}
			return math.Pow((float64(v)+0.055)/1.055, 2.4)
		}
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	a, b := luminance(ground.Under(ink)), luminance(ground)
	return max(a, b) / min(a, b)
}

func TestThemeContrast(t *testing.T) {
	t.Parallel()
	for highContrast, least := range map[bool]float64{false: 4.5, true: 7} {
		theme := ui.NewTheme(highContrast)
		check := func(what string, ink, ground pixels.Colour, least float64) {
			if got := contrast(ink, ground); got < least {
				t.Errorf("high contrast %v: %s has %.1f:1, want %.1f:1", highContrast, what, got, least)
			}
		}
		for background := ui.Green; background <= ui.Red; background++ {
			lit, _ := theme.Background(background)
			check("text on the background", theme.Text, lit, least)
			check("the large count on the background", theme.Accent, lit, least*2/3)
			inks := []pixels.Colour{theme.Text, theme.Quiet, theme.Accent, theme.Warning, theme.Good}
			for seat := range 5 {
				inks = append(inks, pixels.Seat(seat).Colour())
			}
			for i, ink := range inks {
				check(fmt.Sprint("ink ", i, " on a panel"), ink, lit.Under(theme.Panel), least)
			}
		}
		check("a button", theme.Quiet, theme.Button.Lit(1.18), least)
		check("a focused button", theme.OnLit, theme.LitLow, least)
		check("a key", theme.OnCap, theme.Cap, least)
	}
}

// textSizes gives each line's size in the screen's pixels.
func (r *rig) textSizes() map[string]float64 {
	sizes := map[string]float64{}
	for _, box := range r.app.frame.Texts {
		sizes[box.Text] = box.Size * r.app.frame.Scale
	}
	return sizes
}

func TestEnlargingNeverShrinksTextAndReachesDouble(t *testing.T) {
	t.Parallel()
	lines := []string{"Bomb Box", "Never take the last pebble.", "Settings"}
	growsToDouble := func(how string, steps int, set func(r *rig, step int)) {
		r := launch(t, "")
		var usual, last map[string]float64
		for step := range steps {
			set(r, step)
			sizes := r.textSizes()
			for _, line := range lines {
				if sizes[line] <= last[line] || step == steps-1 && sizes[line] < 2*usual[line] {
					t.Errorf("%s, step %d: %q has %.0f px, after %.0f and %.0f at first", how, step, line, sizes[line],
						last[line], usual[line])
				}
			}
			last = sizes
			if step == 0 {
				usual = sizes
			}
		}
		r.do("End")
		if !within(r.app.frame.Find("help").Rect, r.app.frame.Seen) {
			t.Errorf("%s: the foot of the menu cannot be scrolled to", how)
		}
	}
	growsToDouble("text size", 4, func(r *rig, step int) {
		r.showOn(device{w: 1366, h: 650, text: settings.TextSize(step)})
	})
	growsToDouble("browser zoom", 4, func(r *rig, step int) {
		r.Host.Screen.Scale = []float64{1, 1.75, 2, 3}[step]
		r.showOn(device{w: 1366 / r.Host.Screen.Scale, h: 650 / r.Host.Screen.Scale})
	})
}
