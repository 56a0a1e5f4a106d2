package sheets

import (
	"encoding/base64"
	"image"
	"image/png"

	"lastone/internal/lang"
)

// A Trick is one card of a player's notebook.
type Trick struct {
	Name, Rule lang.Text
	Picture    image.Image
	Shows      lang.Text // what the picture shows
}

// Tricks is a whole page of cards to cut out. A single one takes the paper's width.
func Tricks(title lang.Text, tricks []Trick, words *lang.Language) string {
	return document(words, title, func(p *page) {
		p.within("section", func() {
			p.text("h1", title)
			p.within(`div class="tricks"`, func() {
				for _, trick := range tricks {
					p.within("article", func() {
						p.picture(trick.Picture, trick.Shows)
						p.text("h2", trick.Name)
						p.text("p", trick.Rule)
					})
				}
			})
		})
	})
}

// An Award is what a certificate says.
type Award struct {
	Title, Deed, Stars, Date lang.Text
	Name                     string // empty for a line to write on
	Picture                  image.Image
	Shows                    lang.Text // what the picture shows
}

// Certificate is a whole page.
func Certificate(award Award, words *lang.Language) string {
	return document(words, award.Title, func(p *page) {
		p.within(`section class="certificate"`, func() {
			p.text("h1", award.Title)
			p.text(`p class="winner" dir="auto"`, lang.Raw(award.Name))
			p.text("p", award.Deed)
			p.picture(award.Picture, award.Shows)
			p.text(`p class="answer"`, award.Stars)
			p.text("p", award.Date)
		})
	})
}

// picture writes the pixels into the page itself, so that it prints offline and can be saved as one file.
func (p *page) picture(picture image.Image, shows lang.Text) {
	p.write(`<img src="data:image/png;base64,`)
	text := base64.NewEncoder(base64.StdEncoding, &p.html)
	// Only an empty picture or a failing writer is an error, and a Builder never fails.
	_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(text, picture)
	_ = text.Close()
	p.write(`" alt="`)
	p.say(shows)
	p.write(`">`)
}
