//go:build linux

package e2e

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"lastone/internal/dev/must"
	"lastone/internal/journey"
	"lastone/internal/lang"
)

const pageLanguage = `document.documentElement.lang + " " + document.documentElement.dir`

func sayIn(t *testing.T, tag lang.Tag, text lang.Text) string {
	info, _ := lang.Match(tag)
	return must.Get(lang.Load(info))(t).Say(text)
}

func (p *page) wantFetched(want ...string) {
	p.t.Helper()
	var tags []string
	for path := range p.host.asked.Range {
		if name, ok := strings.CutPrefix(path.(string), "words-"); ok {
			tags = append(tags, name[:2])
		}
	}
	slices.Sort(tags)
	if !slices.Equal(tags, want) {
		p.t.Errorf("it fetched the languages %q, want %q", tags, want)
	}
}

func TestBrowserFetchesOnlyItsLanguageAndKeepsItOffline(t *testing.T) {
	t.Parallel()
	p := newPage(t, chromedp.Flag("accept-lang", "it,uk-UA,en")).open("?game=bomb")
	p.await(sayIn(t, "uk", lang.T("bomb.count").N(22)))
	p.awaitValue(pageLanguage, "uk ltr")
	p.awaitValue(offlineReady, "activated")
	p.wantFetched("uk")

	p.keys("Escape", "g")
	p.awaitValue(control("language-ar")+"?.lang", "ar")
	p.press("العربية")
	p.awaitValue(pageLanguage, "ar rtl")
	p.find("button", sayIn(t, "ar", lang.T("bomb.title")))
	if p.middle("game-coins").X < p.middle("game-bomb").X {
		t.Error("the menu does not run from the right")
	}
	p.wantFetched("ar", "uk")

	p.host.Close()
	must.Get(chromedp.Call(p.tab, network.ClearBrowserCache, cdp.Empty{}))(t)
	p.open("?game=coins&first=you").await(sayIn(t, "ar", lang.T("coins.count").N(21)))
	p.lacks("words-de")
	p.keys("Escape", "g")
	p.press("Deutsch")
	p.await(sayIn(t, "ar", lang.T("language.not-loaded").Raw("language", "Deutsch")))
}

func TestBrowserTakesALinksLanguageUntilAnotherIsChosen(t *testing.T) {
	t.Parallel()
	p := newPage(t)
	p.host.labels.Store(true)
	p.open("?lang=zh-CN&lesson=1").awaitScreen(sayIn(t, "zh", journey.StopName(1)))
	p.keys("Escape", "Escape", "g")
	p.press("Français")
	p.awaitValue(pageLanguage, "fr ltr")
	p.awaitHistory()
	p.do(chromedp.Reload())
	p.find("button", sayIn(t, "fr", lang.T("bomb.title")))
	p.wantFetched("fr", "zh")
}

func TestBrowserExplainsAFailedDownloadInItsLanguage(t *testing.T) {
	t.Parallel()
	p := newPage(t)
	p.lacks("game.")
	files := newSite(t)
	maps.DeleteFunc(files, func(name string, _ []byte) bool { return strings.HasPrefix(name, "game.") })
	p.host.publish(t, files)
	p.open("?lang=es").awaitValue(`document.getElementById("loading").innerText`, sayIn(t, "es", lang.T("page.no-download")))
	p.find("button", sayIn(t, "es", lang.T("page.retry")))
}

// The machine has no voices, so these stand in: one on the device, and one on a server.
const twoVoices = `window.spoken = [];
	window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
	speechSynthesis.getVoices = () => [{ lang: "de-DE", localService: false }, { lang: "en-GB", localService: false },
		{ lang: "en_US", localService: true }];
	speechSynthesis.speak = ({ voice, text }) => text && spoken.push(voice.lang + " " + text)`

func TestBrowserReadsAloudOnlyWithAVoiceOnTheDevice(t *testing.T) {
	t.Parallel()
	p := newPage(t).beforeLoad(twoVoices).open("?lesson=1")
	p.press("Read aloud")
	p.awaitValue(`spoken.join() + spoken.length`, "en_US "+sayIn(t, "en", journey.Stops()[0].Activities[0].Ask)+"1")
	p.open("?lesson=1&lang=de").awaitScreen(sayIn(t, "de", journey.StopName(1)))
	if p.eval(control("aloud")) != "null" {
		t.Error("a voice on a server is offered")
	}
}

