package lang

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

//go:embed catalogues/en.json
var source string

// A Form is one of CLDR's plural categories, or the note that a message has for translators.
type Form string

// The forms that the code names.
const (
	Zero  Form = "zero" // any language may give it, for exactly 0
	One   Form = "one"
	Other Form = "other"
	Note  Form = "description"
)

// A Catalogue holds each message in its forms. Its file is in the JSON format of go-i18n.
type Catalogue map[Key]Forms

// Forms are the ways in which one message is written.
type Forms map[Form]string

// UnmarshalJSON also reads a bare string, as translators' tools save a message that has one form.
func (f *Forms) UnmarshalJSON(data []byte) error {
	if data[0] != '"' {
		return json.Unmarshal(data, (*map[Form]string)(f))
	}
	var only string
	err := json.Unmarshal(data, &only)
	*f = Forms{Other: only}
	return err
}

// A Language says texts. It is safe for concurrent use.
type Language struct {
	Tongue
	Catalogue Catalogue
	Plural    func(n int) Form
}

// English returns the language that the game is written in.
func English() *Language {
	english := &Language{Tongue: Tongues()[0], Plural: func(n int) Form {
		if n == 1 {
			return One
		}
		return Other
	}}
	// It has no bare strings, and is read before the first picture: plain maps take half the time of Forms.
	var messages map[Key]map[Form]string
	_ = json.Unmarshal([]byte(source), &messages) // it is compiled in, and the tests read it
	english.Catalogue = make(Catalogue, len(messages))
	for key, forms := range messages {
		english.Catalogue[key] = forms
	}
	return english
}

// Parse reads a language's catalogue.
func Parse(tongue Tongue, data []byte) (*Language, error) {
	l := &Language{Tongue: tongue, Plural: pluralRule(tongue.Tag)}
	if err := json.Unmarshal(data, &l.Catalogue); err != nil {
		return nil, fmt.Errorf("the catalogue %s: %w", tongue.Tag, err)
	}
	return l, nil
}

// Say puts a text into plain words. A key or a slot that is missing stands as it is, for the tests to find.
func (l *Language) Say(text Text) string { return l.fill(text, l.Say) }

func (l *Language) fill(text Text, say func(Text) string) string {
	if text.Empty() {
		return ""
	}
	t := text.message
	if t.key == "" {
		return t.raw
	}
	pattern := l.pattern(t)
	if len(t.values) == 0 {
		return pattern
	}
	// One pass, so that braces in a person's name stay text.
	var said strings.Builder
	for piece := range strings.SplitAfterSeq(pattern, "}") {
		for _, v := range t.values {
			if before, found := strings.CutSuffix(piece, "{"+string(v.slot)+"}"); found {
				piece = before + say(v.text)
				break
			}
		}
		said.WriteString(piece)
	}
	return said.String()
}

// toReader ends the key of a sentence's twin, which is used when its name is the reader's: "you" is no name to fill in.
const toReader Key = ".you"

func (l *Language) pattern(t *message) string {
	forms := l.Catalogue[t.key]
	if slices.ContainsFunc(t.values, value.isReader) && l.Catalogue[t.key+toReader] != nil {
		forms = l.Catalogue[t.key+toReader]
	}
	var counted string
	if t.count == 0 {
		counted = forms[Zero]
	}
	if counted == "" && len(forms) > 1 {
		counted = forms[l.Plural(t.count)]
	}
	if pattern := cmp.Or(counted, forms[Other]); pattern != "" {
		return pattern
	}
	return "{" + string(t.key) + "}"
}
