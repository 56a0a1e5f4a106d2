package journey

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"lastone/internal/lang"
)

// numbersIn finds the numbers in some words, whether in digits or spelled out.
func numbersIn(words string) (numbers []int) {
	spelled := map[string]int{"twice": 2, "double": 2, "half": 2, "dozen": 12, "hundred": 100, "thousand": 1000}
	for n, word := range strings.Fields("zero one two three four five six seven eight nine ten eleven twelve") {
		spelled[word], spelled[word+"s"] = n, n
	}
	pronouns := strings.NewReplacer("this one", "", "next one", "", "each one", "")
	for _, word := range regexp.MustCompile(`\d+(,\d{3})*|[a-z]+`).FindAllString(
		pronouns.Replace(strings.ToLower(words)), -1) {
		if n, err := strconv.Atoi(strings.ReplaceAll(word, ",", "")); err == nil {
			numbers = append(numbers, n)
		} else if n, ok := spelled[word]; ok {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

// keyed is English in which each of the course's messages starts with its key between bars.
func keyed() *lang.Language {
	english := lang.English()
	for key, forms := range english.Catalogue {
		if area, _, _ := strings.Cut(string(key), "."); area != "format" && key != "stop.range" {
			forms[lang.Other] = "|" + string(key) + "|" + forms[lang.Other]
		}
	}
	return english
}

func TestEveryNumberInTheWordsIsTrue(t *testing.T) {
	if testing.Short() {
		t.Skip("it solves every activity")
	}
	words, meanings, unused := keyed(), claims(), claims()
	check := func(t *testing.T, activity Activity, texts ...lang.Text) {
		known := courseFacts(t, activity)
		for message := range slices.Chunk(strings.Split(words.Say(lang.Sentences(texts...)), "|")[1:], 2) {
			key, said := lang.Key(message[0]), message[1]
			var want []int
			for name := range strings.FieldsSeq(meanings[key]) {
				want = append(want, known[name]()...)
			}
			delete(unused, key)
			if !slices.Equal(numbersIn(said), want) {
				t.Errorf("%s says %q, but its claims give %v", key, said, want)
			}
		}
	}
	eachCourseActivity(t, func(t *testing.T, activity Activity) { check(t, activity, activity.Ask, activity.Tip, activity.Moral) })
	for _, island := range Islands() {
		check(t, Activity{}, island.Name, island.About)
		for _, stop := range island.Stops {
			check(t, append(stop.Activities, Activity{})[0], stop.Title, stop.About)
		}
	}
	if len(unused) > 0 {
		t.Errorf("claims about nothing: %v", slices.Sorted(maps.Keys(unused)))
	}
}

func TestWordsSuitAYoungReader(t *testing.T) {
	english := lang.English()
	check := func(t *testing.T, texts ...lang.Text) {
		for _, text := range texts {
			said := english.Say(text)
			if said == "" || len(said) > 110 || strings.Contains(said, "{") {
				t.Errorf("missing, too long or unfilled: %q", said)
			}
			for sentence := range strings.FieldsFuncSeq(said, func(r rune) bool { return strings.ContainsRune(".!?:", r) }) {
				words := strings.Fields(strings.ReplaceAll(sentence, ",", ""))
				long := func(word string) bool { return len(word) > 8 && word != "Fibonacci" }
				if len(words) > 16 || slices.ContainsFunc(words, long) {
					t.Errorf("too hard: %q", sentence)
				}
			}
		}
	}
	eachCourseActivity(t, func(t *testing.T, activity Activity) {
		check(t, activity.Ask, activity.Moral)
		if !slices.Contains([]Kind{Watch, Mark, Guess, Crowd}, activity.Kind) {
			check(t, activity.Tip)
		}
	})
	for _, island := range Islands() {
		check(t, island.Name, island.About)
		for _, stop := range island.Stops {
			check(t, stop.Title, stop.About)
		}
	}
}
