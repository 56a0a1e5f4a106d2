package lang

import (
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"lastone/engine"
)

func TestSay(t *testing.T) {
	words := English()
	names := Each([]string{"Ann", "{b}", "Cy"}, Raw)
	for _, c := range []struct {
		text Text
		want string
	}{
		{T("coins.count").N(1), "1 coin remaining"},
		{T("coins.count").N(0), "0 coins remaining"},
		{List(names...), "Ann, {b} and Cy"},
		{Choices(names[:2]...), "Ann or {b}"},
		{Phrases(names[0], Text{}), "Ann"},
		{Series(Percent(0), Percent(0.001), Percent(0.999), Percent(1)), "0%, <1%, >99%, 100%"},
		{Decimal(9.365, 1), "9.4"},
		{Date(time.Date(2026, 7, 1, 9, 5, 0, 0, time.UTC)), "1 Jul 2026, 09:05"},
		{T("no.such"), "{no.such}"},
	} {
		if got := words.Say(c.text); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestFillingOneSlotLeavesOtherCopiesAlone(t *testing.T) {
	shared := T("format.date").Int("day", 1).Int("year", 2).Raw("month", "M")
	first, _ := shared.Raw("time", "first"), shared.Raw("time", "second")
	if got := English().Say(first); got != "1 M 2, first" {
		t.Errorf("got %q", got)
	}
}

// source joins the program's Go files, without its tests.
func source(t *testing.T) string {
	var all strings.Builder
	project := os.DirFS("../..")
	err := fs.WalkDir(project, ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && (entry.Name() == "node_modules" || entry.Name() == ".git") && entry.IsDir() {
			return fs.SkipDir
		}
		if err == nil && strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") {
			var data []byte
			data, err = fs.ReadFile(project, path)
			all.Write(data)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all.String()
}

func TestTheCatalogueHasWhatIsUsedAndNoMore(t *testing.T) {
	catalogue, err := ReadCatalogue(english, "catalogues")
	if err != nil {
		t.Fatal(err)
	}
	code := source(t)
	for _, use := range regexp.MustCompile(`\bT\("([^"]+)"\)`).FindAllStringSubmatch(code, -1) {
		if catalogue[Key(use[1])] == nil {
			t.Errorf("%s is missing", use[1])
		}
	}
	// A key may also be made of a prefix and one of the engine's words, which the tour of screens checks.
	prefixes := regexp.MustCompile(`"([a-z]+\.[a-z.-]*)" ?\+ ?(lang\.)?Key\(`).FindAllStringSubmatch(code, -1)
	var choices []string
	for _, game := range engine.Games() {
		for _, p := range game.Parameters() {
			for _, choice := range p.Choices {
				choices = append(choices, p.Word+"."+choice)
			}
		}
	}
	for key, forms := range catalogue {
		made := slices.ContainsFunc(prefixes, func(p []string) bool { return strings.HasPrefix(string(key), p[1]) })
		if !made && !slices.Contains(choices, string(key)) && !strings.Contains(code, `"`+string(key)+`"`) {
			t.Errorf("%s is not used", key)
		}
		if forms[Other] == "" {
			t.Errorf("%s lacks its plain form", key)
		}
	}
}
