package lang

import (
	"cmp"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"strings"
)

//go:embed catalogues/en.json
var english embed.FS

// A Form is one of CLDR's plural categories, or the note that a message has for translators.
type Form string

// The forms that English has.
const (
	One   Form = "one"
	Other Form = "other"
	Note  Form = "description"
)

// A Catalogue holds each message in its forms.
type Catalogue map[Key]map[Form]string

// ReadCatalogue joins the files of a folder, which are in the JSON format of go-i18n.
func ReadCatalogue(files fs.FS, folder string) (Catalogue, error) {
	names, err := fs.Glob(files, folder+"/*.json")
	catalogue := Catalogue{}
	for _, name := range names {
		data, readErr := fs.ReadFile(files, name)
		if failed := cmp.Or(readErr, json.Unmarshal(data, &catalogue)); failed != nil {
			err = errors.Join(err, fmt.Errorf("%s: %w", name, failed))
		}
	}
	return catalogue, err
}

// A Language says texts. It is safe for concurrent use.
type Language struct {
	Catalogue Catalogue
	Plural    func(n int) Form
}

// English returns the language that the game is written in.
func English() *Language {
	catalogue, _ := ReadCatalogue(english, "catalogues") // it is compiled in, and the tests read it
	return &Language{Catalogue: catalogue, Plural: func(n int) Form {
		if n == 1 {
			return One
		}
		return Other
	}}
}

// Say puts a text into words. A key or a slot that is missing stands as it is, for the tests to find.
func (l *Language) Say(text Text) string {
	if text.Empty() {
		return ""
	}
	t := text.message
	if t.key == "" {
		return t.raw
	}
	forms := l.Catalogue[t.key]
	pattern := cmp.Or(forms[l.Plural(t.count)], forms[Other], "{"+string(t.key)+"}")
	if len(t.values) == 0 {
		return pattern
	}
	// One pass, so that braces in a person's name stay text.
	var said strings.Builder
	for piece := range strings.SplitAfterSeq(pattern, "}") {
		for _, v := range t.values {
			if before, found := strings.CutSuffix(piece, "{"+string(v.slot)+"}"); found {
				piece = before + l.Say(v.text)
				break
			}
		}
		said.WriteString(piece)
	}
	return said.String()
}
