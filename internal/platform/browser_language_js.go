package platform

import (
	"errors"
	"syscall/js"

	"lastone/internal/lang"
)

// Locales implements Host.
func (*Browser) Locales() (tags []lang.Tag) {
	locales := js.Global().Get("navigator").Get("languages")
	for i := range locales.Length() {
		tags = append(tags, lang.Tag(locales.Index(i).String()))
	}
	return tags
}

// Language implements Host.
func (b *Browser) Language(tongue lang.Tongue) (*lang.Language, error) {
	switch text := b.page.Call("catalogue", string(tongue.Tag)); {
	case text.IsUndefined():
		return nil, nil
	case text.IsNull():
		return nil, errors.New("the catalogue could not be fetched")
	default:
		return lang.Parse(tongue, text.String())
	}
}

// Adopt implements Host.
func (b *Browser) Adopt(words *lang.Language, lasting bool) {
	b.page.Call("adopt", string(words.Tag), lasting)
	b.stale = true // another language may have another voice, or none
}

// ReadAloud implements Host.
func (b *Browser) ReadAloud(text string) { b.page.Call("readAloud", text) }
