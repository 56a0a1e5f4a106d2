//go:build linux

package e2e

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"lastone/internal/lang"
)

const pageLanguage = `document.documentElement.lang + " " + document.documentElement.dir`

func sayIn(t *testing.T, tag lang.Tag, text lang.Text) string {
	tongue, _ := lang.Match(tag)
	return must(lang.Load(tongue))(t).Say(text)
}

func (p *page) wantFetched(want ...string) {
	p.t.Helper()
	var tags []string
	for path := range p.host.asked.Range {
		if name, ok := strings.CutPrefix(path.(string), "words-"); ok {
			tags = append(tags, name[:2])
		}
	}
	if slices.Sort(tags); !slices.Equal(tags, want) {
		p.t.Errorf("it fetched the languages %q, want %q", tags, want)
	}
}

func TestBrowserFetchesOnlyItsLanguageAndKeepsItOffline(t *testing.T) {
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
	must(chromedp.Call(p.tab, network.ClearBrowserCache, cdp.Empty{}))(t)
	p.open("?game=coins&first=you").await(sayIn(t, "ar", lang.T("coins.count").N(21)))
	p.lacks("words-de")
	p.keys("Escape", "g")
	p.press("Deutsch")
	p.await(sayIn(t, "ar", lang.T("language.not-loaded").Raw("language", "Deutsch")))
}

func TestBrowserTakesALinksLanguageUntilAnotherIsChosen(t *testing.T) {
	p := newPage(t)
	p.host.labels.Store(true)
	p.open("?lang=zh-CN&lesson=1").awaitScreen(sayIn(t, "zh", lang.T("lessons.number").N(1)))
	p.keys("Escape", "Escape", "g")
	p.press("Français")
	p.awaitValue(pageLanguage, "fr ltr")
	p.do(chromedp.Reload())
	p.find("button", sayIn(t, "fr", lang.T("bomb.title")))
	p.wantFetched("fr", "zh")
}

func TestBrowserExplainsAFailedDownloadInItsLanguage(t *testing.T) {
	p := newPage(t)
	p.lacks("game.")
	files := maps.Clone(newSite(t))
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
	p := newPage(t).beforeLoad(twoVoices).open("?lesson=1")
	p.press("Read aloud")
	p.awaitValue(`spoken.join() + spoken.length`, "en_US You may take 1, 2 or 3 coins. The last coin wins. Can you win?1")
	p.open("?lesson=1&lang=de").awaitScreen(sayIn(t, "de", lang.T("lessons.number").N(1)))
	if p.eval(control("aloud")) != "null" {
		t.Error("a voice on a server is offered")
	}
}
