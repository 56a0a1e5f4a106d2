package turns

import (
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

// ways offers the other ways to pass on the link of the table beneath: a QR code, a copy, a file and the bare text.
type ways struct {
	screen.Static
	table *Screen
}

// OpenWays shows them. A QR code may be read unseen, so showing one counts as sending it.
func (t *Screen) OpenWays() {
	if t.services.hasSite() {
		t.passOn(func(string) {})
	}
	t.ReopenWays(screen.Bookmark{})
}

// ReopenWays shows them, if the player has a link to send.
func (t *Screen) ReopenWays(screen.Bookmark) bool {
	shell := t.services.Shell
	if !t.game.HasLink() || shell.Top() != screen.Scene(t) {
		return false
	}
	shell.Push(&ways{table: t})
	return true
}

// Bookmark implements screen.Bookmarker.
func (*ways) Bookmark() screen.Bookmark { return WaysKind.Bookmark() }

func (w *ways) save(address string) {
	w.table.services.Device.SaveFile("lastone-turn.txt", address+"\n")
}

func (w *ways) View(f *ui.Frame) {
	t, shell := w.table, w.table.services.Shell
	title, address := lang.T("turns.ways"), t.services.address(t.game)
	if !t.services.hasSite() {
		c := screen.Layout{Background: t.Game.Background, Title: title, Actions: []ui.Button{shell.BackAction()}}
		shell.Page(f, c, nil, func(column *ui.Column) {
			f.LeadPanel(column, lang.Text{}, lang.T("turns.code-use"))
			w.rows(f, column, address)
		})
		return
	}
	area := f.DrawBackground(t.Game.Background) // the QR code needs the room of a heading
	var code geom.Rect
	if gap := f.Pick(28, 14, 8); f.Seen.W > f.Seen.H {
		area = area.Within(1080, 560)
		code = area.CutLeft(min(area.H, f.Seen.H, area.W*0.45), gap).Intersect(f.Seen)
	} else {
		code = area.CutTop(min(area.W, f.Seen.H*0.42), gap)
	}
	f.QR(code, address)
	f.Speak(ui.RoleText, code, lang.T("turns.qr"))
	area = area.Within(640, area.H)
	foot := area.CutBottom(ui.Target, 8)
	f.Speak(ui.RoleHeading, area, title)
	f.Scrolled(area, func(column *ui.Column) {
		f.LeadPanel(column, title, lang.T("turns.scan"))
		if shell.Site().OnThisMachine() {
			screen.WarningRow(f, column, lang.T("turns.local"))
		}
		w.rows(f, column, address)
	})
	screen.LinkRow(f, foot, []ui.Button{shell.BackAction()}, ui.Left, ui.ByTab)
}

func (w *ways) rows(f *ui.Frame, column *ui.Column, address string) {
	t := w.table
	copyLabel := t.services.Shell.LinkOrCode(lang.T("share.copy-link"), lang.T("share.copy-code"))
	for _, b := range []ui.Button{
		{ID: "copy", Label: copyLabel, Command: input.Share, Copies: true, Default: true, Do: func() { t.passOn(t.services.Device.CopyText) }},
		{ID: "save", Label: lang.T("turns.save"), Do: func() { t.passOn(w.save) }},
	} {
		f.Choice(column.Next(f.RowHeight()), b, lang.Text{})
	}
	f.Note(column, lang.Raw(address))
}
