// Package play is the screen on which a kept game is played: turns, undo, hints and saving.
package play

import (
	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/internal/places"
	"lastone/internal/progress"
	"lastone/internal/settings"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
	"lastone/scenes/internal/starter"
	"lastone/scenes/internal/tablecontrol"
)

// Kind is the kind of its bookmark, whose value "id" names the game.
const Kind screen.Kind = "game"

// GameStore is the part of the library that keeps a game.
type GameStore interface {
	ID(game *library.Game) progress.GameID
	Save(game *library.Game)
	Index() *library.Index
	Player() progress.Player
	Progress() *progress.Progress
}

// Screen implements screen.Scene.
type Screen struct {
	*tablecontrol.Controller
	Kept *library.Game

	shell   *screen.Shell
	library GameStore
	starter *starter.Starter
	result  table.Result
	place   places.Place // empty for the game's own table
}

// New shows a game where it stands.
func New(shell *screen.Shell, library GameStore, starter *starter.Starter, game *library.Game) *Screen {
	match := game.Match
	p := &Screen{
		Controller: tablecontrol.New(shell, match, match.Len()), Kept: game, shell: shell, library: library, starter: starter,
	}
	p.place = shell.Prizes.Chosen()
	p.Tokens.Swapped = game.Origin().Swapped
	p.Changed = func() {
		library.Save(game)
		p.noteSlip()
	}
	if match.Len() == 0 && !match.CanRedo() {
		p.Deal()
	} else {
		p.Announce()
	}
	if p.State().Over() {
		p.result = table.OldResult()
	}
	replied := p.Reply()
	if replied {
		p.Changed()
	}
	return p
}

// Bookmark implements screen.Bookmarker.
func (p *Screen) Bookmark() screen.Bookmark {
	return p.WithMarks(Kind.Bookmark().With("id", string(p.library.ID(p.Kept))))
}

// Recorded gives the game that a replay or a review of this screen shows.
func (p *Screen) Recorded() (*engine.Match, library.Origin) { return p.Match, p.Kept.Origin() }

// Update implements screen.Scene.
func (p *Screen) Update(elapsed float64) bool {
	changed := p.CatchUp(elapsed)
	ended := p.result.Update(p.Table, elapsed)
	if changed && p.State().Over() {
		p.result.Remark = game.Praise(p.Coach, p.Match)
	}
	tookOver := p.Kept.TookOver()
	if tookOver {
		p.shell.Warn(lang.T("play.took-over"))
	}
	return ended || changed || tookOver
}

// Intercept implements screen.Interceptor.
func (p *Screen) Intercept(event input.Event, command input.Command) bool {
	return p.Press(event, command)
}

// undoRedoAction makes the action of undo or redo.
func (p *Screen) undoRedoAction(move func() bool, said lang.Text) func() {
	return func() {
		moved := move()
		if moved {
			p.result = table.Result{}
			p.shell.Speak(said)
			p.Rewind()
			p.Changed()
		}
	}
}

func (p *Screen) again() { p.starter.Again(p.Kept, p.Match.Rules(), p.State().Over()) }

func (p *Screen) oddsAction() ui.Button {
	show, label := !p.shell.Settings().Odds, lang.T("play.hide-odds")
	if show {
		label = lang.T("play.show-odds")
	}
	return ui.Button{ID: "odds", Label: label, Command: input.Odds, Do: func() {
		p.shell.ChangeSettings(func(s *settings.Settings) { s.Odds = show })
	}}
}

func (p *Screen) actions() []ui.Button {
	shell, match, over := p.shell, p.Match, p.State().Over()
	var actions []ui.Button
	if p.HintsOffered() && !over {
		actions = append(actions, p.HintAction())
	}
	actions = append(actions, p.UndoAction(p.undoRedoAction(match.Undo, lang.T("play.undone"))))
	if match.CanRedo() {
		redo := p.undoRedoAction(match.Redo, lang.T("play.redone"))
		actions = append(actions, ui.Button{
			ID: "redo", Label: lang.T("play.redo"), Command: input.Redo, Eager: true, Do: redo,
		})
	}
	share, settings := shell.ShareAction(match), shell.SettingsAction(match.Notes.HintsOff)
	if over {
		return append(actions, share, shell.ReplayAction(match, p.Kept.Origin()), shell.RulesAction(),
			p.MarksAction(), settings)
	}
	actions = append(actions, shell.RulesAction(), shell.MenuAction(),
		ui.Button{ID: "new", Label: lang.T("action.new"), Command: input.NewGame, Do: p.again}, p.MarksAction())
	if p.Game.HasOdds {
		actions = append(actions, p.oddsAction())
	}
	return append(actions, share, settings)
}

// View implements screen.Scene.
func (p *Screen) View(f *ui.Frame) {
	around := table.ViewOptions{Odds: p.OddsWanted(), Place: p.place}
	if p.State().Over() {
		f.Stage = p.result.Stage()
		around.Result = &p.result
		around.Buttons = []ui.Button{
			{
				ID: "again", Label: lang.T("play.again"), Short: lang.T("play.again-short"), Command: input.NewGame,
				Default: true, Do: p.again,
			},
		}
		if p.Game.HasReview() {
			around.Buttons = append(around.Buttons, p.shell.ReviewAction(p.Match, p.Kept.Origin()))
		}
		around.Buttons = append(around.Buttons, p.shell.MenuAction())
	} else {
		p.OfferMoves(f, &around)
	}
	p.showSeries(&around)
	p.showChallenge(&around)
	p.Draw(f, screen.Layout{Place: p.place, Actions: p.actions()}, around)
}
