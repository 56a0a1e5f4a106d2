package usertext

import (
	"html"
	"net/url"
	"strings"

	"golang.org/x/text/width"
)

// Unescape undoes what mail, chats, forms and addresses do to text, even one after another: HTML's entities and line
// breaks, percent escapes, JSON's line breaks and full-width letters.
func Unescape(text string) string {
	const mostEscapings = 3
	for range mostEscapings {
		text = html.UnescapeString(unescapePercents(text))
	}
	breaks := []string{`\n`, "\n", `\r`, "\r"}
	for tag, meaning := range map[string]string{"<br>": "\n", "<br/>": "\n", "<br />": "\n", "<wbr>": "", "<wbr/>": ""} {
		breaks = append(breaks, tag, meaning, strings.ToUpper(tag), meaning)
	}
	return width.Fold.String(strings.NewReplacer(breaks...).Replace(text))
}

// unescapePercents takes each escape by itself, since a message may also hold a plain per cent sign.
func unescapePercents(text string) string {
	pieces := strings.Split(text, "%")
	for i, piece := range pieces[1:] {
		end := min(len(piece), 2)
		character, err := url.PathUnescape("%" + piece[:end])
		if err != nil {
			character, end = "%", 0
		}
		pieces[i+1] = character + piece[end:]
	}
	return strings.Join(pieces, "")
}
