//go:build !js

package lang

import (
	"regexp"
	"strings"
	"testing"
)

func TestSpanishConjunctionsSuitTheNextSound(t *testing.T) {
	words := load(t, "es")
	for _, want := range []string{
		"Ana e Iván", "Ana e Íñigo", "Ana e Hilda", "padre e hijo", "Ana e «Isa»", "agua y hielo", "diptongo y hiato",
		"Ana y Yolanda", "Iván y Ana", "Ana y Óscar", "7 y 8",
		"7 u 8", "79 u 80", "7 u 800", "10 u 11", "10 u 11,5", "10 u 11000", "10 o 110", "10 o 1100", "17 o 18", "8 o 9",
		"2 o 1", "Ana u Óscar", "Ana u Olga", "minutos u horas", "Ana o Hugo", "Ana o Iván",
	} {
		parts, joined := strings.Fields(want), Choices
		if parts[1] == "y" || parts[1] == "e" {
			joined = List
		}
		if got := words.Say(joined(Raw(parts[0]), Raw(parts[2]))); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestOnlyTheCataloguesOwnSpanishConjunctionsChange(t *testing.T) {
	words := load(t, "es")
	words.Catalogue["test"] = Forms{Other: "Hoy {a}, y {b}"}
	for want, text := range map[string]Text{
		"Hoy Inés, e Isa":       T("test").Raw("a", "Inés").Raw("b", "Isa"),
		"Ana y Iris y Luz":      List(Raw("Ana y Iris"), Raw("Luz")),
		"4, 6 u 8":              Choices(Number(4), Number(6), Number(8)),
		"20\u00a0% u 80\u00a0%": Choices(Percent(0.2), Percent(0.8)),
	} {
		if got := words.Written(text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	words.Tag = "pt"
	if got := words.Say(Choices(Number(7), Number(8))); got != "7 o 8" {
		t.Errorf("another language says %q", got)
	}
}

func TestAPercentSignIsSpacedAsItsLanguageSpacesIt(t *testing.T) {
	afterFigure := regexp.MustCompile(`[}0-9](\pZ?)%`)
	for tag, space := range map[Tag]string{
		"es": "\u00a0", "fr": "\u00a0", "de": "\u00a0", "en": "", "pt": "", "uk": "", "ar": "", "zh": "",
	} {
		for key, forms := range load(t, tag).Catalogue {
			for form, pattern := range forms {
				for _, found := range afterFigure.FindAllStringSubmatch(pattern, -1) {
					if form != Note && found[1] != space {
						t.Errorf("%s: %s has %q before %%, want %q", tag, key, found[1], space)
					}
				}
			}
		}
	}
}
