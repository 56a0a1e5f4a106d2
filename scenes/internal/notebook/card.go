package notebook

import (
	"sync"

	"lastone/engine"
	"lastone/internal/games"
	"lastone/internal/games/game"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/places"
	"lastone/internal/robots"
	"lastone/internal/sheets"
	"lastone/internal/table"
	"lastone/internal/ui"
)

// A source is the stop at which something is earned.
type source struct {
	slug  journey.Slug
	name  lang.Text
	place places.Place
	host  robots.Robot
}

func sourceOf(islands []journey.Island, slug journey.Slug) source {
	island, place := journey.Home(islands, slug)
	return source{slug: slug, name: island.StopName(place), place: places.Place(island.Word), host: robots.Of(island.Host)}
}

func (s source) whereToLook() lang.Text { return lang.T("notebook.look").With("stop", s.name) }

// drawGround fills what a picture lies on in the island's colour, which is dark enough for the theme's text.
func (s source) drawGround(f *ui.Frame, r geom.Rect) {
	colour := [...]pixels.Hex{
		robots.Jinx: 0x17594f, robots.Echo: 0x55242f, robots.Pip: 0x24397a, robots.Gobble: 0x2c5a2a,
		robots.Tick: 0x5a3c1a, robots.Doze: 0x1c4468, robots.Mimi: 0x56285e, robots.Overlord: 0x2e2850,
	}[s.host].Colour()
	if f.Theme == ui.NewTheme(true) {
		colour = colour.Lit(0.3)
	}
	f.Gradient(r, 8, colour, colour.Lit(0.78))
}

// A card is a trick with its picture. Its game is played when it is first looked at, since solving takes time.
type card struct {
	journey.Card
	source
	model func() (game.Picture, game.View)
}

func newCard(trick journey.Card, from source) *card {
	c := &card{Card: trick, source: from}
	c.model = sync.OnceValues(c.play)
	return c
}

func (c *card) play() (game.Picture, game.View) {
	match := c.Model()
	rules := match.Rules()
	face := func(f *ui.Frame, box geom.Rect, seat engine.Seat) { c.drawFace(f, box, seat, rules) }
	return games.Of(rules.Game).Picture(c.Trick, rules), game.View{
		History: table.ReadOnly(match), Shown: match.Len(), Aided: true,
		Props: game.Props{Piece: c.place.PieceIn(c.HasPiles(), c.LastLoses()), Face: face},
	}
}

func (c *card) drawFace(f *ui.Frame, box geom.Rect, seat engine.Seat, rules engine.Rules) {
	if seat == engine.Computer && rules.Roles == nil {
		c.host.DrawHead(f, box, robots.Pose{})
	} else {
		table.DrawToken(f, seat, box.Centre(), min(box.W, box.H), 0)
	}
}

// drawEmblem magnifies the emblem on a large card, where more room would add detail that a glance cannot take in.
func (c *card) drawEmblem(f *ui.Frame, r geom.Rect) {
	picture, view := c.model()
	c.drawGround(f, r)
	r = r.Inset(r.W*0.02, r.H*0.03)
	f.Magnified(r, max(min(r.W/170, r.H/100), 1), func(area geom.Rect) {
		f.FromLeft(area, func() { picture.Emblem(f, area, view) })
	})
}

// drawPlayback draws the game playing back into its pattern, as t goes from 0 to 1.
func (c *card) drawPlayback(f *ui.Frame, r geom.Rect, t float64) {
	picture, view := c.model()
	c.drawGround(f, r)
	f.FromLeft(r, func() { picture.Explain(f, r.Inset(r.W*0.015, r.H*0.03), view, t) })
}

// smallPrint is the card as one of many on a page.
func (c *card) smallPrint(words *lang.Language) sheets.Trick {
	return sheets.Trick{Name: c.Name, Rule: c.Rule, Shows: c.Name, Picture: ui.Snapshot(words, geom.Pt(210, 126), 2, c.drawEmblem)}
}

// largePrint is the card with the last picture of its game.
func (c *card) largePrint(words *lang.Language) sheets.Trick {
	picture, view := c.model()
	still := ui.Snapshot(words, geom.Pt(760, 420), 1.6, func(f *ui.Frame, r geom.Rect) { c.drawPlayback(f, r, 1) })
	return sheets.Trick{Name: c.Name, Rule: c.Rule, Shows: picture.Words(view), Picture: still}
}
