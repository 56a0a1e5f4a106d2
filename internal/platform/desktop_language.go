//go:build !js

package platform

import (
	"github.com/hajimehoshi/ebiten/v2"

	"lastone/internal/lang"
)

// Locales implements Host.
func (*Desktop) Locales() []lang.Tag { return SystemLocales() }

// SystemLocales lists the user's languages, best first. It needs no window.
func SystemLocales() (tags []lang.Tag) {
	locales, _ := localeNames() // a system that names none gets English
	for _, name := range locales {
		tags = append(tags, lang.Tag(name))
	}
	return tags
}

// Language implements Host.
func (*Desktop) Language(info lang.Info) (*lang.Language, error) { return lang.Load(info) }

// UseLanguage implements Host.
func (*Desktop) UseLanguage(words *lang.Language, _ bool) {
	ebiten.SetWindowTitle(words.Say(lang.T("host.window-title")))
}

// ReadAloud implements Host. A window has no voice.
func (*Desktop) ReadAloud(string) {}
