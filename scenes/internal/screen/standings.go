package screen

import (
	"lastone/fonts"
	"lastone/internal/classroom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/ui"
)

// StandingColour is the colour of a standing on every screen of the teacher's.
func StandingColour(f *ui.Frame, standing classroom.Standing) pixels.Colour {
	return [...]pixels.Colour{
		classroom.HasTheRule: f.Theme.Good, classroom.Nearly: f.Theme.Accent, classroom.NeedsHelp: f.Theme.Warning,
		classroom.TooLittle: f.Theme.Quiet,
	}[standing]
}

// CaptionType is the type of the headings over standings.
func CaptionType(f *ui.Frame) ui.Type {
	return ui.Type{Size: 15, Weight: fonts.Medium, Colour: f.Theme.Quiet}
}
