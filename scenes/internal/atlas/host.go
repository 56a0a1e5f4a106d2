package atlas

import (
	"image"

	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/ui"
)

func (s *Screen) hostsWord() lang.Text {
	switch island := s.chosen.island; {
	case s.tallyOf(island).won == s.tallyOf(island).all:
		return lang.T("atlas.host-all-stars")
	case s.isFinished(island):
		return lang.T("atlas.host-finished")
	case s.chosen.place == duel:
		return lang.T("atlas.host-duel")
	default:
		return greeting(s.islands[island].Host)
	}
}

func greeting(host robots.Robot) lang.Text {
	return [...]lang.Text{
		robots.Jinx:     lang.T("atlas.host-jinx"),
		robots.Echo:     lang.T("atlas.host-echo"),
		robots.Pip:      lang.T("atlas.host-pip"),
		robots.Gobble:   lang.T("atlas.host-gobble"),
		robots.Tick:     lang.T("atlas.host-tick"),
		robots.Doze:     lang.T("atlas.host-doze"),
		robots.Mimi:     lang.T("atlas.host-mimi"),
		robots.Overlord: lang.T("atlas.host-overlord"),
	}[host]
}

// drawBubble draws a robot's words in some room beside it, as near to it as can be.
func drawBubble(f *ui.Frame, room, speaker geom.Rect, words lang.Text) {
	const padding = 10
	style := ui.Type{Size: f.Pick(19, 16, 14), Weight: fonts.Bold, Colour: f.Theme.OnCap, Align: ui.Centre}
	for style.Size > ui.SmallestText && f.Height(words, style, room.W-2*padding) > room.H-6 {
		style.Size--
	}
	body := room
	body.W = min(f.Width(words, style)*0.62+4*padding, room.W)
	body.H = min(f.Height(words, style, body.W-2*padding)+f.Pick(20, 14, 6), room.H)
	if f.Height(words, style, body.W-2*padding) > body.H {
		body.W, body.H = room.W, room.H
	}
	body.Y = room.Bottom() - body.H
	root := body.At(0, 0.62).Move(2, 0)
	if speaker.X > room.X {
		body.X = room.Right() - body.W
		root = body.At(1, 0.62).Move(-2, 0)
	}
	paper, radius := pixels.Hex(0xfbf3df).Colour(), f.Pick(18, 14, 10)
	f.Shadow(body.Move(1, 4), radius, 8, pixels.Black.Alpha(0.3))
	f.Painted(func(size image.Point) canvas.Picture { return tail{size.X} }, root.Square(22), canvas.Look{Tint: paper})
	f.Fill(body, radius, paper)
	f.Paragraph(body.Inset(padding, 0), words, style)
}

// A tail is a diamond, half of which shows beside a bubble.
type tail struct{ size int }

func (t tail) Paint() *image.RGBA {
	corners := pixels.Through(-1, 0, 0, -0.8, 1, 0, 0, 0.8)
	return pixels.PaintRound(t.size, t.size, func(p geom.Point, cover func(float64) float64) pixels.Colour {
		return pixels.White.Alpha(cover(pixels.Polygon(p, corners)))
	})
}