func TestBrowserChoosesAPlainVoiceOfItsRegion(t *testing.T) {
	t.Parallel()
	p := newPage(t).beforeLoad(twoVoices).open("")
	p.awaitScreen("Last One")
	const apple = "en-US Albert, en-US com.apple.eloquence.en-US.Eddy, en-AU Karen, en-GB Daniel, en-US Samantha"
	// Each voice is a tag and a name. All are the default, as in WebKit, unless a star marks one.
	for _, c := range []struct{ page, device, voices, want string }{
		{"en", "en-US", apple, "Samantha"},
		{"en", "en-GB", apple, "Daniel"},
		{"en", "de-DE", apple, "Samantha"},
		{"en", "en-US", "en-US Zarvox, en-GB Daniel", "Daniel"},
		{"en", "en-US", "en-US voice.super-compact.Ava, en-US voice.compact.Ava, en-US voice.enhanced.Ava", "voice.enhanced.Ava"},
		{"en", "en-US", "en-US David, en-US Zira*", "Zira*"},
		{"en", "en-GB", "deu-DE-f000 a, eng-US-f000 b, eng-GBR-f000 c", "c"},
		{"es", "es-MX", "spa-ES-f000 a, spa-MEX-default b", "b"},
		{"pt", "pt-PT", "pt_BR a, pt_PT b", "b"},
		{"zh", "zh-HK", "zh_HK_#Hant a, yue-HK b, zho-HKG c, zh-yue d, zh_TW_#Hant e, zh_CN_#Hans f", "f"},
		{"zh", "zh-CN", "zh_HK_#Hant a, zh-MO b, _ c", "none"},
	} {
		got := p.eval(fmt.Sprintf(`((page, device, voices) => {
			let chosen = "none";
			document.documentElement.lang = page;
			Object.defineProperty(navigator, "languages", { value: [device], configurable: true });
			speechSynthesis.getVoices = () => voices.split(", ").map((voice) => voice.split(" ")).map(([lang, name]) =>
				({ lang, name, voiceURI: name, localService: true, default: name.endsWith("*") || !voices.includes("*") }));
			speechSynthesis.speak = ({ voice }) => chosen = voice.name;
			lastone.readAloud("hello");
			return chosen;
		})(%q, %q, %q)`, c.page, c.device, c.voices))
		if got != c.want {
			t.Errorf("%+v gave %s", c, got)
		}
	}
}

func TestBrowserKeepsEveryUsedLanguageThroughAnUpdate(t *testing.T) {
	t.Parallel()
	p := newPage(t).open("?lang=uk")
	p.awaitValue(offlineReady, "activated")
	p.open("?lang=fr").find("button", sayIn(t, "fr", lang.T("bomb.title")))

	// The next release names its catalogues, its script and its page anew.
	release := p.eval("document.documentElement.dataset.release")
	rename := strings.NewReplacer("words-uk.", "words-uk.0", "words-fr.", "words-fr.0", "words-de.", "words-de.0",
		release, "newer")
	newer := newSite(t)
	for name, data := range maps.Clone(newer) {
		delete(newer, name)
		if strings.HasPrefix(name, "page.") {
			name = "0" + name
		}
		if !strings.HasSuffix(name, ".bin") && !strings.HasSuffix(name, ".png") {
			data = bytes.ReplaceAll([]byte(rename.Replace(string(data))), []byte(`"page.`), []byte(`"0page.`))
		}
		newer[rename.Replace(name)] = data
	}
	p.host.publish(t, newer)
	p.do(chromedp.Reload())
	p.awaitValue(`caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.keys())
		.then((all) => "<" + all.flatMap(({ url }) => url.match(/words-..|page-\w+/) ?? []).sort() + ">")`,
		"<page-newer,words-fr,words-uk>")

	p.host.Close()
	must.Get(chromedp.Call(p.tab, network.ClearBrowserCache, cdp.Empty{}))(t)
	p.open("?lang=uk").find("button", sayIn(t, "uk", lang.T("bomb.title")))
}
