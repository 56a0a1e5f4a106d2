package lang

import (
	"math"
	"strconv"
	"strings"
	"time"
)

// Each turns values into texts, for a list.
func Each[E any](values []E, text func(E) Text) []Text {
	texts := make([]Text, len(values))
	for i, value := range values {
		texts[i] = text(value)
	}
	return texts
}

// join puts texts together in pairs, passing over the empty ones.
func join(texts []Text, between, last Text) Text {
	var joined Text
	for i, text := range texts {
		pair := between
		if i == len(texts)-1 {
			pair = last
		}
		if joined.Empty() || text.Empty() {
			joined = joined.Or(text)
		} else {
			joined = pair.With("a", joined).With("b", text)
		}
	}
	return joined
}

// List names all of its items.
func List(items ...Text) Text { return join(items, T("format.comma"), T("format.and")) }

// Choices offers one of its items.
func Choices(items ...Text) Text { return join(items, T("format.comma"), T("format.or")) }

// Series is a list that goes on.
func Series(items ...Text) Text { return join(items, T("format.comma"), T("format.comma")) }

// Sentences sets whole sentences one after another.
func Sentences(sentences ...Text) Text {
	pair := T("format.sentences")
	return join(sentences, pair, pair)
}

// Phrases has a screen reader pause between labels that are not sentences.
func Phrases(phrases ...Text) Text {
	pair := T("format.phrases")
	return join(phrases, pair, pair)
}

// Details sets short facts side by side.
func Details(details ...Text) Text {
	pair := T("format.details")
	return join(details, pair, pair)
}

// Labelled gives a value under its label.
func Labelled(label, value Text) Text {
	return T("format.labelled").With("label", label).With("value", value)
}

// Percent rounds a chance, but never to a certainty that it is not.
func Percent(chance float64) Text {
	const certain = 1e-9
	switch {
	case chance > certain && chance < 0.005:
		return T("format.under-percent").N(1)
	case chance >= 0.995 && chance < 1-certain:
		return T("format.over-percent").N(99)
	default:
		return T("format.percent").N(int(math.RoundToEven(100 * chance)))
	}
}

// Decimal is a number that is not negative, rounded to some places.
func Decimal(x float64, places int) Text {
	whole, part, _ := strings.Cut(strconv.FormatFloat(x, 'f', places, 64), ".")
	return T("format.decimal").Raw("whole", whole).Raw("part", part)
}

// Date is a day and a time of day.
func Date(t time.Time) Text { return withDay(T("format.date"), t).Raw("time", t.Format("15:04")) }

// Day is a date without its time.
func Day(t time.Time) Text { return withDay(T("format.day"), t) }

// ShortDay is a date without its year, for a narrow place.
func ShortDay(t time.Time) Text { return withDay(T("format.short-day"), t) }

func withDay(text Text, t time.Time) Text {
	month := T("month." + Key(strconv.Itoa(int(t.Month()))))
	return text.Int("day", t.Day()).With("month", month).Int("year", t.Year())
}
