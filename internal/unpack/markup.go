package unpack

import (
	"html"
	"slices"
	"strings"
)

func isPage(text string) bool {
	start := strings.ToLower(strings.TrimSpace(text[:min(len(text), 100)]))
	return strings.HasPrefix(start, "<!doctype html") || strings.HasPrefix(start, "<html")
}

// withoutMarkup returns the words of some HTML, with a line for each block, and each link's address before its words.
func withoutMarkup(page string) string {
	blocks := strings.Fields("br p div tr li blockquote h1 h2 h3 h4 h5 h6")
	var text strings.Builder
	oneLine, hidden := strings.NewReplacer("\r", "", "\n", " "), false
	for page != "" {
		var words, tag string
		words, page, _ = strings.Cut(page, "<")
		tag, page, _ = strings.Cut(page, ">")
		if !hidden {
			text.WriteString(oneLine.Replace(words))
		}
		parts := append(strings.Fields(tag), "")
		name := strings.ToLower(strings.Trim(parts[0], "/"))
		switch {
		case name == "style" || name == "script":
			hidden = parts[0][0] != '/'
		case slices.Contains(blocks, name):
			text.WriteByte('\n')
		case name == "td" || name == "th":
			text.WriteByte('\t')
		case name == "a":
			text.WriteString(address(parts) + " ")
		}
	}
	return html.UnescapeString(text.String())
}

func address(attributes []string) string {
	for _, attribute := range attributes {
		if name, value, _ := strings.Cut(attribute, "="); strings.EqualFold(name, "href") {
			return " " + strings.Trim(value, `"'`)
		}
	}
	return ""
}
