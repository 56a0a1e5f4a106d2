package race

import (
	"slices"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/talk"
	"lastone/internal/ui"
	"lastone/sprites"
)

// A bar shows who will win: each seat alone, and a tie.
type bar struct {
	rules  engine.Rules
	shares []share
	over   bool
}

const (
	leastBar            = 58 // its height
	tieGrey  pixels.Hex = 0xb9c6c4
)

func newBar(rules engine.Rules, odds engine.Odds, over bool) bar {
	shares := newShares(odds)
	if len(odds.Alone) == 2 { // a tie lies between two rivals
		shares[1], shares[2] = shares[2], shares[1]
	}
	return bar{rules, shares, over}
}

// label names a share and gives its figure.
func (b bar) label(s share) lang.Text {
	if s.tie {
		return lang.T("dice.odds-tie").With("chance", s.figure())
	}
	return lang.T("dice.odds-seat").With("name", talk.Name(b.rules, s.seat)).With("chance", s.figure())
}

func (b bar) speak(f *ui.Frame, r geom.Rect) {
	if b.over { // the ending has been told
		return
	}
	f.Speak(ui.RoleText, r, lang.T("dice.odds-spoken").With("chances", lang.Series(lang.Each(b.shares, b.label)...)))
}

func (b bar) draw(f *ui.Frame, r geom.Rect, tokens table.Tokens) {
	f.Panel(r)
	b.speak(f, r)
	title, style := lang.T("dice.odds"), ui.Type{Size: ui.SmallestText, Weight: fonts.Medium, Colour: f.Theme.Quiet}
	if b.over {
		title = lang.T("dice.odds-over")
	}
	room := r.Inset(geom.Clamp(r.H*0.14, 10, 16), geom.Clamp(r.H*0.16-6, 3, 10))
	room = room.Within(room.W, 100)
	if room.H >= 76 {
		f.Text(room.CutTop(18, 4), title, style)
		b.drawShares(f, room.CutTop(room.H*0.36, 4), tokens)
	} else {
		top := room.CutTop(max(room.H*0.38, 18), 0)
		f.Text(top.CutLeft(min(f.Width(title, style)+1, top.W*0.7), 8), title, style)
		b.drawShares(f, top.Inset(0, 1), tokens)
	}
	b.drawKey(f, room, tokens)
}

func (b bar) drawShares(f *ui.Frame, r geom.Rect, tokens table.Tokens) {
	const gap, glideTime = 2, 0.3
	from, sum := r.X, 0.0
	for i, s := range b.shares {
		sum += s.chance
		to := r.X + (r.W+gap)*f.Glide("odds-bar", i, sum, glideTime)
		part, colour := geom.Rect{X: from, Y: r.Y, W: to - from - gap, H: r.H}, tokens.Colour(s.seat)
		from = to
		if part.W < 1 {
			continue
		}
		if s.tie {
			colour = tieGrey
		}
		f.Gradient(part, min(r.H*0.24, part.W/2), colour.To(pixels.White, 0.18), colour.Colour().Lit(0.88))
		if size := min(r.H-2, 20); !s.tie && part.W >= size+4 { // so that colour is not the only clue
			f.Sprite(sprites.Token, int(tokens.Of(s.seat)), part.Centre().Square(size), canvas.Look{})
		}
	}
}

// A key is one way to set the labels under a bar.
type key struct {
	named bool // otherwise a token stands for each name
	rows  int
	size  float64
}

const keyToken, keyGap = 16, 3

func (k key) style() ui.Type { return ui.Type{Size: k.size, Weight: fonts.Bold} }

func (b bar) entry(k key, s share) (text lang.Text, indent float64) {
	switch {
	case s.tie:
		return b.label(s), 0
	case k.named:
		return b.label(s), keyToken + keyGap
	default:
		return s.figure(), keyToken + keyGap
	}
}

// columns gives the width of each of a key's columns, and the room that is left between two.
func (b bar) columns(f *ui.Frame, k key, width float64) (widths []float64, between float64) {
	widths = make([]float64, geom.Rows(len(b.shares), k.rows))
	for i, s := range b.shares {
		text, indent := b.entry(k, s)
		widths[i%len(widths)] = max(widths[i%len(widths)], indent+f.Width(text, k.style())+1)
	}
	for _, taken := range widths {
		width -= taken
	}
	return widths, width / float64(max(len(widths)-1, 1))
}

// drawKey labels every figure: by name if all names fit, and otherwise by token.
func (b bar) drawKey(f *ui.Frame, r geom.Rect, tokens table.Tokens) {
	const leastBetween = 7
	keys := []key{{true, 1, 16}, {true, 1, 14}, {true, 2, 14}, {false, 1, 16}, {false, 1, 14}, {false, 2, 14}}
	k := keys[len(keys)-1]
	if i := slices.IndexFunc(keys, func(k key) bool {
		_, between := b.columns(f, k, r.W)
		return between >= leastBetween
	}); i >= 0 {
		k = keys[i]
	}
	widths, between := b.columns(f, k, r.W)
	for row, shares := range slices.Collect(slices.Chunk(b.shares, len(widths))) {
		line := r.Cell(row, 1, k.rows, 0)
		for i, s := range shares {
			cell, style := line.CutLeft(widths[i], between), k.style()
			text, indent := b.entry(k, s)
			if s.tie {
				style.Colour = f.Theme.Quiet
			} else {
				spot := cell.CutLeft(keyToken, indent-keyToken).Centre().Square(keyToken)
				f.Sprite(sprites.Token, int(tokens.Of(s.seat)), spot, canvas.Look{})
			}
			f.Text(cell, text, style)
		}
	}
}
