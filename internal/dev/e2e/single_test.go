//go:build linux

package e2e

import (
	"bytes"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"lastone/internal/dev/must"
	"lastone/internal/dev/site"
	"lastone/internal/lang"
)

// onAStick writes a page under an awkward name in a new folder, and gives its address.
func onAStick(t *testing.T, content []byte) string {
	path := filepath.Join(t.TempDir(), "Clé de Zoë #4", "最后 one (2).html")
	must.Succeed(t, os.Mkdir(filepath.Dir(path), 0o700))
	must.Succeed(t, os.WriteFile(path, content, 0o600))
	return (&url.URL{Scheme: "file", Path: path}).String()
}

// watchOutput keeps all that a page copies or prints, and makes it an error to open another.
const watchOutput = `window.passed = { copied: "", printed: "" };
	window.open = (address) => console.error("it opens " + address);
	const write = navigator.clipboard?.write;
	if (write) navigator.clipboard.write = async (items) => {
		await write.call(navigator.clipboard, items);
		passed.copied = await (await items[0].getType("text/plain")).text();
	};
	addEventListener("copy", (event) => passed.copied = event.clipboardData.getData("text/plain"));
	addEventListener("beforeprint", () => passed.printed = document.getElementById("paper").shadowRoot.innerHTML);
	addEventListener("DOMContentLoaded", () => // any sooner, and Chromium may lose all that the file stores
		localStorage["lastone/preferences.txt"] ??= "lastone-settings 2\nspeed instant\nend\n")`

// openSingle opens a copy of lastone.html. Its test fails on any request for something that is not inside it.
func openSingle(t *testing.T, query string) *page {
	p := newPage(t).asPhone().beforeLoad(`if (location.protocol === "file:") {` + watchOutput + `}`)
	requests := chromedp.Events(p.tab, network.RequestWillBeSent)
	go func() {
		for request, err := range requests {
			if err != nil {
				return
			}
			scheme, _, _ := strings.Cut(request.Request.URL, ":")
			if scheme != "data" && scheme != "blob" && (scheme != "file" || request.Type != network.ResourceTypeDocument) {
				p.fault("request: " + request.Request.URL)
			}
		}
	}()
	p.follow(onAStick(t, newSite(t)[site.SingleFile]) + query)
	p.awaitPicture()
	return p
}

// tapToHear taps a control until the game has said some words.
func (p *page) tapToHear(id, words string) {
	p.t.Helper()
	p.eval(`document.getElementById("log").replaceChildren()`)
	p.tapUntil(id, fmt.Sprintf(`document.getElementById("log").textContent.includes(%q)`, words))
}

// copyCode presses a button that copies, and wants a bare code there and no address on the screen.
func (p *page) copyCode(id string) string {
	p.t.Helper()
	p.eval(`passed.copied = ""`)
	p.tapUntil(id, `passed.copied !== ""`)
	code := p.eval("passed.copied")
	if shown := p.eval(allWords); strings.ContainsAny(code, ":/#") || strings.Contains(shown, "file:/") {
		p.t.Errorf("it copied %s, and shows %s", code, shown)
	}
	return code
}

// pick presses a button that asks for a file, and gives it one.
func (p *page) pick(id, text string) {
	p.t.Helper()
	path := filepath.Join(p.t.TempDir(), "picked.txt")
	must.Succeed(p.t, os.WriteFile(path, []byte(text), 0o600))
	p.eval(`HTMLInputElement.prototype.showPicker = () => {}`) // no dialog can be answered here
	p.tapUntil(id, `document.getElementById("picker") !== null`)
	p.do(chromedp.SetUploadFiles(chromedp.CSS("#picker"), []string{path}))
}

// saveText presses a button that saves a file, and gives its text.
func (p *page) saveText(id string) string {
	p.t.Helper()
	saved := p.downloads()
	p.tapToHear(id, "in your downloads")
	awaitText(p.t, func() string { return saved(".txt") }, "\n", 1)
	p.awaitValue(`document.getElementById("offer")`, "null")
	if strings.Contains(saved(".txt"), "file:/") {
		p.t.Errorf("it saved %s", saved(".txt"))
	}
	return saved(".txt")
}

func TestSinglePlaysAndResumesInChromium(t *testing.T) {
	t.Parallel()
	p := openSingle(t, "?game=bomb")
	p.await("There are 22 pebbles")
	p.tapToHear("take-3", "There are 18 pebbles")
	p.do(chromedp.Reload())
	p.await("There are 18 pebbles")

	// Every file has the same storage, so a copy elsewhere goes on, and any other page can read it.
	p.follow(onAStick(t, []byte("<p>Another page")))
	p.awaitValue("Object.values(localStorage)", "bomb")
	p.follow(onAStick(t, newSite(t)[site.SingleFile]))
	p.step("game-bomb")
	p.await("There are 18 pebbles")
	p.eval("history.back()")
	p.awaitScreen("Last One")

	p.steps("teachers sheets")
	p.tapUntil("print", `passed.printed.includes("<body")`)
	if sheet := p.eval("passed.printed"); strings.Contains(sheet, "file:") {
		t.Errorf("it printed %s", sheet)
	}
	p.steps("back single")
	if licences := p.saveText("licences"); !strings.Contains(licences, "MIT") || !strings.Contains(licences, "ebiten") {
		t.Errorf("the licences are %.500s", licences)
	}
	p.steps("back pages")
	p.awaitWords("The lesson plans are part of the game’s website")
	p.steps("back back language")
	for _, info := range lang.Supported() {
		if info.Tag != lang.Source {
			p.awaitValue(fmt.Sprintf(`lastone.catalogue(%q)?.includes("single.title")`, info.Tag), "true")
		}
	}
	p.step("language-uk")
	p.awaitWords("Відкрити код")
	p.awaitHistory()
	p.do(chromedp.Reload())
	p.awaitWords("Відкрити код")
}

