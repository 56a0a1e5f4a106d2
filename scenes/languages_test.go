package scenes

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"lastone/fonts"
	"lastone/internal/classroom"
	"lastone/internal/dev/driver"
	"lastone/internal/dev/memstore"
	"lastone/internal/dev/prerequisite"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/settings"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

func needFont(t *testing.T, cache *fonts.Cache, tag lang.Tag) *lang.Language {
	t.Helper()
	info, _ := lang.Match(tag)
	cache.Language = string(tag)
	if !cache.Has(info.Name) {
		prerequisite.Lacks(t, "no installed font has "+info.Name)
	}
	words, err := lang.Load(info)
	if err != nil {
		t.Fatal(err)
	}
	return words
}

// Larger screens than these have room for any language that fits them.
func smallDevices() []device {
	return []device{
		{w: 320, h: 480}, {w: 320, h: 480, touch: true}, {w: 390, h: 844, touch: true}, {w: 844, h: 390, touch: true},
		{w: 640, h: 360}, {w: 1280, h: 720}, {w: 1280, h: 720, text: settings.LargestText}, {w: 768, h: 1024, touch: true},
	}
}

func TestEverySceneFitsInEveryLanguage(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("the pseudo-language stands in for them")
	}
	for turn, info := range lang.Supported()[1:] {
		t.Run(string(info.Tag), func(t *testing.T) {
			t.Parallel()
			var cache fonts.Cache // handed on, since a Chinese font is slow to load
			words := needFont(t, &cache, info.Tag)
			for _, c := range tour() {
				t.Run(c.name, func(t *testing.T) {
					r := c.prepare(t, words)
					r.app.frame.Fonts = cache
					c.reach(r)
					for _, device := range someDevices(smallDevices(), turn+len(c.name)) {
						r.showOn(device)
						for _, fault := range layoutFaults(&r.app.frame) {
							t.Errorf("%s: %s", device, fault)
						}
					}
					for _, text := range r.drawn() {
						if strings.Contains(text, "{") || !r.app.frame.Fonts.Has(text) {
							t.Errorf("%q has an empty slot, or a letter that no font has", text)
						}
					}
					cache = r.app.frame.Fonts
				})
			}
		})
	}
}

func (r *rig) wantLanguage(want lang.Tag) *rig {
	r.t.Helper()
	if got := r.app.shell.Words.Tag; got != want || r.Host.Info.Tag != want {
		r.t.Fatalf("the language is %s, and the host has %s; want %s", got, r.Host.Info.Tag, want)
	}
	return r
}

func launchIn(t *testing.T, args string, locales ...lang.Tag) *rig {
	return launchOn(t, &memstore.Store{}, &driver.Host{Prefers: locales}, args)
}

func TestALinkComesBeforeThePlayerAndThePlayerBeforeTheDevice(t *testing.T) {
	t.Parallel()
	r := launchIn(t, "", "it", "fr_FR.UTF-8").wantLanguage("fr").wantShown("Français")
	r.do("G").wantShown("Deutsch", "Українська").do("@language-de .").wantScene("menu").wantLanguage("de")
	r.restart("").wantLanguage("de")
	r.restart("-lang es").wantLanguage("es").restart("").wantLanguage("de")
	r.do("G @language-device .").wantLanguage("fr").restart("").wantLanguage("en")
}

func TestEachPlayerHasTheirOwnLanguage(t *testing.T) {
	t.Parallel()
	r := launch(t, "").do("G @language-uk .").wantLanguage("uk")
	first := r.Library.Player()
	second, _ := r.Library.AddPlayer("Sam", 1)
	r.Library.Choose(second.ID)
	r.do(".").wantLanguage("en")
	r.Library.Choose(first.ID)
	r.do(".").wantLanguage("uk")
}

func TestATaskSetsTheLanguageAndAPupilMayChangeIt(t *testing.T) {
	t.Parallel()
	r := launch(t, "").do("T @set-task >language Right Right @make")
	task := r.Library.Tasks()[0]
	if task.Language != "es" {
		t.Fatalf("the task is in %q", task.Language)
	}
	pupil := launchIn(t, "task "+task.Code(), "de").wantLanguage("es")
	pupil.do("@language @language-pt .").wantScene("pupiltask").wantLanguage("pt")
	if kept := pupil.Library.Progress().Language; kept != "" {
		t.Errorf("%s was kept for whoever played last", kept)
	}
	host := &driver.Host{Reloaded: pupil.Host.Page.Place}
	launchOn(t, pupil.store, host, "task "+task.Code()).wantScene("pupiltask").wantLanguage("pt")

	later := classroom.Task{ID: 1, Stops: []int{1}, Language: "xx"}
	launchIn(t, "task "+later.Code(), "de").wantLanguage("de")
}

func TestNoPictureComesBeforeItsLanguage(t *testing.T) {
	t.Parallel()
	arrived := false
	host := &driver.Host{Fetch: func(info lang.Info) (*lang.Language, error) {
		if !arrived {
			return nil, nil
		}
		return lang.Load(info)
	}}
	r := launchOn(t, &memstore.Store{}, host, "bomb -lang fr")
	r.Wait(1)
	if len(host.Page.Nodes) > 0 {
		t.Fatalf("it shows %q", r.drawn())
	}
	arrived = true
	r.do(".").wantLanguage("fr").wantScene("play")

	arrived = false
	r.do("Esc G @language-de +1").wantScene("languages").wantShown(r.say(lang.T("language.loading")))
	arrived = true
	r.do(".").wantScene("menu").wantLanguage("de")
}

