package journeymap

import (
	"lastone/fonts"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/ui"
)

func (s *Screen) hostLine() lang.Text {
	switch island := s.chosen.island; {
	case s.tallyOf(island).won == s.tallyOf(island).all:
		return lang.T("map.host-all-stars")
	case s.isFinished(island):
		return lang.T("map.host-finished")
	case s.chosen.place == duel:
		return lang.T("map.host-duel")
	default:
		return greeting(robots.Of(s.islands[island].Host))
	}
}

func greeting(host robots.Robot) lang.Text {
	return [...]lang.Text{
		robots.Jinx:     lang.T("map.host-jinx"),
		robots.Echo:     lang.T("map.host-echo"),
		robots.Pip:      lang.T("map.host-pip"),
		robots.Gobble:   lang.T("map.host-gobble"),
		robots.Tick:     lang.T("map.host-tick"),
		robots.Doze:     lang.T("map.host-doze"),
		robots.Mimi:     lang.T("map.host-mimi"),
		robots.Overlord: lang.T("map.host-overlord"),
	}[host]
}

// drawBubble draws a robot's words in some room beside it, or over its head if the room reaches that high.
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
	switch above := speaker.Y - padding - body.H; {
	case speaker.X > room.X:
		body.X = room.Right() - body.W
		root = body.At(1, 0.62).Move(-2, 0)
	case above >= room.Y:
		body.X, body.Y = speaker.X, above
		root = geom.Pt(speaker.Centre().X, body.Bottom()-2)
	}
	f.Bubble(body, root.Square(20), f.Pick(18, 14, 10))
	f.Paragraph(body.Inset(padding, 0), words, style)
}
