//go:build !windows

package platform

import (
	"slices"
	"strings"

	"lastone/internal/lang"
)

// listSeparator is what Excel expects between cells in a locale that writes one and a half in some way. It is a
// semicolon where the comma is the decimal mark, and also in Arabic, Switzerland and Liechtenstein.
func listSeparator(locale lang.Tag, oneAndAHalf string) rune {
	parts := strings.Split(strings.ToLower(string(locale)), "-")
	swiss := slices.Contains(parts[1:], "ch") || slices.Contains(parts[1:], "li")
	if strings.Contains(oneAndAHalf, ",") || parts[0] == "ar" || swiss {
		return ';'
	}
	return ','
}
