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
//
// It is one pointer because screens pass thousands about, and in WebAssembly each copy of a wider value is code to
// download.
type Text struct{ message *message }

// A message never changes once a Text holds it.
type message struct {
	key    Key
	raw    string
	count  int
	values []value
}

type value struct {
	slot Slot
	text Text
}

// Reader is what stands for the name of someone who plays alone.
func Reader() Text { return T(readerKey) }

const readerKey Key = "seat.you"

func (v value) isReader() bool { return v.text.message != nil && v.text.message.key == readerKey }

// T is the message with a key.
func T(key Key) Text { return Text{&message{key: key}} }

// Raw is text that no language changes: a person's name, a key's cap, a code or a sum.
func Raw(text string) Text {
	if text == "" {
		return Text{}
	}
	return Text{&message{raw: text}}
}

// Number is a whole number.
func Number(n int) Text { return Raw(strconv.Itoa(n)) }

// Empty reports whether the text says nothing.
func (t Text) Empty() bool { return t.message == nil || t.message.key == "" && t.message.raw == "" }

// Or returns other if t is empty.
func (t Text) Or(other Text) Text {
	if t.Empty() {
		return other
	}
	return t
}

// With fills a slot.
func (t Text) With(slot Slot, text Text) Text {
	m := t.copied()
	m.values = append(slices.Clip(m.values), value{slot, text})
	return Text{m}
}

func (t Text) copied() *message {
	if t.message == nil {
		return &message{}
	}
	return new(*t.message)
}

// Int fills a slot with a number.
func (t Text) Int(slot Slot, n int) Text { return t.With(slot, Number(n)) }

// Raw fills a slot with text that no language changes.
func (t Text) Raw(slot Slot, text string) Text { return t.With(slot, Raw(text)) }

// N fills the slot n, which also chooses the plural form.
func (t Text) N(n int) Text {
	counted := t.Int(countSlot, n)
	counted.message.count = n
	return counted
}

// Die names a die by its faces, such as d6.
func Die(faces int) Text { return T("dice.name").N(faces) }
