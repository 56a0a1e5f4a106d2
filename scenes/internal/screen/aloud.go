package screen

import (
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

// CutAloud takes room at the end of a header for the button that reads some words aloud, or else all the text on
// the screen. It returns what draws the button, which is absent on a device that has no voice.
func (s *Shell) CutAloud(f *ui.Frame, header *geom.Rect, words lang.Text) (draw func()) {
	if !f.CanSpeak {
		return func() {}
	}
	r := header.CutRight(ui.Target, 4).Within(ui.Target, ui.Target)
	return func() {
		f.Link(r, ui.Button{
			ID: "aloud", Label: lang.T("aloud.read"), Symbol: canvas.Speaker, Command: input.Aloud, Reach: ui.ByTab,
			Eager: true, Do: func() { s.audio.ReadAloud(s.Words.Say(words.Or(allText(f)))) },
		})
	}
}

// allText is what a screen reader would find that is no control.
func allText(f *ui.Frame) lang.Text {
	var texts []lang.Text
	for _, n := range f.Nodes {
		if n.Reach == ui.ByReading {
			texts = append(texts, lang.Raw(n.Label+"\n"))
		}
	}
	return lang.Sentences(texts...)
}
