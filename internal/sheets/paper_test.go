//go:build !js

package sheets

import (
	"encoding/base64"
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"lastone/internal/dev/chromium"
	"lastone/internal/dev/prerequisite"
	"lastone/internal/lang"
)

func TestMain(m *testing.M) {
	flag.String("pdfs", "", "a `folder` in which to save the sheets of every twist, and not only try the fullest")
	m.Run()
}

func TestEachSideFitsOnePageOfA4AndOfLetter(t *testing.T) {
	prerequisite.Programs(t, chromium.Program())
	tab, stop := chromium.Start(t.Context())
	defer stop()
	folder := flag.Lookup("pdfs").Value.String()
	render := func(name, html string, want int) {
		address := "data:text/html;base64," + base64.StdEncoding.EncodeToString([]byte(html))
		if err := chromedp.Do(tab, chromedp.Navigate(address)); err != nil {
			t.Fatal(err)
		}
		for paper, inches := range map[string][2]float64{"a4": {8.27, 11.69}, "letter": {8.5, 11}} {
			pdf, err := chromedp.Call(tab, cdppage.PrintToPDF,
				cdppage.PrintToPDFParams{PaperWidth: inches[0], PaperHeight: inches[1]})
			if err != nil {
				t.Fatal(err)
			}
			if pages := len(regexp.MustCompile(`/Type /Page\b`).FindAll(pdf.Data, -1)); pages != want {
				t.Errorf("%s takes %d pages of %s, want %d", name, pages, paper, want)
			}
			if folder != "" {
				if err := os.WriteFile(filepath.Join(folder, name+"-"+paper+".pdf"), pdf.Data, 0o644); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
	render("report", ReportPage(classReport(t), lang.English()), 2)
	for _, info := range lang.Supported() {
		words, err := lang.Load(info)
		if err != nil {
			t.Fatal(err)
		}
		render(string(info.Tag)+"-tournament", TournamentPage(make([]string, 13), 4, words), 1)
	}
	render("tournament-small", TournamentPage([]string{"Badger", "Gecko", "Heron", "Lynx"}, 3, lang.English()), 1)
	render("tournament-class", TournamentPage(slices.Repeat([]string{"Alexandra"}, 29), 4, lang.English()), 2)
	render("tournament-most", TournamentPage(slices.Repeat([]string{"Alexandra"}, 60), 4, lang.English()), 3)
	render("progress", ProgressPage(classProgress(t, 30, lang.English()), lang.English()), 3)
	render("progress-short", ProgressPage(classProgress(t, mostTitledTasks, lang.English()), lang.English()), 1)
	for name, rules := range everyRules() {
		if folder == "" && !slices.Contains([]string{"most", "most-two", "most-four", "dice-six"}, name) {
			continue
		}
		for _, kind := range Kinds() {
			html := Sheet(kind, rules, lang.English())
			want := strings.Count(html, "<section>")
			if name == "long" && kind == Table { // 60 rows with a column for each take before run on
				want *= 2
			}
			render(name+"-"+string(kind), html, want)
		}
	}
	for _, info := range lang.Supported()[1:] {
		words, err := lang.Load(info)
		if err != nil {
			t.Fatal(err)
		}
		render(string(info.Tag)+"-report", ReportPage(classReport(t), words), 2)
		render(string(info.Tag)+"-progress", ProgressPage(classProgress(t, 30, words), words), 3)
		for _, name := range []string{"most-four", "dice-six"} {
			for _, kind := range Kinds() {
				html := Sheet(kind, everyRules()[name], words)
				render(string(info.Tag)+"-"+name+"-"+string(kind), html, strings.Count(html, "<section>"))
			}
		}
	}
}
