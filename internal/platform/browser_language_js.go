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

// ListSeparator implements Host. A page cannot see the system's region, so it goes by the browser's first locale.
func (b *Browser) ListSeparator() rune {
	locale := js.Global().Get("navigator").Get("language")
	return listSeparator(lang.Tag(locale.String()), b.page.Call("localNumber", 1.5).String())
}

// Language implements Host.
func (b *Browser) Language(info lang.Info) (*lang.Language, error) {
	switch text := b.page.Call("catalogue", string(info.Tag)); {
	case text.IsUndefined():
		return nil, nil
	case text.IsNull():
		return nil, errors.New("the catalogue could not be fetched")
	default:
		return lang.Parse(info, text.String())
	}
}

// UseLanguage implements Host.
func (b *Browser) UseLanguage(words *lang.Language, lasting bool) {
	b.page.Call("adopt", string(words.Tag), lasting)
	b.page.Call("adoptSavingWords", savingWords(words))
	b.stale = true // another language may have another voice, or none
}

// ReadAloud implements Host.
func (b *Browser) ReadAloud(text string) { b.page.Call("readAloud", text) }
