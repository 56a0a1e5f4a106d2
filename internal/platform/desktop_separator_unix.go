//go:build !js && !windows

package platform

import (
	"github.com/jeandeaual/go-locale"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"lastone/internal/lang"
)

// ListSeparator implements Host.
func (*Desktop) ListSeparator() rune {
	name, _ := locale.GetLocale() // a system that names none gets commas
	return separatorIn(lang.Tag(name))
}

func separatorIn(locale lang.Tag) rune {
	return listSeparator(locale, message.NewPrinter(language.Make(string(locale))).Sprint(1.5))
}
