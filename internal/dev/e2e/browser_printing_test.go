//go:build linux

package e2e

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"

	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"lastone/engine"
	"lastone/internal/dev/must"
	"lastone/internal/lang"
	"lastone/internal/sheets"
)

const paperLeft = `Boolean(document.getElementById("paper")) + " " + document.title.includes("Board")`

// ink is the lettering, with its places, that a printer is given for the top page, which is all that a phone prints.
func (p *page) ink() (lettering string) {
	pdf := must.Get(chromedp.Call(p.tab, cdppage.PrintToPDF, cdppage.PrintToPDFParams{}))(p.t)
	for _, stream := range bytes.Split(pdf.Data, []byte("FlateDecode"))[1:] {
		_, packed, _ := bytes.Cut(stream, []byte("stream\n"))
		content := must.Get(io.ReadAll(must.Get(zlib.NewReader(bytes.NewReader(packed)))(p.t)))(p.t)
		lettering += strings.Join(regexp.MustCompile(`(?m)^.* T[jJmd]$`).FindAllString(string(content), -1), "\n")
	}
	return fmt.Sprint(bytes.Count(pdf.Data, []byte("/Type /Page\n")), " pages\n", lettering)
}

func TestBrowserPrintsItsTopPageAsTheSheetAlone(t *testing.T) {
	t.Parallel()
	p := newPage(t).asPhone().beforeLoad(`window.print = () => {}`) // the test takes the dialog's part
	printed := map[string]string{}
	p.open("").awaitScreen("Last One")
	for _, tag := range []lang.Tag{"en", "ar"} {
		info, _ := lang.Match(tag)
		for _, kind := range sheets.Kinds() {
			html := sheets.Sheet(kind, engine.DefaultRules(engine.Coins), must.Get(lang.Load(info))(t))
			p.eval(fmt.Sprintf(`lastone.printPage("sheet.html", %q)`, html))
			p.ink() // a phone prints again for each choice of paper
			printed[html] = p.ink()
		}
	}
	awaitText(t, func() string {
		p.keys("Tab")
		return p.eval(paperLeft)
	}, "false false", 1)
	afterwards := p.ink()
	for html, got := range printed {
		p.do(chromedp.Navigate("data:text/html;base64," + base64.StdEncoding.EncodeToString([]byte(html))))
		if want := p.ink(); got != want || afterwards == want || !strings.Contains(want, "Tj") {
			t.Errorf("%.200s\nis printed in %d bytes, and later %d; alone it takes %d", html, len(got), len(afterwards), len(want))
		}
	}
}

func TestBrowserPrintsASheetAndReachesTheTeachersPages(t *testing.T) {
	t.Parallel()
	p := newPage(t).open("")
	p.awaitValue(offlineReady, "activated")
	p.keys("T")
	p.press("Sheets to print")
	p.eval(`addEventListener("beforeprint", () => window.printed = document.title + " " +
		getComputedStyle(document.getElementById("paper").shadowRoot.querySelector("i")).borderRadius)`)
	p.press("Print")
	p.awaitValue("window.printed", "21 Coins: Board 50%")
	p.awaitValue(`document.activeElement.parentElement.id`, "controls") // so that keys still work
	p.press("Back")
	p.awaitScreen("For teachers")
	p.awaitValue(paperLeft, "false false")

	p.open("teach/").awaitValue(`document.querySelector("h1").textContent`, "Teaching with Last One")
}
