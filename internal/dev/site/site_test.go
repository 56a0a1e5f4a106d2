package site

import (
	"bytes"
	"encoding/json"
	"html"
	"maps"
	"slices"
	"strings"
	"testing"

	"lastone/internal/lang"
)

func TestThePageIsFilledFromTheCatalogue(t *testing.T) {
	built, err := New(Game{Packed: []byte("game")})
	if err != nil {
		t.Fatal(err)
	}
	var manifest struct{ Name string }
	if err := json.Unmarshal(built["manifest.webmanifest"], &manifest); err != nil || manifest.Name != "Last One" {
		t.Errorf("the manifest names %q: %v", manifest.Name, err)
	}
	sources, err := readSources()
	if err != nil {
		t.Fatal(err)
	}
	whole := html.UnescapeString(string(bytes.Join(slices.Collect(maps.Values(built)), nil)))
	for key, forms := range lang.English().Catalogue {
		area, _, _ := strings.Cut(string(key), ".")
		if area != "page" && area != "host" {
			continue
		}
		english := forms[lang.Other]
		if area == "page" && !strings.Contains(whole, english) {
			t.Errorf("the site lacks %s", key)
		}
		for name, source := range sources {
			if strings.Contains(source, english) {
				t.Errorf("%s spells out %s", name, key)
			}
		}
	}
}
