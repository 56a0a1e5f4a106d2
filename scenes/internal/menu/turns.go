package menu

import (
	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/games"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/turns"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

// A linkTag lies on a card's picture while games by link are going, and leads to them.
type linkTag struct {
	button   ui.Button
	wordings []lang.Text // the longest first
	due      bool        // it is this player who has something to do
}

// linkTag returns nil if no game of the kind is going. Like New game, it has its key while its card has the focus.
func (m *Screen) linkTag(kind engine.Game, focused bool) *linkTag {
	going := turns.Going(m.byLink.All(), kind)
	if len(going) == 0 {
		return nil
	}
	first, count := going[0], lang.Number(len(going))
	standing, whole := lang.T("turns.their-turn"), lang.T("turns.waiting-for")
	switch first.Stage() {
	case turns.ToMove:
		standing, whole = lang.T("seat.turn"), lang.T("turns.turn-against")
	case turns.ToSend:
		standing, whole = lang.T("turns.to-send"), lang.T("turns.send-to")
	default:
	}
	if friend := first.Name(first.Friend()); friend != "" {
		whole = whole.Raw("name", friend)
	} else { // the invitation has not been answered
		whole = standing
	}
	if len(going) > 1 {
		whole = lang.T("turns.and-more").With("game", whole).Int("more", len(going)-1)
	}
	command := input.None
	if focused {
		command = input.Share
	}
	list := m.shell.LinkOrCode(lang.T("turns.list"), lang.T("turns.list-code"))
	tag := m.shell.LinkOrCode(lang.T("turns.tag"), lang.T("turns.tag-code"))
	return &linkTag{
		button: ui.Button{
			ID: "by-link-" + CardID(kind), Label: lang.Phrases(list, games.Of(kind).Title, whole),
			Reach: ui.ByPointer, Command: command, Do: func() { m.shell.Open.ContinueByLink(kind) },
		},
		wordings: []lang.Text{whole, standing, tag, count},
		due:      first.Stage() != turns.Waiting,
	}
}

// draw puts the tag at the lower right of some room.
func (t *linkTag) draw(f *ui.Frame, room geom.Rect) {
	const pad = 7
	style := ui.Type{Size: f.Pick(17, 14, 14), Weight: fonts.Bold, Align: ui.Centre}
	key, keyWidth := f.KeyCap(t.button.Command), 0.0
	if key != "" && !f.Touch && room.W >= 2*ui.Target+f.CapWidth(key) {
		keyWidth = f.CapWidth(key) + pad
	}
	words := f.FirstFitting(room.W-2*pad-keyWidth, style, t.wordings...)
	width := geom.Clamp(f.Width(words, style)+4*pad+keyWidth, ui.Target, max(room.W, ui.Target))
	r := geom.Rect{X: room.Right() - width, Y: room.Y + room.H - ui.Target, W: width, H: ui.Target}
	f.Area(r, t.button)
	pill := r.Inset(0, 4)
	f.Fill(pill, 12, f.Theme.OnCap)
	if t.due {
		style.Colour = f.Theme.Accent
		f.Outline(pill, 12, 1.5, f.Theme.Accent)
	}
	if keyWidth > 0 {
		pill.CutLeft(pad, 0)
		f.DrawCap(pill.CutLeft(keyWidth-pad, 0), key, false)
	}
	f.Text(pill, words, style)
}
