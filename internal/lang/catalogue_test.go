//go:build !js

package lang

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lastone/engine"
)

// programText joins the program's Go files, without its tests.
func programText(t *testing.T) string {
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

func load(t *testing.T, tag Tag) *Language {
	t.Helper()
	info, _ := Match(tag)
	words, err := Load(info)
	if err != nil {
		t.Fatal(err)
	}
	return words
}

func TestEnglishHasWhatIsUsedAndNoMore(t *testing.T) {
	catalogue, code := load(t, Source).Catalogue, programText(t)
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
	for key := range catalogue {
		word := strings.TrimSuffix(string(key), string(toReader))
		made := slices.ContainsFunc(prefixes, func(p []string) bool { return strings.HasPrefix(word, p[1]) })
		if !made && !slices.Contains(choices, word) && !strings.Contains(code, `"`+string(key)+`"`) &&
			!strings.Contains(code, `"`+word+`"`) {
			t.Errorf("%s is not used", key)
		}
	}
}

// savedForms are the plural forms that Weblate's library, translate-toolkit, writes for each language. It fills them
// by position, so a message with one form more or fewer is saved with its words under the wrong forms. They are CLDR's,
// less Ukrainian's "other", which is only for fractions.
func savedForms() map[Tag][]Form {
	return map[Tag][]Form{
		"en": {One, Other}, "de": {One, Other}, "zh": {Other},
		"es": {One, Many, Other}, "fr": {One, Many, Other}, "pt": {One, Many, Other},
		"uk": {One, Few, Many}, "ar": {Zero, One, Two, Few, Many, Other},
	}
}

func TestEveryWholeNumberHasASavedForm(t *testing.T) {
	for _, info := range Supported() {
		words, saved := load(t, info.Tag), savedForms()[info.Tag]
		for n := range 1001 {
			if !slices.Contains(saved, words.Plural(n)) {
				t.Fatalf("%s takes the form %s for %d, and has only %v", info.Tag, words.Plural(n), n, saved)
			}
		}
	}
}

// faults compares a language with English.
func faults(words, english *Language) (found []string) {
	slot := regexp.MustCompile(`\{[^}]*\}`)
	slots := func(pattern string) []string {
		return slices.Compact(slices.Sorted(slices.Values(slot.FindAllString(pattern, -1))))
	}
	counts := map[Form][]int{}
	for n := range 1001 {
		counts[words.Plural(n)] = append(counts[words.Plural(n)], n)
	}
	for key, source := range english.Catalogue {
		forms := maps.Clone(words.Catalogue[key])
		delete(forms, Note)
		if len(forms) == 0 {
			found = append(found, string(key)+" is missing")
			continue
		}
		shape := []Form{Other}
		if source[One] != "" {
			shape = savedForms()[words.Tag]
		}
		for _, form := range shape {
			if forms[form] == "" {
				found = append(found, string(key)+" lacks the form "+string(form))
			}
		}
		for form, pattern := range forms {
			want, got := slots(source[Other]), slots(pattern)
			// A form for a single number may spell it out.
			if len(counts[form]) == 1 && !slices.Contains(got, "{n}") {
				want = slices.DeleteFunc(want, func(slot string) bool { return slot == "{n}" })
			}
			if !slices.Contains(shape, form) {
				found = append(found, string(key)+" has the extra form "+string(form))
			} else if !slices.Equal(got, want) {
				found = append(found, string(key)+" has other slots in the form "+string(form))
			}
		}
	}
	for key := range words.Catalogue {
		if english.Catalogue[key] == nil {
			found = append(found, string(key)+" is not used")
		}
	}
	slices.Sort(found)
	return found
}

func TestEveryCatalogueIsWhole(t *testing.T) {
	english := load(t, Source)
	for _, info := range Supported() {
		for _, fault := range faults(load(t, info.Tag), english) {
			t.Errorf("%s: %s", info.Tag, fault)
		}
		if english.Catalogue[info.Title().message.key] == nil {
			t.Errorf("%s has no name in the other languages", info.Tag)
		}
	}
	if files, _ := catalogues.ReadDir("catalogues"); len(files) != len(Supported()) {
		t.Errorf("there are %d catalogues for %d languages", len(files), len(Supported()))
	}
}

func TestFaultsInACatalogueAreFound(t *testing.T) {
	words := load(t, "uk")
	delete(words.Catalogue, "action.back")
	delete(words.Catalogue["coins.left"], "few")
	words.Catalogue["coins.count"][Zero] = "{n}"
	words.Catalogue["action.close"][One] = "?" // which is no plural in English
	words.Catalogue["coins.goal"][Other] = "{most}"
	words.Catalogue["bomb.left"][One] = "один" // which is also the form for 21
	words.Catalogue["action.gone"] = map[Form]string{Other: "?"}
	want := []string{
		"action.back is missing", "action.close has the extra form one", "action.gone is not used",
		"bomb.left has other slots in the form one", "coins.count has the extra form zero",
		"coins.goal has other slots in the form other", "coins.left lacks the form few",
	}
	if got := faults(words, English()); !slices.Equal(got, want) {
		t.Errorf("found %q", got)
	}
}

// A second message of one key would silently take the place of the first.
func TestNoKeyIsRepeated(t *testing.T) {
	for _, info := range Supported() {
		data, _ := file(info.Tag)
		decoder, written := json.NewDecoder(bytes.NewReader(data)), 0
		for _, err := decoder.Token(); err == nil && decoder.More(); written++ {
			_, _ = decoder.Token()
			err = decoder.Decode(&Forms{})
		}
		if read := len(load(t, info.Tag).Catalogue); written != read {
			t.Errorf("%s has %d messages under %d keys", info.Tag, written, read)
		}
	}
}
