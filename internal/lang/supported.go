package lang

import (
	"slices"
	"strings"
)

// A Tag names a language, as in BCP 47.
type Tag string

// Source is the language that the game is written in.
const Source Tag = "en"

// Info is what is known of a language without its catalogue.
type Info struct {
	Tag         Tag
	Name        string // its own name for itself
	RightToLeft bool
	Font        string // a free one that has its letters, if the Go fonts do not

	counting Tag // whose plural rule it follows, if not its own
}

// Supported lists the game's languages. Each has a file in catalogues.
func Supported() []Info {
	return []Info{
		{Tag: Source, Name: "English"},
		{Tag: "es", Name: "Español"},
		{Tag: "fr", Name: "Français"},
		{Tag: "de", Name: "Deutsch"},
		// CLDR's rule for Brazil gives "0 estrela". Its rule for Portugal gives the "0 estrelas" that both countries say.
		{Tag: "pt", Name: "Português", counting: "pt-PT"},
		{Tag: "uk", Name: "Українська"},
		{Tag: "ar", Name: "العربية", RightToLeft: true, Font: "Noto Sans Arabic"},
		{Tag: "zh", Name: "简体中文", Font: "Noto Sans CJK"},
	}
}

// Match finds the first of some locales that the game speaks. It reads "pt-BR" and "pt_BR.UTF-8" as "pt".
// web/language.js does the same for the loading page.
func Match(locales ...Tag) (info Info, ok bool) {
	supported := Supported()
	for _, locale := range locales {
		tag := strings.ToLower(strings.TrimSpace(string(locale)))
		if end := strings.IndexAny(tag, "-_.@"); end >= 0 {
			tag = tag[:end]
		}
		if i := slices.IndexFunc(supported, func(t Info) bool { return t.Tag == Tag(tag) }); i >= 0 {
			return supported[i], true
		}
	}
	return supported[0], false
}

// Title names the language in the reader's, for where its own letters cannot be shown.
func (t Info) Title() Text { return T("language.name-" + Key(t.Tag)) }
