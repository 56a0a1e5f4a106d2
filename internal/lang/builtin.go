//go:build !js

package lang

import (
	"embed"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// A browser fetches the one that it needs instead.
//
//go:embed catalogues
var catalogues embed.FS

func file(tag Tag) ([]byte, error) { return catalogues.ReadFile("catalogues/" + string(tag) + ".json") }

// Load returns one of the game's languages.
func Load(info Info) (*Language, error) {
	data, err := file(info.Tag)
	if err != nil {
		return nil, err
	}
	return Parse(info, string(data))
}

func pluralRule(tag Tag) func(n int) Form {
	parsed := language.Make(string(tag))
	forms := [...]Form{
		plural.Other: Other, plural.Zero: Zero, plural.One: One, plural.Two: Two, plural.Few: Few, plural.Many: Many,
	}
	return func(n int) Form { return forms[plural.Cardinal.MatchPlural(parsed, max(n, -n), 0, 0, 0, 0)] }
}
