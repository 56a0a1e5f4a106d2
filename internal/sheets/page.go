// Package sheets writes whole HTML pages to print on A4 or Letter.
package sheets

import (
	_ "embed"
	"strings"

	"lastone/internal/lang"
)

//go:embed print.css
var style string

// markup is HTML that is spelled out in this package. Words reach a page only through say.
type markup string

// A page is a document that is being written.
type page struct {
	html    strings.Builder
	words   *lang.Language
	escaper *strings.Replacer // package html would bring its table of entities into the download
}

func document(words *lang.Language, title lang.Text, body func(*page)) string {
	p := &page{words: words, escaper: strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;")}
	p.write(`<!doctype html><html lang="` + markup(words.Tag))
	if words.RightToLeft {
		p.write(`" dir="rtl`)
	}
	p.write(`"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">`)
	p.text("title", title)
	p.write("<style>" + markup(style) + "</style></head>")
	p.within("body", func() { body(p) })
	p.write("</html>\n")
	return p.html.String()
}

func (p *page) write(html markup) { p.html.WriteString(string(html)) }

func (p *page) say(text lang.Text) { p.html.WriteString(p.escaper.Replace(p.words.Written(text))) }

// within writes an element. Its tag may have attributes.
func (p *page) within(tag markup, content func()) {
	name, _, _ := strings.Cut(string(tag), " ")
	p.write("<" + tag + ">")
	content()
	p.write("</" + markup(name) + ">")
}

func (p *page) text(tag markup, text lang.Text) { p.within(tag, func() { p.say(text) }) }

// table heads its columns, and has rows write the rest.
func (p *page) table(tag markup, heads []lang.Text, rows func()) {
	p.within(tag, func() {
		p.write("<thead><tr>")
		for _, head := range heads {
			if head.Empty() {
				p.write("<td></td>")
			} else {
				p.text(`th scope="col"`, head)
			}
		}
		p.write("</tr></thead>")
		p.within("tbody", rows)
	})
}

// row writes a label, which may be a name in any script, and its cells.
func (p *page) row(label lang.Text, cells ...lang.Text) {
	p.within("tr", func() {
		p.text(`th scope="row" dir="auto"`, label)
		for _, cell := range cells {
			p.text("td", cell)
		}
	})
}