func TestALanguageThatCannotBeFetchedSaysSoAndMayBeTriedAgain(t *testing.T) {
	t.Parallel()
	host := &driver.Host{Fetch: func(lang.Info) (*lang.Language, error) { return nil, errors.New("offline") }}
	r := launchOn(t, &memstore.Store{}, host, "").do("G @language-de +0.2")
	r.wantScene("languages").wantLanguage("en").wantShown("Deutsch could not be downloaded")
	host.Fetch = nil
	r.do("@language-de .").wantLanguage("de")
}

func TestEchoAndRecordsStayEnglish(t *testing.T) {
	t.Parallel()
	for args, script := range map[string]string{
		"bomb -level human -pile 3": ". 2 . 1 .", "-lesson 12": ". 1 .",
		"dice -faces 4 -start 3 -computers 1 -seed 1": ". Enter . Enter . Enter .",
	} {
		var printed [2]strings.Builder
		for i, locale := range []lang.Tag{"en", "es"} {
			r := prepare(t, &memstore.Store{}, &driver.Host{Prefers: []lang.Tag{locale}}, args, &printed[i])
			r.do(script)
			if locale == "es" && (r.shows("Player") || r.shows("Fox") || r.shows("You")) {
				t.Errorf("%s shows %q", args, r.drawn())
			}
		}
		if printed[0].Len() == 0 || printed[0].String() != printed[1].String() {
			t.Errorf("%s prints\n%s\nand in Spanish\n%s", args, &printed[0], &printed[1])
		}
	}
}

func (r *rig) isLeftOf(a, b input.ID) bool {
	return r.app.frame.Find(a).Rect.X < r.app.frame.Find(b).Rect.X
}

func TestArabicMirrorsTheMenusAndNotTheBoards(t *testing.T) {
	t.Parallel()
	needFont(t, &fonts.Cache{}, "ar")
	r := launch(t, "-lang ar")
	if r.isLeftOf("game-coins", "game-dice") || r.do("Left").app.shell.State().Focus != "game-dice" {
		t.Error("the menu does not run from the right")
	}
	if r.do("S >volume Left").Library.Settings().Volume != 8 {
		t.Error("the arrow that points to more gives less")
	}
	r.do("Esc").pointer(input.Tap, "game-bomb").wantScene("setup")

	pieces := func(args string) (places []float64) {
		r := launch(t, args).do(". Right")
		if !r.isLeftOf("take-1", "take-2") || r.chosenTake() != 2 {
			t.Errorf("%s: the takes do not count from the left", args)
		}
		for _, n := range r.app.frame.Nodes {
			if n.Role == "" && n.Reach == ui.ByPointer {
				places = append(places, n.Rect.X)
			}
		}
		return places
	}
	english, arabic := pieces("coins -first you"), pieces("coins -first you -lang ar")
	if len(english) < 2 || len(arabic) != len(english) || (english[0] < english[1]) != (arabic[0] < arabic[1]) {
		t.Errorf("the coins lie at %.0f, and in English at %.0f", arabic, english)
	}
}

func TestReadingAloud(t *testing.T) {
	t.Parallel()
	if launch(t, "-lesson 1").do(". B").app.frame.Find("aloud") != nil {
		t.Error("a device with no voice has the button")
	}
	for args, c := range map[string]struct{ script, want string }{
		"-lesson 1":        {". @aloud", lang.English().Say(journey.Stops()[0].Activities[0].Ask)},
		"coins -first you": {". H H H B", "Take 1, leaving 20."},
		"":                 {"L B", "I dropped coins everywhere."},
		"-lang en":         {"F1 B", "Whoever takes the last coin wins."},
	} {
		host := &driver.Host{}
		host.Screen.CanSpeak = true
		launchOn(t, &memstore.Store{}, host, args).do(c.script)
		if len(host.Read) != 1 || !strings.Contains(host.Read[0], c.want) {
			t.Errorf("%q reads %q", args, host.Read)
		}
	}
	host := &driver.Host{}
	host.Screen.CanSpeak = true
	launchOn(t, &memstore.Store{}, host, "bomb").do(". B")
	says := func(line string) bool {
		words, ok := strings.CutPrefix(line, "Echo says: ")
		return ok && strings.HasPrefix(host.Read[0], words)
	}
	if !slices.ContainsFunc(host.Said, says) {
		t.Errorf("it reads %q, after %q", host.Read, host.Said)
	}
}

func TestALanguageWithNoFontIsRefusedInWords(t *testing.T) {
	t.Parallel()
	r := launch(t, "")
	words, trouble := r.app.navigator.language.fetch(lang.Info{Tag: "ar", Name: "\U000d0000", Font: "Noto Sans Arabic"})
	if said := r.say(trouble); words != nil || !strings.Contains(said, "no font for Arabic. Install one, such as Noto") {
		t.Errorf("it says %q", said)
	}
}
