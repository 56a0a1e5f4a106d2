package front

import (
	"strconv"

	"lastone/internal/lang"
	"lastone/internal/share"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

// tablets shows a QR code that opens the game of the screen beneath.
type tablets struct {
	screen.Static
	front      *Screen
	link, code string // what follows the site's address, and what can be pasted where there is no site
}

// OpenTablets shows the code.
func (s *Screen) OpenTablets() {
	match := s.round.match
	if s.round.isOver() {
		match = match.Fork(0)
		if position := s.showing.Position; position != nil {
			match = s.round.match.Fork(position.Len())
		}
	}
	t := &tablets{front: s, code: match.Code()}
	switch opening, exists := s.round.game.Front.From(match.Rules(), match.State()); {
	case s.programme != nil:
		t.link = "?lesson=" + strconv.Itoa(s.showing.Stop)
	case exists:
		query := Kind.Bookmark().WithRules(opening).Values
		for _, p := range opening.Game.Parameters() {
			switch {
			case p.Get(opening) == 0 && p.Choices == nil: // a link says "none" by leaving it out
				query.Del(p.Word)
			case p.IsNames() && p.Applies(opening) && p.Low != p.High:
				query.Set(p.Word, p.Text(opening))
			}
		}
		t.link = "?" + query.Encode()
	default:
		t.link = share.LinkKey + t.code
	}
	s.Shell.Push(t)
}

// Bookmark implements screen.Bookmarker.
func (*tablets) Bookmark() screen.Bookmark { return TabletsKind.Bookmark() }

func (t *tablets) View(f *ui.Frame) {
	shell := t.front.Shell
	site, address := shell.Site(), t.code
	advice, actions := lang.T("teachers.no-site"), []ui.Button{shell.BackAction()}
	copyIt := ui.Button{ID: "copy", Label: lang.T("share.copy-code"), Copies: true, Do: func() { t.front.Copy(address) }}
	actions[0].Default = true
	if site != "" {
		address, advice, copyIt.Label = string(site)+t.link, lang.T("teachers.scan"), lang.T("share.copy-link")
	}
	area := shell.DrawRoomQR(f, f.DrawBackground(t.front.round.game.Background), address, lang.T("front.qr"))
	switch {
	case shell.CodesOnly():
		advice = lang.T("teachers.code-use")
	case site.OnThisMachine():
		advice = lang.T("teachers.local")
	}
	bar, title := area.CutBottom(ui.Target, 8), area.CutTop(f.Pick(70, 48, 36), 4)
	f.Speak(ui.RoleHeading, title, lang.T("front.tablets"))
	f.Label(title, lang.T("front.tablets"), bold(f.Pick(48, 28, 22), ui.Left))
	f.Scrolled(area, func(column *ui.Column) {
		words, style := lang.Sentences(advice, t.remark()), ui.Type{Size: f.Pick(28, 17, 15)}
		f.Paragraph(column.Next(f.Height(words, style, column.View.W)+f.Pick(16, 6, 0)), words, style)
		f.Button(column.Next(f.Pick(58, 54, 48)), copyIt)
		if site == "" {
			f.Button(column.Next(f.Pick(58, 54, 48)), ui.Button{ID: "save", Label: lang.T("turns.save"), Do: t.save})
		}
		if shell.PageAddress == "" {
			f.Button(column.Next(f.Pick(58, 54, 48)), shell.SiteButton(t.front.AskSite))
		}
		f.Note(column, lang.Raw(address))
	})
	screen.LinkRow(f, bar, actions, ui.Left, ui.ByTab)
	f.Shortcut(ui.Button{ID: "close", Label: lang.T("action.close"), Command: input.Share, Do: shell.Back})
}

func (t *tablets) save() {
	t.front.SaveFile("lastone-"+t.front.round.game.Kind.String()+".txt", t.code+"\n")
}

// remark says how the tablets differ from the front, where a link cannot seat the same robot.
func (t *tablets) remark() lang.Text {
	if t.front.round.challenge != nil {
		return lang.T("front.idea-in-pairs")
	}
	return lang.Text{}
}
