package engine

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"lastone/internal/codes"
)

// parseList reads numbers however they are typed: with spaces or any keyboard's commas and digits,
// and each perhaps after a prefix.
func parseList(text, prefix string) (numbers []int, ok bool) {
	narrow := strings.Map(func(r rune) rune {
		if r >= '！' && r <= '～' {
			r += '!' - '！'
		}
		if strings.ContainsRune(",;、،؛", r) {
			return ' '
		}
		return unicode.ToLower(r)
	}, text)
	for item := range strings.FieldsSeq(narrow) {
		number, err := wholeNumber(strings.TrimPrefix(item, prefix))
		if err != nil {
			return nil, false
		}
		numbers = append(numbers, number)
	}
	return numbers, true
}

func listText(numbers []int) string {
	texts := make([]string, len(numbers))
	for i, number := range numbers {
		texts[i] = strconv.Itoa(number)
	}
	return strings.Join(texts, ",")
}

func allBetween(numbers []int, low, high int) bool {
	return slices.Min(numbers) >= low && slices.Max(numbers) <= high
}

// A setField is different numbers in no order, such as the takes or the dice. It may be left empty.
type setField struct {
	in     func(*Rules) *[]int
	store  func(rules *Rules, sorted []int) // also keeps the rules that follow from it in step
	prefix string
	most   int
	needs  int // a number that must be among them, if not 0
	refuse func(text string) error
}

func (f setField) get(rules Rules) int       { return len(*f.in(&rules)) }
func (setField) lineWord(p Parameter) string { return p.Word }

func (f setField) set(rules *Rules, value int) {
	if value == 0 {
		*f.in(rules) = nil
	}
}

func (f setField) put(rules *Rules, numbers []int) {
	*f.in(rules) = nil
	if len(numbers) > 0 {
		f.store(rules, slices.Sorted(slices.Values(numbers)))
	}
}

func (f setField) copy(into *Rules, from Rules) { f.put(into, *f.in(&from)) }

func (f setField) allows(p Parameter, numbers []int) bool {
	different := len(slices.Compact(slices.Sorted(slices.Values(numbers))))
	return len(numbers) == 0 || different == len(numbers) && different >= 2 && different <= f.most &&
		allBetween(numbers, p.Low, p.High) && (f.needs == 0 || slices.Contains(numbers, f.needs))
}

func (f setField) check(p Parameter, rules Rules) error {
	if numbers := *f.in(&rules); !f.allows(p, numbers) {
		return f.refuse(listText(numbers))
	}
	return nil
}

func (f setField) lines(_ Parameter, rules Rules) []string { return []string{listText(*f.in(&rules))} }

func (f setField) readLine(p Parameter, rules *Rules, text string) error {
	numbers, ok := parseList(text, f.prefix)
	if !ok || !f.allows(p, numbers) || len(numbers) == 0 && strings.TrimSpace(text) != "" {
		return f.refuse(text)
	}
	f.put(rules, numbers)
	return nil
}

func (f setField) writeBits(p Parameter, rules Rules, w *bitWriter) {
	w.Bits(f.get(rules), codes.Width(f.most))
	for _, number := range *f.in(&rules) {
		w.Bits(number, p.bits)
	}
}

// readBits stores the numbers as they are, so that wrong ones are refused with the other rules.
func (f setField) readBits(p Parameter, rules *Rules, r *bitReader) {
	for range r.Bits(codes.Width(f.most)) {
		*f.in(rules) = append(*f.in(rules), r.Bits(p.bits))
	}
}

// pileField is one pile or several.
type pileField struct{}

func (pileField) get(rules Rules) int         { return rules.Pile }
func (pileField) set(rules *Rules, size int)  { rules.Pile, rules.Piles = size, nil }
func (pileField) lineWord(p Parameter) string { return p.Word }

func (r Rules) opening() State { return State{Left: r.Pile, Piles: r.Piles} }

func (pileField) put(rules *Rules, piles []int) {
	rules.Pile, rules.Piles = sum(piles), nil
	if len(piles) > 1 {
		rules.Piles = slices.Clone(piles)
	}
}

func (f pileField) copy(into *Rules, from Rules) { f.put(into, from.opening().piles()) }

func (pileField) check(p Parameter, rules Rules) error {
	piles := rules.Piles
	switch {
	case len(piles) == 0:
		return checkRange(p.Word, rules.Pile, p.Low, p.High)
	case len(piles) < 2 || len(piles) > maxPiles || !allBetween(piles, 1, MaxPile) || sum(piles) > MaxPile:
		return badPiles(listText(piles))
	}
	return nil
}

func (pileField) lines(_ Parameter, rules Rules) []string {
	return []string{listText(rules.opening().piles())}
}

func (f pileField) readLine(p Parameter, rules *Rules, text string) error {
	piles, ok := parseList(text, "")
	switch {
	case !ok && strings.ContainsAny(text, ",，、،"):
		return badPiles(text)
	case len(piles) == 0:
		return notANumber(p.Word, text)
	}
	f.put(rules, piles)
	return nil
}

func (pileField) writeBits(p Parameter, rules Rules, w *bitWriter) {
	piles := rules.opening().piles()
	if w.format >= twistsFormat {
		w.Bits(len(piles)-1, codes.Width(maxPiles-1))
	}
	for _, size := range piles {
		w.Bits(size, p.bits)
	}
}

func (f pileField) readBits(p Parameter, rules *Rules, r *bitReader) {
	count := 1
	if r.format >= twistsFormat {
		count += r.Bits(codes.Width(maxPiles - 1))
	}
	piles := make([]int, count)
	for i := range piles {
		piles[i] = r.Bits(p.bits)
	}
	f.put(rules, piles)
}
