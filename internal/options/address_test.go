package options

import (
	"reflect"
	"strings"
	"testing"
)

func TestAMangledLinkOpensWhatWasMeant(t *testing.T) {
	const query = "game=coins&level=perfect&seed=4b&hints=off"
	want, err := FromAddress("/?" + query)
	if err != nil || !want.HintsOff || want.Seed != "4b" {
		t.Fatal(want, err)
	}
	mangled := []string{
		"game%3Dcoins%26level%3Dperfect%26seed%3D4b%26hints%3Doff",
		"game%253Dcoins%2526level%253Dperfect%2526seed%253D4b%2526hints%253Doff",
		"GAME=Coins&Level=PERFECT&Seed=4b&HINTS=OFF",
		"game=coins?utm=x&level=perfect&hints=off&seed=4b?utm_source=chat",
		"game=coins&level=per%0D%0A%3E%20fect&se%0Aed=4b&%20hints=off",
		"fbclid=x?" + query, "?" + query, "ref=%2F%3Fgame%3Dbomb&" + query,
	}
	for _, join := range []string{
		"&amp;", "&amp;amp;", "&AMP;", "&amp%3B", "&#38;", "&#038;", "%26", "%26amp%3B", ";",
	} {
		mangled = append(mangled, strings.ReplaceAll(query, "&", join))
	}
	for _, tail := range []string{".", ").", "%22%3E", "%E3%80%82", "/", "?", "?x=1", "&level=Perfect", "&", "#top"} {
		mangled = append(mangled, query+tail)
	}
	for _, query := range mangled {
		if got, err := FromAddress("/?" + query); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", query, got, err)
		}
	}
	for _, query := range []string{"replay=0A", "%23replay%3D0A", "game=dice%23replay=0A"} {
		if got, err := FromAddress("/?" + query); err != nil || got.Command != Replay || got.Source != "#replay=0A" {
			t.Errorf("%s: got %+v, %v", query, got, err)
		}
	}
}

func TestSeedsAndNamesKeepTheirPunctuation(t *testing.T) {
	for raw, want := range map[string]string{
		"why?": "why?", "Jr.": "Jr.", ":)": ":)", "R%26D": "R&D", "a;b": "a;b", "100%": "100%", "a?b=c": "a?b=c",
		"a%26max%3D4": "a&max=4", "a%2Bb+c": "a+b c", "%2541": "%41",
	} {
		got, err := FromAddress("/?game=dice&players=Al," + raw + "&seed=" + raw)
		if err != nil || got.Seed != want || got.Rules.Names[1] != want {
			t.Errorf("%s: got %+v, %v", raw, got, err)
		}
	}
}

func TestADoubtfulLinkSaysWhatIsWrong(t *testing.T) {
	for query, want := range map[string]string{
		"game=coins&level=easy&Level=perfect": `level is given twice, as "easy" and as "perfect"`,
		"game=coins&amp;game=bomb":            `game is given twice, as "coins" and as "bomb"`,
		"game=coins&pile=1+2":                 `pile must be 2 to 60, not "1 2"`,
		"game=coins&pile=-5.":                 `pile must be 2 to 60, not "-5"`,
		"game=dice&rolls=1;2":                 `rolls must be numbers from 1, with commas between, not "1;2"`,
		"game=dice&players=Zo%EB,Al":          `players must be written in UTF-8, not "Zo\xeb,Al"`,
	} {
		if _, err := FromAddress("/?" + query); err == nil || err.Error() != want {
			t.Errorf("%s: got %v, want %s", query, err, want)
		}
	}
}
