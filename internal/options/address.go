package options

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"lastone/engine"
	"lastone/internal/classroom"
	"lastone/internal/lang"
	"lastone/internal/share"
	"lastone/internal/talk"
	"lastone/internal/turns"
)

// FromAddress reads a page's address, as mail and chat programs pass it on: escaped again, wrapped,
// punctuated or added to. Parameters that are not ours are ignored.
func FromAddress(address string) (Options, error) {
	address = strings.NewReplacer("&amp;#38;", "&", "&#38;", "&", "&#038;", "&", "&#x26;", "&").Replace(address)
	address, fragment, _ := strings.Cut(address, "#")
	_, query, _ := strings.Cut(address, "?")
	if query == "" && fragment == "" { // most visits, which need not wait for a browser to compile the rest
		return Options{}, nil
	}
	o, err := fromQuery(query, fragment)
	// The language holds even for a link that is wrong. One that the game lacks may be meant for a school's own site.
	for _, p := range flags().splitQuery(query) {
		if info, known := lang.Match(lang.Tag(p.value)); known && p.name == "lang" {
			o.Language = info.Tag
		}
	}
	return o, err
}

func fromQuery(query, fragment string) (Options, error) {
	if share.IsLink(fragment) {
		return Options{Command: Replay, Source: "#" + fragment}, nil
	}
	if source := query + "#" + fragment; turns.IsIn(source) {
		return Options{Command: Turn, Source: source}, nil
	}
	if o, ok := fromClassroom(query, fragment); ok {
		return o, nil
	}
	given := map[string]string{}
	table := flags()
	for _, p := range table.splitQuery(query) {
		if p.name == "lang" {
			continue
		}
		if earlier, twice := given[p.name]; twice && !p.means(earlier) {
			return Options{}, givenTwice(p.name, quoteStart(earlier), quoteStart(p.value))
		}
		given[p.name] = p.value
	}
	if _, proposes := given["stops"]; !proposes { // a school's site may have parameters of these names
		delete(given, "title")
		delete(given, "check")
	}
	if code, ok := given["replay"]; ok {
		return Options{Command: Replay, Source: share.LinkKey + code}, nil
	}
	if pile := given["pile"]; looksWrapped(pile) {
		return Options{}, numbersFrom(engine.MinPile, engine.MaxPile).refuse("pile", pile)
	}
	var words []string
	if game, ok := given["game"]; ok {
		if _, ok := engine.ParseGame(game); !ok {
			return Options{}, oneOf(gameWords()...).refuse("game", game)
		}
		words = append(words, game)
	}
	var settings []setting
	for _, flag := range table {
		if value, ok := given[flag.name]; ok {
			if value == "" && flag.isSwitch() {
				value = "true"
			}
			settings = append(settings, setting{flag.name, value})
		}
	}
	return table.build(words, settings, "")
}

// fromClassroom knows a task or a hand-in, even a damaged one, after a # that may have been escaped. Elsewhere in a
// query only a sound one counts, since a school's site may have a "task" parameter of its own.
func fromClassroom(query, fragment string) (o Options, ok bool) {
	_, escaped, _ := strings.Cut(strings.ReplaceAll(query, "%25", "%"), "%23")
	for _, source := range []string{"#" + fragment, "#" + escaped} {
		switch classroom.Sniff(source) {
		case classroom.TaskCode:
			return Options{Command: Task, Source: source}, true
		case classroom.HandInCode:
			return Options{Command: HandIn, Source: source}, true
		}
	}
	if _, err := classroom.ParseTask(query); err == nil {
		return Options{Command: Task, Source: query}, true
	}
	if _, err := classroom.ParseHandIn(query); err == nil {
		return Options{Command: HandIn, Source: query}, true
	}
	return Options{}, false
}

// looksWrapped reports whether "1 2" may be a pile of 12 that a mail program broke, rather than two piles.
func looksWrapped(pile string) bool {
	parts := strings.Fields(pile)
	var joined int
	return len(parts) == 2 && setNumber(&joined, parts[0]+parts[1], engine.MinPile, engine.MaxPile)
}

func givenTwice(name, first, second string) error {
	return &talk.Refusal{
		Terminal: fmt.Sprintf("%s is given twice, as %s and as %s", name, first, second),
		Sentence: lang.T("trouble.twice").
			Raw("word", talk.Capital(name)).Raw("first", first).Raw("second", second),
	}
}

// parameter is one of ours from a query, with its escapes undone.
type parameter struct {
	name, value string
	freeText    bool
}

func (p parameter) means(value string) bool {
	return p.value == value || !p.freeText && strings.EqualFold(p.value, value)
}

func (t flagTable) findParameter(rawName string) (p parameter, ours bool) {
	p.name = strings.ToLower(unescape(unescape(rawName)))
	p.name = strings.Map(func(r rune) rune {
		if isMark(r) && r != '_' {
			return -1
		}
		return r
	}, strings.ReplaceAll(p.name, "amp;", ""))
	flag, known := t.find(p.name)
	p.freeText = flag.freeText
	return p, known && !flag.terminalOnly || p.name == "game" || p.name == "replay"
}

func (t flagTable) splitQuery(query string) []parameter {
	var found []parameter
	for query != "" {
		var pair string
		pair, query, _ = strings.Cut(query, "&")
		name, value, _ := strings.Cut(pair, "=")
		if plain, err := url.PathUnescape(pair); err == nil && hasEscapedEquals(name) {
			query = plain + "&" + query
			continue
		}
		p, ours := t.findParameter(name)
		value, more := t.cutStrayJoin(value, ours && !p.freeText)
		if more != "" {
			query = more + "&" + query
		}
		p.value = unescape(value)
		if !p.freeText {
			p.value = tidy(p.value)
		}
		if ours {
			found = append(found, p)
		}
	}
	return found
}

func hasEscapedEquals(text string) bool {
	return strings.Contains(strings.ToLower(strings.ReplaceAll(text, "%25", "%")), "%3d")
}

// cutStrayJoin ends a value where another parameter follows something other than a plain &. A word or a
// number cannot hold any parameter. Other text can, so it ends only before one of ours or a tracker's.
func (t flagTable) cutStrayJoin(value string, wordOrNumber bool) (own, more string) {
	for i := range len(value) {
		for _, join := range []string{"?", ";", "%26", "%2526", "%3F", "%23"} {
			end := min(i+len(join), len(value))
			if !strings.EqualFold(value[i:end], join) {
				continue
			}
			name, _, hasValue := strings.Cut(value[end:], "=")
			next, ours := t.findParameter(name)
			familiar := hasValue && (ours || isTracker(next.name))
			if familiar || wordOrNumber && (hasValue || ours || hasEscapedEquals(name)) {
				return value[:i], value[end:]
			}
		}
	}
	return value, ""
}

func isTracker(name string) bool {
	return strings.HasPrefix(name, "utm") || strings.HasSuffix(name, "clid") ||
		slices.Contains([]string{"authuser", "usp", "ref", "igshid", "mc_cid"}, name)
}

// unescape takes a stray percent sign as itself, where net/url would drop the parameter.
func unescape(text string) string {
	if plain, err := url.QueryUnescape(text); err == nil {
		return plain
	}
	return text
}

// tidy joins a word or a number that was wrapped, and drops the punctuation of the sentence round the link.
func tidy(value string) string {
	var joined strings.Builder
	for line := range strings.Lines(value) {
		joined.WriteString(strings.Trim(line, "> \r\n"))
	}
	if trimmed := strings.TrimRightFunc(joined.String(), isMark); trimmed != "" {
		return trimmed
	}
	return value
}

func isMark(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
