//go:build !js

package usertext

import "golang.org/x/text/unicode/norm"

// composed joins letters and their accents, so that names which look alike are alike.
func composed(text string) string { return norm.NFC.String(text) }
