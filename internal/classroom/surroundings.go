package classroom

import (
	"slices"
	"strings"
	"unicode"

	"lastone/internal/codes"
	"lastone/internal/unpack"
	"lastone/internal/usertext"
)

// surroundings are the text round one code, as far as the codes before and after it.
type surroundings struct {
	above, before, after, below string // the line before, the two parts of its own, and the line after
	crowded                     bool   // a different code stands on its line
	inMail                      bool
	sender                      string // of that mail, if it holds no different code
}

func surroundingsOf(text string, all []codes.Sighting, i int) (s surroundings) {
	const reach = 600
	seen := all[i]
	// A link that is shown twice, as its address and as its words, is one.
	first, last := i, i
	if i > 0 && all[i-1].Letters == seen.Letters {
		first--
	}
	if i+1 < len(all) && all[i+1].Letters == seen.Letters {
		last++
	}
	from, to := 0, len(text)
	if first > 0 {
		from = min(all[first-1].End, seen.Start)
	}
	if last+1 < len(all) {
		to = max(all[last+1].Start, seen.End)
	}
	lines := func(text string) []string {
		return strings.Split(strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n"), "\n")
	}
	up, down := lines(text[max(from, seen.Start-reach):seen.Start]), lines(text[seen.End:min(to, seen.End+reach)])
	slices.Reverse(up)
	// The farthest line on each side is another code's, if there is one within reach.
	if first > 0 && from > seen.Start-reach {
		s.crowded, up[len(up)-1] = len(up) == 1, ""
	}
	if last+1 < len(all) && to < seen.End+reach {
		s.crowded, down[len(down)-1] = s.crowded || len(down) == 1, ""
	}
	up, down = append(up, ""), append(down, "")
	s.above, s.before, s.after, s.below = up[1], up[0], down[0], down[1]
	mail, inMail := unpack.MailAt(text, seen.Start)
	s.inMail = inMail
	if inMail && from <= mail.Start && to >= mail.End {
		s.sender = mail.Sender
	}
	return s
}

func (s surroundings) nearby() string {
	return strings.Join([]string{s.above, s.before, s.after, s.below, s.sender}, "\n")
}

// words are those beside a code that can be nobody else's. They are often the sender's name.
func (s surroundings) words() string {
	switch own := plainWords(s.before + " " + s.after); {
	case s.sender != "":
		return shortened(s.sender)
	case s.crowded:
		return ""
	case own == "" && strings.HasSuffix(strings.TrimSpace(s.above), ":"):
		return plainWords(s.above)
	default:
		return own
	}
}

// plainWords leaves out links, times, dates and mail addresses, which would crowd out a name.
func plainWords(text string) string {
	words := strings.FieldsFunc(strings.ToValidUTF8(text, ""), func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(`,;|"<>[]()`, r)
	})
	words = slices.DeleteFunc(words, func(word string) bool {
		const mostDigits = 2
		digits := 0
		for _, r := range word {
			if unicode.IsDigit(r) {
				digits++
			}
		}
		zone, _, _ := strings.Cut(strings.ReplaceAll(word, "-", "+"), "+")
		return digits > mostDigits || strings.ContainsAny(word, "@#/") ||
			digits == 0 && !strings.ContainsFunc(word, unicode.IsLetter) ||
			slices.Contains([]string{"AM", "PM", "am", "pm", "GMT", "UTC"}, zone)
	})
	return shortened(strings.Join(words, " "))
}

func shortened(words string) string {
	const kept = 60
	return strings.Trim(usertext.Shorten(usertext.Printable(words), kept), " :")
}

// isLabel reports whether a damaged code is only the shortened words of a whole link next to it.
func isLabel(text string, all []codes.Sighting, i int) bool {
	const reach = 300
	seen := all[i]
	dotted := strings.HasPrefix(text[seen.End:], "…") || strings.HasPrefix(text[seen.End:], "...")
	for _, j := range []int{i - 1, i + 1} {
		if j < 0 || j == len(all) || !all[j].Whole || !strings.HasPrefix(all[j].Letters, seen.Letters) {
			continue
		}
		from := all[min(i, j)].End
		gap := text[from:max(all[max(i, j)].Start, from)]
		if len(gap) < reach && plainWords(gap) == "" && (dotted || strings.Contains(gap, "<") || !strings.ContainsAny(gap, "\r\n")) {
			return true
		}
	}
	return false
}
