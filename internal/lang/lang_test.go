//go:build !js

package lang

import (
	"cmp"
	"strings"
	"testing"
	"time"
)

func TestSay(t *testing.T) {
	words := English()
	names := Each([]string{"Ann", "{b}", "Cy"}, Raw)
	for _, c := range []struct {
		text Text
		want string
	}{
		{T("coins.count").N(1), "1 coin remaining"},
		{T("coins.count").N(0), "0 coins remaining"},
		{List(names...), "Ann, {b} and Cy"},
		{Choices(names[:2]...), "Ann or {b}"},
		{Phrases(names[0], Text{}), "Ann"},
		{Series(Percent(0), Percent(0.001), Percent(0.999), Percent(1)), "0%, <1%, >99%, 100%"},
		{Decimal(9.365, 1), "9.4"},
		{Date(time.Date(2026, 7, 1, 9, 5, 0, 0, time.UTC)), "1 Jul 2026, 09:05"},
		{T("no.such"), "{no.such}"},
	} {
		if got := words.Say(c.text); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestFillingOneSlotLeavesOtherCopiesAlone(t *testing.T) {
	shared := T("format.date").Int("day", 1).Int("year", 2).Raw("month", "M")
	first, _ := shared.Raw("time", "first"), shared.Raw("time", "second")
	if got := English().Say(first); got != "1 M 2, first" {
		t.Errorf("got %q", got)
	}
}

func TestMatch(t *testing.T) {
	for locales, want := range map[string]Tag{
		"pt_BR.UTF-8": "pt", "it,FR-ca,de": "fr", "zh-Hans-CN": "zh", "es\t": "es", "de@euro": "de", "C": "", "": "",
		"english": "", "ru,uk": "uk",
	} {
		var tags []Tag
		for locale := range strings.SplitSeq(locales, ",") {
			tags = append(tags, Tag(locale))
		}
		if info, ok := Match(tags...); ok != (want != "") || info.Tag != cmp.Or(want, Source) {
			t.Errorf("%q is read as %s, %v", locales, info.Tag, ok)
		}
	}
}

func TestEachLanguageCountsInItsOwnWay(t *testing.T) {
	for tag, want := range map[Tag]string{
		"en": "other one other other other other other", "fr": "one one other other other other other",
		"uk": "many one few few many one many", "ar": "zero one two few many many other",
		"zh": "other other other other other other other",
	} {
		var forms []string
		for _, n := range []int{0, 1, 2, 3, 11, 21, 100} {
			forms = append(forms, string(load(t, tag).Plural(n)))
		}
		if got := strings.Join(forms, " "); got != want {
			t.Errorf("%s has %s", tag, got)
		}
	}
}

func TestFormatsAreEachLanguagesOwn(t *testing.T) {
	day := time.Date(2026, 7, 1, 9, 5, 0, 0, time.UTC)
	for tag, want := range map[Tag][]string{
		"fr": {"1, 3 et 4", "50\u00a0%", "9,4", "1 juil"},
		"de": {"1, 3 und 4", "9,4", "1. Jul"},
		"zh": {"1、3和4", "50%", "9.4", "2026年7月1日"},
	} {
		got := load(t, tag).Say(Details(List(Each([]int{1, 3, 4}, Number)...), Percent(0.5), Decimal(9.365, 1), Date(day)))
		for _, part := range want {
			if !strings.Contains(got, part) {
				t.Errorf("%s lacks %q in %q", tag, part, got)
			}
		}
	}
}

func TestASentenceAboutTheReaderHasItsOwnGrammar(t *testing.T) {
	words := load(t, "de")
	words.Catalogue["dice.rolled"][Other], words.Catalogue["dice.rolled.you"][Other] = "{name} würfelt", "Du würfelst"
	rolled := T("dice.rolled").N(3)
	if got := words.Say(Series(rolled.With("name", Reader()), rolled.Raw("name", "Du"))); got != "Du würfelst, Du würfelt" {
		t.Errorf("got %q", got)
	}
}

func TestValuesKeepTheirOrderInALineFromTheRight(t *testing.T) {
	words := load(t, "ar")
	words.Catalogue["test"] = map[Form]string{Other: "رمية {name}: {sum} {average}"}
	text := T("test").Raw("name", "Jo B").Raw("sum", "9 − 2 = 7").With("average", Decimal(9.4, 1))
	shown := strings.NewReplacer("\u200f", "<", "\u2067", "[", "\u2068", "(", "\u2069", ")", "\u00a0", "_")
	if got := shown.Replace(words.Written(text)); got != "<رمية (Jo B): (9_−_2_=_7) 9.4" {
		t.Errorf("it is written as %q", got)
	}
	if first, _, _ := strings.Cut(words.Written(text), " B"); shown.Replace(Continuation(first)) != "<(" {
		t.Errorf("a line that begins within the name begins with %q", Continuation(first))
	}
	if got := words.Say(text); got != "رمية Jo B: 9 − 2 = 7 9.4" {
		t.Errorf("it is said as %q", got)
	}
}
