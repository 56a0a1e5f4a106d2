package classbook

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"lastone/internal/classroom"
	"lastone/internal/usertext"
)

// The limits of a class.
const (
	MostPupils = 100
	NameLength = 30 // of the class, in characters
)

// A ListError says why a text is no list of names.
type ListError string

// The reasons for refusing a list.
const (
	ErrNoNames ListError = "it has no names"
	ErrTooMany ListError = "it has too many names for one class"
	ErrNotText ListError = "it is not text in UTF-8 or UTF-16"
	ErrCode    ListError = "it is a task or a hand-in"
)

func (e ListError) Error() string { return string(e) }

// A Reading is one way to take a list. Its names may be repeated or too long, which Faults tells.
type Reading struct {
	Column  int // from 1, or 0 for every cell
	Names   []string
	LeftOut []string // the heading, and what stands above it
}

// ReadList reads names that were pasted, typed or dropped. Where a table does not say which column has them, there
// are several readings for the teacher to choose from, the likeliest first.
func ReadList(data string) ([]Reading, error) {
	const longest = 1 << 20
	text := usertext.Text(data)
	switch {
	case !utf8.ValidString(text) || strings.ContainsAny(text, "\x00\ufffd"):
		return nil, ErrNotText
	case len(text) > longest:
		return nil, ErrTooMany
	case classroom.Sniff(text) != classroom.NoCode:
		return nil, ErrCode
	}
	readings := slices.DeleteFunc(readingsOf(cells(text)), func(r Reading) bool { return len(r.Names) == 0 })
	if len(readings) == 0 {
		return nil, ErrNoNames
	}
	if len(readings[0].Names) > MostPupils {
		return nil, ErrTooMany
	}
	return slices.DeleteFunc(readings, func(r Reading) bool { return len(r.Names) > MostPupils }), nil
}

// cells splits a text into rows of tidy cells. Those that cannot be names are empty, and a row of such is dropped.
func cells(text string) (rows [][]string) {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\v", "\n", "\f", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n").Replace(text)
	text = regexp.MustCompile(`\A(?i)sep=.\n`).ReplaceAllString(text, "")
	marker := regexp.MustCompile(`^(?:[(（#]?\p{Nd}+ ?[.):．）：–-]+|[-–—*+>•◦‣⁃·・▪■●○☐\x{f0b7}\x{f0a7}①-⑳])+ ?`)
	for _, row := range split(text) {
		for i, cell := range row {
			row[i] = unquoted(marker.ReplaceAllString(unquoted(usertext.Tidy(cell)), ""))
			if !strings.ContainsFunc(row[i], isLetterOrPicture) {
				row[i] = ""
			}
		}
		if len(filled(row)) > 0 {
			rows = append(rows, row)
		}
	}
	return rows
}

func isLetterOrPicture(r rune) bool { return unicode.In(r, unicode.L, unicode.So) }

// split takes tabs for the only separator in a table that has them, since a spreadsheet does not quote its commas.
func split(text string) (rows [][]string) {
	separator := '\t'
	if lines := filled(strings.Split(text, "\n")); len(lines) < 2 || 2*len(without(lines, lacksTab)) < len(lines) {
		separator = ','
		text = strings.Join(usertext.List(strings.NewReplacer(";", ",", "；", ",", "؛", ",", "\t", ",", "|", ",").Replace(text)), ",")
	}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator == ','
	rows, err := reader.ReadAll()
	if err == nil {
		return rows
	}
	for line := range strings.Lines(text) { // the quotes are a person's, and hold nothing together
		rows = append(rows, strings.Split(line, string(separator)))
	}
	return rows
}

func lacksTab(line string) bool { return !strings.Contains(line, "\t") }

func unquoted(cell string) string {
	const quotes = `"“”„«»「」'‘’*_ `
	first, _ := utf8.DecodeRuneInString(cell)
	last, _ := utf8.DecodeLastRuneInString(cell)
	if strings.ContainsRune(quotes, first) && strings.ContainsRune(quotes, last) || strings.Count(cell, `"`) == 1 {
		return strings.Trim(cell, quotes)
	}
	return cell
}

func filled(cells []string) []string {
	return without(cells, func(cell string) bool { return cell == "" })
}

func readingsOf(rows [][]string) []Reading {
	if len(rows) == 1 && !isHeadingRow(rows[0]) {
		return []Reading{readLine(filled(rows[0]))}
	}
	top, named := findHeading(rows)
	leftOut, body := filled(slices.Concat(rows[:top]...)), rows[top:]
	width, ragged := 0, false
	for _, row := range body {
		width, ragged = max(width, len(row)), ragged || len(filled(row)) != len(filled(body[0]))
	}
	var readings []Reading
	for column := range min(width, MostPupils) {
		names, whole := columnOf(body, column)
		switch reading := (Reading{Column: column + 1, Names: names, LeftOut: leftOut}); {
		case column == named && whole && width <= len(rows[top-1]):
			return []Reading{reading}
		case column == named:
			readings = slices.Insert(readings, 0, reading)
		case len(names) > 0:
			readings = append(readings, reading)
		}
	}
	every := Reading{Names: unnumbered(filled(slices.Concat(body...))), LeftOut: leftOut}
	switch {
	case len(readings) < 2:
		return readings
	case (ragged || len(body) == 1) && top < len(rows) && (named < 0 || len(filled(rows[top-1])) == 1):
		return slices.Insert(readings, 0, every)
	}
	return append(readings, every)
}

// columnOf returns the names in a column, and whether every row has one.
func columnOf(rows [][]string, column int) (names []string, whole bool) {
	for _, row := range rows {
		if column < len(row) && row[column] != "" {
			names = append(names, row[column])
		}
	}
	return unnumbered(names), len(names) == len(rows)
}

// unnumbered drops bare numbers from before names, if all have one.
func unnumbered(names []string) []string {
	bare := make([]string, len(names))
	for i, name := range names {
		number, rest, spaced := strings.Cut(name, " ")
		if _, isNumber := usertext.Number(number); !spaced || !isNumber || len(names) == 1 {
			return names
		}
		bare[i] = rest
	}
	return bare
}

// readLine reads a typed line, which may begin with a label and end as a sentence does.
func readLine(names []string) (r Reading) {
	label, rest, _ := strings.Cut(strings.Replace(names[0], "：", ":", 1), ":")
	if headingRank(label) > 0 || rest != "" {
		r.LeftOut, names[0] = []string{label}, unquoted(strings.TrimSpace(rest))
	}
	if last := len(names) - 1; last > 0 {
		ending := regexp.MustCompile(`(\pL\pL)[.。]$`).ReplaceAllString(names[last], "$1")
		names = append(names[:last], regexp.MustCompile(`(?:^| )(?:and|&|und|et|y|e|та|і) `).Split(ending, 2)...)
	}
	r.Names = unnumbered(filled(names))
	return r
}
