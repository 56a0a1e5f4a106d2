package screen

import (
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

// A Narrator knows whether the one who is playing has left reading aloud on.
type Narrator interface {
	// Offered is false on a device with no voice, and until it is known who is playing.
	Offered() bool
	On() bool
	Set(on bool)
}

// Narrate reads a line aloud in place of any other, if the player has left reading aloud on.
// Call it once for each new thing that a host says, and never from View.
func (s *Shell) Narrate(line lang.Text) {
	if s.Narrator.On() && !line.Empty() && !s.audio.Hidden() {
		s.audio.ReadAloud(s.Words.Say(line))
	}
}

// AloudSwitchID is the control that leaves reading aloud on.
const AloudSwitchID input.ID = "aloud-always"

// leastForSwitch is the narrowest header that has room for the switch. The settings always have it.
const leastForSwitch = 320

// CutAloud takes room at the end of a header for the button that reads some words aloud, or else all the text on
// the screen. It returns what draws the button, which is absent on a device that has no voice.
// Where there are words, the switch that leaves reading on is beside it.
func (s *Shell) CutAloud(f *ui.Frame, header *geom.Rect, words lang.Text) (draw func()) {
	if !f.CanSpeak {
		return func() {}
	}
	hasSwitch := s.Narrator.Offered() && !words.Empty() && header.W >= leastForSwitch
	r := header.CutRight(ui.Target, 4).Within(ui.Target, ui.Target)
	var beside geom.Rect
	if hasSwitch {
		beside = header.CutRight(ui.Target, 4).Within(ui.Target, ui.Target)
	}
	return func() {
		f.Link(r, ui.Button{
			ID: "aloud", Label: lang.T("aloud.read"), Symbol: canvas.Speaker, Command: input.Aloud, Reach: ui.ByTab,
			Eager: true, Do: func() { s.audio.ReadAloud(s.Words.Say(words.Or(allText(f)))) },
		})
		if hasSwitch {
			s.drawAloudSwitch(f, beside, words)
		}
	}
}

// drawAloudSwitch draws a small loudspeaker over a switch. Turning it on reads the words at once.
func (s *Shell) drawAloudSwitch(f *ui.Frame, r geom.Rect, words lang.Text) {
	on := s.Narrator.On()
	focused := f.Area(r, ui.Button{
		ID: AloudSwitchID, Label: lang.T("aloud.always"), Reach: ui.ByTab, Toggles: true, On: on, Do: func() {
			s.Narrator.Set(!on)
			s.Narrate(words)
		},
	})
	f.Fill(r, 12, f.Theme.Panel)
	f.Outline(r, 12, 1.2, f.Theme.Edge)
	if focused {
		f.Outline(r, 12, 3, f.Theme.Accent)
	}
	track, colour, knob := r.At(0.5, 0.7).Box(28, 14), f.Theme.Edge, 0.25
	if on {
		colour, knob = f.Theme.Good, 0.75
	}
	f.Mark(canvas.Speaker, r.At(0.5, 0.3).Square(14), f.Theme.Text, canvas.Look{})
	f.Fill(track, 7, colour)
	f.Mark(canvas.Disc, track.At(knob, 0.5).Square(12), f.Theme.Text, canvas.Look{})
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
