package menu

import (
	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/games/game"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

func (m *Screen) card(f *ui.Frame, r geom.Rect, g game.Game, number int) {
	kind := g.Kind
	id, status, continues := CardID(kind), m.status(g), m.inProgress(kind) != nil
	focused := f.Area(r, ui.Button{
		ID: id, Label: lang.Phrases(g.Title, lang.Sentences(g.Tagline, status)),
		Command: input.Take(number), Default: number == 1, Do: func() { m.choose(kind) },
	})
	newGame := ui.Button{
		ID: "new-" + id, Label: lang.T("action.new"), Spoken: lang.T("menu.new-of").With("game", g.Title),
		Short: lang.T("menu.new-short"),
		Reach: ui.ByPointer, Do: func() { m.setUp(kind) },
	}
	if focused {
		newGame.Command = input.NewGame
	}
	if f.Wide() {
		r = r.Move(0, -f.Pick(12, 6, 3)*f.Ease(id, 0, focused, 0.14))
	}
	f.Panel(r)
	if focused {
		f.Highlight(r, f.Theme.Accent)
	}

	face := cardFace{Game: g, status: status, key: f.KeyCap(input.Take(number)), byLink: m.linkTag(kind, focused)}
	if continues {
		face.newGame = &newGame
	}
	face.draw(f, r)
}

// A cardFace is a game's picture and words.
type cardFace struct {
	game.Game
	status  lang.Text
	key     string
	newGame *ui.Button // nil unless the card continues a game
	byLink  *linkTag   // nil unless a game by link is going
}

func (c cardFace) draw(f *ui.Frame, r geom.Rect) {
	pad := f.Pick(12, 10, 7)
	words, line := r.Inset(pad, pad), f.Pick(28, 24, 19)
	taglineType := ui.Type{Size: f.Pick(19, 16, 14)}
	statusType := ui.Type{Size: f.Pick(17, 15, 14), Weight: fonts.Medium, Colour: f.Theme.Quiet}
	art := words
	if f.Wide() {
		words = words.Inset(pad, 0)
	} else {
		art = words.CutLeft(min(words.H*1.05, words.W*0.38, words.W-190), pad+2)
	}
	taglineHeight := f.LabelHeight(c.Tagline, taglineType, words.W, line)
	height := 1.5*line + taglineHeight + f.LabelHeight(c.status, statusType, words.W, line)
	spare := words.H + pad - height
	if f.Wide() {
		spare -= f.Pick(30, 50, 60) // for the picture
	}
	if spare < 0 { // screen readers still have the tagline
		height, taglineHeight = height-taglineHeight, 0
	}
	if f.Wide() {
		art.H = words.CutTop(words.H-height-pad/2, 0).H
	}
	c.DrawPoster(f, art, engine.Rules{})

	var corner geom.Rect // for New game
	switch {
	case c.newGame == nil:
	case f.Wide():
		corner = geom.Rect{X: art.X + 4, Y: art.Y + 4, W: min(f.LinkWidth(*c.newGame), art.W-8), H: ui.Target}
	case words.H >= height+ui.Target:
		corner = words.CutBottom(ui.Target, 0)
		corner.W = min(f.LinkWidth(*c.newGame), corner.W)
	}
	if c.byLink != nil {
		room := art
		if f.Wide() {
			room.H = max(room.H-4, ui.Target)
			room.CutRight(4, 0)
		}
		if f.Wide() && !corner.Empty() && room.H < 2*ui.Target+8 { // they share a row
			corner.W = min(corner.W, art.W-ui.Target-8)
			room.CutLeft(corner.W+8, 0)
		}
		defer c.byLink.draw(f, room)
	}
	words = words.Centre().Box(words.W, height)
	heading := words.CutTop(1.5*line, 0)
	if c.newGame != nil && corner.Empty() {
		c.newGame.Command = input.None
		corner = heading.CutRight(54, 2)
		corner.Y, corner.H = r.Y+3, ui.Target
	} else if !f.Touch && c.key != "" {
		f.DrawCap(heading.CutRight(f.CapWidth(c.key), 4), c.key, false)
	}
	f.Text(heading, c.Title, ui.Type{Size: f.Pick(32, 25, 20), Weight: fonts.Bold})
	if tagline := words.CutTop(taglineHeight, 0); !tagline.Empty() && tagline.Intersect(corner).H < 5 {
		f.Label(tagline, c.Tagline, taglineType)
	}
	if c.newGame != nil {
		statusType.Colour = f.Theme.Accent
		f.Fill(corner, 12, f.Theme.Panel)
		f.Link(corner, *c.newGame)
	}
	f.Label(words, c.status, statusType)
}
