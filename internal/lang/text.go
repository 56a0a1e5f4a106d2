// Package lang holds every word that a player reads, and puts messages into a language.
//
// A Text names a message and its values, and is in no language yet. So one line of talk can be
// drawn in the player's language and printed by -echo in English.
package lang

import (
	"slices"
	"strconv"
)

// Key names a message in the catalogue.
type Key string

// Slot names a value in a message, where it stands in braces.
type Slot string

// countSlot is the value that chooses the plural form.
const countSlot Slot = "n"

// A Text is a message with its values. The zero value says nothing.
type Text struct {
	key    Key
	raw    string
	count  int
	values []value
	echoed *Text
}

type value struct {
	slot Slot
	text Text
}

// T is the message with a key.
func T(key Key) Text { return Text{key: key} }

// Raw is text that no language changes: a person's name, a key's cap, a code or a sum.
func Raw(text string) Text { return Text{raw: text} }

// Number is a whole number.
func Number(n int) Text { return Raw(strconv.Itoa(n)) }

// Empty reports whether the text says nothing.
func (t Text) Empty() bool { return t.key == "" && t.raw == "" }

// Or returns other if t is empty.
func (t Text) Or(other Text) Text {
	if t.Empty() {
		return other
	}
	return t
}

// With fills a slot.
func (t Text) With(slot Slot, text Text) Text {
	t.values = append(slices.Clip(t.values), value{slot, text})
	return t
}

// Int fills a slot with a number.
func (t Text) Int(slot Slot, n int) Text { return t.With(slot, Number(n)) }

// Raw fills a slot with text that no language changes.
func (t Text) Raw(slot Slot, text string) Text { return t.With(slot, Raw(text)) }

// N fills the slot n, which also chooses the plural form.
func (t Text) N(n int) Text {
	t.count = n
	return t.Int(countSlot, n)
}

// Echoing has -echo print another text in this one's place: the line that was released, since programs read it.
func (t Text) Echoing(released Text) Text {
	t.echoed = &released
	return t
}

// Echoed is what -echo prints for the text.
func (t Text) Echoed() Text {
	if t.echoed != nil {
		return *t.echoed
	}
	return t
}
