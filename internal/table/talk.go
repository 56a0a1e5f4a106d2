package table

import (
	"slices"

	"lastone/fonts"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/ui"
)

// talkBeside is the talk without the lines that a result, if there is one, shows itself.
func (t *Table) talkBeside(f *ui.Frame, result *Result) []lang.Text {
	if result == nil {
		return t.talk
	}
	shown := []string{f.Words.Say(t.Voice.Ending(t.state)), f.Words.Say(t.epilogue())}
	return slices.DeleteFunc(slices.Clone(t.talk), func(line lang.Text) bool { return slices.Contains(shown, f.Words.Say(line)) })
}

// drawLatest is the talk where it has no panel: the last line, and the one before if that fits too and
// could not be taken for what a note is about.
func drawLatest(f *ui.Frame, at *Places, talk []lang.Text) {
	last, r := len(talk)-1, at.line
	if last < 0 {
		return
	}
	style := ui.Type{Size: f.Pick(19, 18, 15), Weight: fonts.Medium, Align: ui.Centre, Elides: true}
	if last > 0 && !f.Roomy() && !at.TellsMove && at.note.Empty() && f.Width(talk[last], style) <= r.W {
		f.Text(r.CutTop(r.H/2, 0), talk[last-1], ui.Type{Size: style.Size - 1, Align: ui.Centre, Elides: true})
	}
	f.Wrapped(r, talk[last], style)
}

// drawTalk shows as many of the latest lines as fit. Screen readers have them all in their log.
func drawTalk(f *ui.Frame, r geom.Rect, talk []lang.Text) {
	f.Panel(r)
	room := r.Inset(f.Pick(18, 14, 10), f.Pick(8, 8, 6))
	style := func(i int) ui.Type {
		if i == len(talk)-1 {
			return ui.Type{Size: f.Pick(15, 15, 14), Weight: fonts.Bold, Elides: true}
		}
		return ui.Type{Size: f.Pick(15, 15, 14), Colour: f.Theme.Quiet, Elides: true}
	}
	height := func(i int) float64 { return f.Height(talk[i], style(i), room.W) + 3 }
	first := len(talk)
	for spare := room.H; first > 0 && (first == len(talk) || height(first-1) <= spare); first-- {
		spare -= height(first - 1)
	}
	for i := first; i < len(talk); i++ {
		f.Wrapped(room.CutTop(height(i), 0), talk[i], style(i))
	}
}
