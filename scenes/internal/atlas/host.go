package atlas

import (
	"lastone/fonts"
	"lastone/internal/gfx/geom"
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
	f.Bubble(body, root.Square(20), f.Pick(18, 14, 10))
	f.Paragraph(body.Inset(padding, 0), words, style)
}
