package turns

import (
	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/internal/table"
	"lastone/internal/turns"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
	"lastone/scenes/internal/tablecontrol"
)

const rematchID input.ID = "rematch"

// Screen is the table of a game by link. It offers one seat's moves, and nothing that helps with them or takes them back.
type Screen struct {
	*tablecontrol.Controller

	services Services
	kept     *library.LinkGames
	game     turns.Game
	result   table.Result
	news     lang.Text // about the link that was opened, until the player does something
}

func (s Services) table(game turns.Game, shown int) *Screen {
	t := &Screen{services: s, kept: s.Library.LinkGames()}
	t.lay(game, shown)
	return t
}

func (t *Screen) lay(game turns.Game, shown int) {
	t.game, t.result = game, table.Result{}
	t.Controller = tablecontrol.New(t.services.Shell, game.Match(), shown)
	t.Changed = t.moved
	if shown == 0 {
		t.Deal()
	} else {
		t.Announce()
	}
	if t.State().Over() {
		t.result = table.OldResult()
	}
}

// Bookmark implements screen.Bookmarker. It holds no moves, so it cannot bring back a game that was removed.
func (t *Screen) Bookmark() screen.Bookmark {
	id := t.game.ID()
	return t.WithMarks(screen.WithID(Kind.Bookmark(), "number", id.Number).With("guest", id.Guest))
}

func (t *Screen) moved() {
	game, err := t.game.After(t.Match.Step(t.Match.Len() - 1).Move())
	if err == nil {
		t.game, t.news = game, lang.Text{}
		t.save()
	}
}

func (t *Screen) save() {
	t.services.Library.SaveLinkGame(t.game)
	t.kept.Follow()
	t.follow()
}

// follow shows the game as it is kept, where another window has played on in it or removed it.
func (t *Screen) follow() {
	shell := t.services.Shell
	switch game, found := t.kept.Find(t.game.ID()); {
	case !found:
		shell.Close(t)
		shell.Tell(lang.T("turns.removed"))
	case game.Code() != t.game.Code():
		t.lay(game, game.Len())
		t.news = lang.T("turns.elsewhere")
		shell.Speak(t.news)
	default:
		t.game = game
	}
}

// Update implements screen.Scene.
func (t *Screen) Update(elapsed float64) bool {
	revised := t.kept.Follow()
	if revised {
		t.follow()
	}
	changed := t.CatchUp(elapsed)
	t.result.Lost = t.State().Over() && t.State().Winners[0] != t.game.Seat
	ended := t.result.Update(t.Table, elapsed)
	return revised || changed || ended
}

// Intercept implements screen.Interceptor.
func (t *Screen) Intercept(event input.Event, command input.Command) bool {
	return t.game.Stage() == turns.ToMove && t.Press(event, command)
}

// passOn gives the latest link to something that sends it, and takes note of that.
func (t *Screen) passOn(send func(address string)) {
	send(t.services.address(t.game))
	t.game.Sent, t.news = true, lang.Text{}
	t.save()
}

func (t *Screen) sendButton() ui.Button {
	device := t.services.Device
	b := ui.Button{ID: "send", Label: lang.T("share.copy-link"), Tiny: lang.T("turns.copy"), Command: input.Share, Copies: true}
	send := device.CopyText
	switch {
	case !t.services.hasSite():
		b.Label = lang.T("share.copy-code")
	case device.HasShareSheet() && t.game.Sent:
		b.Label, b.Tiny, b.Copies, send = lang.T("turns.send-again"), lang.T("turns.send-short"), false, device.ShareLink
	case device.HasShareSheet():
		b.Label, b.Tiny, b.Copies, send = lang.T("turns.send"), lang.T("turns.send-short"), false, device.ShareLink
	}
	b.Default, b.Do = t.game.Stage() != turns.Finished, func() {
		if t.game.State().Over() {
			t.services.Shell.State().Focus = rematchID
		}
		t.passOn(send)
	}
	return b
}

func (t *Screen) rematch() { t.services.accept(t.game.Rematch(), lang.Text{}) }

// note says what the game is waiting for.
func (t *Screen) note() lang.Text {
	var next lang.Text
	switch stage := t.game.Stage(); {
	case stage == turns.Waiting:
		next = lang.T("turns.waiting")
	case stage != turns.ToSend:
	case t.game.State().Over():
		next = lang.T("turns.send-end")
	case t.game.Len() == 0:
		next = lang.T("turns.send-start")
	default:
		next = lang.T("turns.send-move")
	}
	return t.news.Or(next)
}

// View implements screen.Scene.
func (t *Screen) View(f *ui.Frame) {
	shell, stage := t.services.Shell, t.game.Stage()
	around := table.ViewOptions{Place: shell.Prizes.Chosen()}
	actions := []ui.Button{shell.MenuAction()}
	if t.game.HasLink() {
		actions = append(actions, ui.Button{ID: "ways", Label: lang.T("turns.ways"), Do: t.OpenWays})
	}
	switch stage {
	case turns.ToMove:
		t.OfferMoves(f, &around)
	case turns.Finished:
		around.Buttons = []ui.Button{{ID: rematchID, Label: lang.T("turns.rematch"), Command: input.NewGame, Default: true, Do: t.rematch}}
	default:
	}
	if t.game.HasLink() {
		around.Buttons = append(around.Buttons, t.sendButton())
	}
	if stage != turns.ToMove {
		f.Stage = ui.Stage{Step: -1 - int(stage)}
	}
	if t.State().Over() {
		f.Stage.Caution, around.Result = t.result.Stage().Caution, &t.result
	}
	if note := t.note(); !note.Empty() {
		around.Note, around.NoteLeads = note, true
	}
	actions = append(actions, shell.RulesAction(), t.services.listAction(), shell.SettingsAction(true))
	t.Draw(f, screen.Layout{Place: around.Place, Actions: actions}, around)
}
