//go:build linux

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"lastone/internal/classroom"
	"lastone/internal/codes"
	"lastone/internal/dev/must"
)

// downloads has the browser save into a folder, and returns a reader of its files of some type.
func (p *page) downloads() func(extension string) string {
	folder := p.t.TempDir()
	must.Get(chromedp.Call(p.tab, browser.SetDownloadBehavior,
		browser.SetDownloadBehaviorParams{
			Behavior: "allow", DownloadPath: folder, BrowserContextID: chromedp.FromContext(p.tab).BrowserContextID,
		}))(p.t)
	return func(extension string) (texts string) {
		for _, path := range must.Get(filepath.Glob(filepath.Join(folder, "*"+extension)))(p.t) {
			texts += string(must.Get(os.ReadFile(path))(p.t))
		}
		return texts
	}
}

func TestBrowserExportsATableForTheDevicesSpreadsheet(t *testing.T) {
	t.Parallel()
	p := newPage(t).beforeLoad(`const address = URL.createObjectURL;
		URL.createObjectURL = (blob) => (window.fileType = blob.type, address(blob))`)
	p.open(codes.HandInKey + classroom.HandIn{Name: "Zoë"}.Code())
	p.tap("skip")
	for locale, separator := range map[string]string{"de-DE": ";", "es-ES": ";", "es-MX": ",", "en-GB": ","} {
		saved := p.downloads()
		p.eval(fmt.Sprintf(`Object.defineProperty(navigator, "language", { value: %q, configurable: true })`, locale))
		p.tap("export")
		table := func() string { return saved(".csv") }
		awaitText(t, table, separator+"Zoë"+separator, 1)
		if !strings.HasPrefix(table(), "\ufeffTask"+separator) {
			t.Errorf("%s gave %q", locale, table())
		}
	}
	p.awaitValue("fileType", "text/csv")
	p.await(".csv in your downloads")
}

// sandbox opens a page that is all one frame of the game. Its script is the frame's, for a test to look at.
func (p *page) sandbox(leave, script string) *page {
	files := newSite(p.t)
	files["school.html"] = fmt.Appendf(nil, `<!doctype html><link rel=icon href="data:,"><body style="margin: 0">`+
		`<iframe src="./" sandbox="allow-scripts allow-same-origin %s" width=320 height=480></iframe>`, leave)
	p.host.publish(p.t, files)
	p.beforeLoad(script).open("school.html")
	p.awaitValue(framed+`.querySelector("#controls h1").textContent`, "Last One")
	return p
}

const (
	framed    = "frames[0].document"
	saveAFile = `frames[0].lastone.saveFile("a.txt", new TextEncoder().encode("Zoë won"), "saved")`
	offered   = framed + `.getElementById("offer").innerText + ` + framed + `.querySelector("textarea").value`
)

func TestBrowserOffersTheTextWhereASandboxRefusesAFile(t *testing.T) {
	t.Parallel()
	p := newPage(t)
	saved := p.downloads()
	p.sandbox("", `addEventListener("copy", (event) => top.copied = event.clipboardData.getData("text/plain"))`)
	p.eval(saveAFile)
	p.awaitValue(offered, "This page does not allow downloads. Copy the text, and save it yourself as a.txt.")
	p.keys("Return")
	p.awaitValue("copied", "Zoë won")
	p.awaitValue(offered, "Copied.")
	p.keys("Tab", "space")
	p.awaitValue(framed+`.getElementById("offer")`, "null")
	if said := p.eval(framed + `.getElementById("log").textContent`); strings.Contains(said, "a.txt") || saved("") != "" {
		t.Errorf("it said %q and saved %q", said, saved(""))
	}
}

func TestBrowserSavesASheetWhereASandboxRefusesToPrint(t *testing.T) {
	t.Parallel()
	p := newPage(t)
	p.lacks("allow-modals")
	saved := p.downloads()
	p.sandbox("allow-downloads", "").eval(`frames[0].lastone.printPage("a.html", "<p>A board")`)
	awaitText(t, func() string { return saved(".html") }, "<p>A board", 1)
	p.awaitValue(framed+`.getElementById("log").textContent`, "This page cannot print. Open a.html")
	p.awaitValue(framed+`.getElementById("paper")`, "null")
}

func TestBrowserBothSavesAndOffersInAFrameThatItCannotSee(t *testing.T) {
	t.Parallel()
	p := newPage(t)
	saved := p.downloads()
	p.sandbox("allow-downloads", `Object.defineProperty(window, "frameElement", { value: null })`).eval(saveAFile)
	awaitText(t, func() string { return saved(".txt") }, "Zoë won", 1)
	p.awaitValue(offered, "If it is not there, copy the text")
	p.awaitValue(offered, "Zoë won")
	p.keys("Escape")
	p.awaitValue(framed+`.getElementById("offer")`, "null")
}
