// Package sharing is the screen that shows a game's code or link, and saves the game as a file.
package sharing

import (
	"lastone/engine"
	"lastone/internal/games"
	"lastone/internal/lang"
	"lastone/internal/terminal"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

// Kind is the kind of its bookmark. The game is that of the screen beneath.
const Kind screen.Kind = "share"

// Device is the part of the host that copies and saves.
type Device interface {
	Link(code string) string
	CopyLink(text string)
	SaveFile(name, text string)
}

// Screen implements screen.Scene.
type Screen struct {
	screen.Static
	shell  *screen.Shell
	device Device
	match  *engine.Match
	link   string
	isCode bool
}

// New returns the screen for a game as it now stands.
func New(shell *screen.Shell, device Device, match *engine.Match) *Screen {
	code := match.Code()
	s := &Screen{shell: shell, device: device, match: match.Fork(match.Len()), link: device.Link(code)}
	s.isCode = s.link == code
	return s
}

// Bookmark implements screen.Bookmarker.
func (*Screen) Bookmark() screen.Bookmark { return Kind.Bookmark() }

// Copy puts the game's link on the clipboard.
func (s *Screen) Copy() { s.device.CopyLink(s.link) }

// View implements screen.Scene.
func (s *Screen) View(f *ui.Frame) {
	const longestShown = 600
	copyIt, heading, use := lang.T("share.copy-link"), lang.T("share.link"), lang.T("share.link-use")
	if s.isCode {
		copyIt, heading = lang.T("share.copy-code"), lang.T("share.code")
		use = lang.T("share.code-use").Raw("command", "lastone replay CODE")
		if s.shell.Single {
			use = lang.T("share.code-use-single")
		}
	}
	kind := s.match.Rules().Game
	c := screen.Layout{
		Background: games.Of(kind).Background, Title: lang.T("action.share"), Actions: []ui.Button{s.shell.BackAction()},
	}
	s.shell.Page(f, c, nil, func(column *ui.Column) {
		row := func(b ui.Button) { f.Choice(column.Next(f.RowHeight()), b, lang.Text{}) }
		name := "lastone-" + kind.String()
		row(ui.Button{ID: "copy", Label: copyIt, Command: input.Share, Copies: true, Do: s.Copy})
		row(ui.Button{ID: "record", Label: lang.T("share.record"), Do: func() {
			s.device.SaveFile(name+".txt", s.match.Record())
		}})
		row(ui.Button{ID: "transcript", Label: lang.T("share.transcript"), Do: func() {
			s.device.SaveFile(name+"-transcript.txt", terminal.Transcript(s.match))
		}})
		shown := lang.Raw(s.link)
		if len(s.link) > longestShown {
			shown = lang.T("share.too-long")
		}
		f.TextPanel(column, heading, shown, use)
	})
}
