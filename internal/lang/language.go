package lang

import (
	"cmp"
	_ "embed"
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
	Zero  Form = "zero"
	One   Form = "one"
	Two   Form = "two"
	Few   Form = "few"
	Many  Form = "many"
	Other Form = "other"
	Note  Form = "description"
)

// A Catalogue holds each message in its forms. Its file is in the JSON format of go-i18n.
type Catalogue map[Key]Forms

// Forms are the ways in which one message is written.
type Forms map[Form]string

// A Language says texts. It is safe for concurrent use.
type Language struct {
	Info
	Catalogue Catalogue // in a browser, only the messages that have been asked for
	Plural    func(n int) Form

	unread func(Key) Forms // finds the others, if there are any
	names  nameOrder
}

// English returns the language that the game is written in.
func English() *Language {
	english := &Language{Info: Supported()[0], Plural: func(n int) Form {
		if n == 1 {
			return One
		}
		return Other
	}}
	english.readSource(source)
	return english
}

// Parse reads a language's catalogue.
func Parse(info Info, text string) (*Language, error) {
	l := &Language{Info: info, Plural: pluralRule(cmp.Or(info.counting, info.Tag))}
	if err := l.read(text); err != nil {
		return nil, fmt.Errorf("the catalogue %s: %w", info.Tag, err)
	}
	return l, nil
}

// Has reports whether there is a message with a key.
func (l *Language) Has(key Key) bool { return l.forms(key) != nil }

func (l *Language) forms(key Key) Forms {
	forms, known := l.Catalogue[key]
	if !known && l.unread != nil {
		forms = l.unread(key)
		l.Catalogue[key] = forms
	}
	return forms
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
				value := say(v.text)
				piece = l.before(before, value) + value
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
	forms := l.forms(t.key)
	if slices.ContainsFunc(t.values, value.isReader) && l.Has(t.key+toReader) {
		forms = l.forms(t.key + toReader)
	}
	var counted string
	if len(forms) > 1 {
		counted = forms[l.Plural(t.count)]
	}
	if pattern := cmp.Or(counted, forms[Other]); pattern != "" {
		return pattern
	}
	return "{" + string(t.key) + "}"
}