func TestSingleTakesATaskRoundWithNoHost(t *testing.T) {
	t.Parallel()
	teacher, pupil := openSingle(t, ""), openSingle(t, "")
	teacher.steps("teachers set-task title=Traps make")
	code, task := teacher.copyCode("copy"), teacher.saveText("save")
	if task != code+"\n" {
		t.Errorf("it copied %q and saved %q", code, task)
	}

	pupil.step("open")
	pupil.pick("file", task)
	pupil.steps("name=Ann start stop-1")
	pupil.tryStop()
	pupil.step("hand-in")
	pupil.copyCode("copy")
	ann := pupil.saveText("save")
	pupil.steps("another name=Bob start stop-1")
	pupil.tryStop()
	pupil.steps("hand-in everyone")
	all := pupil.copyCode("copy")

	teacher.steps("back hand-ins")
	teacher.pick("files", ann)
	teacher.step("skip")
	teacher.awaitWords("Traps", "Ann")
	teacher.paste("back", all)
	teacher.awaitWords("Bob")
}

func TestSinglePassesGamesAndTurnsAsCodes(t *testing.T) {
	t.Parallel()
	p := openSingle(t, "?game=bomb&front=robot")
	home, _, _ := strings.Cut(p.eval("location.href"), "?")
	p.awaitWords("22")
	p.keys("c")
	p.awaitScreen("Open on tablets")
	game := p.copyCode("copy")
	p.follow(home)
	p.steps("open answer=" + game + " accept")
	p.awaitScreen("Replay")
	p.keys("c")
	p.awaitScreen("Share")
	p.copyCode("copy")

	p.follow(home)
	p.step("game-bomb")
	p.tapUntil("level-human", control("far")+" !== null")
	p.tap("far")
	p.steps("start name=Ann start")
	p.tapUntil("take-1", control("send")+" !== null")
	turn := p.copyCode("send")
	friend := openSingle(t, "")
	friend.steps("open answer=" + turn + " accept")
	friend.awaitWords("Ann")
}

func TestSingleSaysThatItIsCutOrDamaged(t *testing.T) {
	t.Parallel()
	p, whole := newPage(t), newSite(t)[site.SingleFile]
	damaged := bytes.Clone(whole)
	copy(damaged[bytes.Index(whole, []byte(`id="carried-game"`))+100000:], "AAAAAAAA")
	for _, content := range [][]byte{whole[:len(whole)/2], whole[:len(whole)-100], damaged} {
		p.follow(onAStick(t, content))
		p.awaitValue(`document.querySelector("[role=alert]")?.textContent`, "cut short or damaged")
	}
	p.follow(onAStick(t, whole[:bytes.Index(whole, []byte("<script>"))+1000]))
	p.awaitValue(`document.getElementById("stalled").textContent`, "cut short or damaged")
}

func TestSiteLeadsToSingle(t *testing.T) {
	t.Parallel()
	p := newPage(t)
	p.lacks(site.SingleFile) // while the host is down
	saved, files := p.downloads(), newSite(t)
	whole := slices.Concat(files[site.SingleFile], []byte("<!-- "+strings.Repeat("A host’s own addition. ", 50)+"-->"))
	files[site.SingleFile] = whole[:len(whole)/2]
	p.host.publish(t, files)
	p.asPhone().steps("? teachers single")
	p.awaitValue(offlineReady, "activated")
	if _, asked := p.host.asked.Load(site.SingleFile); asked {
		t.Error("a visit fetches the single file")
	}
	p.tapToHear("download", "could not be downloaded")
	files[site.SingleFile] = whole
	p.host.publish(t, files)
	p.tapToHear("download", "lastone.html in your downloads")
	awaitText(t, func() string { return saved(".html") }, `<div id="carried-end"`, 1)
	if saved(".html") != string(whole) {
		t.Error("the download differs")
	}
	p.host.down.Store(true)
	p.tapToHear("download", "needs a connection")

	p.follow("file://" + *p.host.folder.Load() + "/index.html")
	p.act("link", site.SingleFile, "click")
	p.awaitScreen("Last One")
	p.lacks("Content Security Policy")
	p.awaitValue(`new Promise((done) => {
		addEventListener("securitypolicyviolation", (event) => done(event.violatedDirective));
		fetch("data:,").catch(() => {});
	})`, "connect-src")
}
