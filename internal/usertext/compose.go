//go:build !js

package usertext

import "golang.org/x/text/unicode/norm"

// composed joins letters and their accents, so that names which look alike are alike.
func composed(text string) string { return norm.NFC.String(text) }

// decomposed parts letters from their accents, and gives ligatures and wide letters their plain forms.
func decomposed(text string) string { return norm.NFKD.String(text) }
