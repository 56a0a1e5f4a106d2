package scenes

import (
	"slices"

	"lastone/engine"
	"lastone/internal/library"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

// play runs turns, undo, hints and saving for all three boards.
type play struct {
	*table
	game   *library.Game
	result result

	auto      bool
	autoRolls int // since auto-roll was switched on
}

func newPlay(a *app, game *library.Game) *play {
	match := game.Match
	p := &play{table: newTable(a, match, match.Len(), match.Rules().Pile), game: game}
	if match.Len() == 0 && !match.CanRedo() {
		p.deal()
	} else {
		p.announce()
	}
	if p.state.Over() {
		p.result.skip()
	}
	if reply(match) {
		p.save()
	}
	return p
}

func (p *play) bookmark() bookmark { return mark(gameMark).with("id", string(p.app.games.ID(p.game))) }

func (p *play) save() { p.app.games.Save(p.game) }

func (p *play) update(elapsed float64) bool {
	changed := p.advance(elapsed, p.match.Len())
	if p.auto && p.awaitsPerson() {
		p.autoRoll()
		changed = true
	}
	return p.result.update(p.table, elapsed) || changed
}

func (p *play) intercept(event input.Event, command input.Command) bool {
	return p.rules.Game != engine.Dice && p.chooseTake(event, command, p.takeAndSave)
}

func (p *play) takeAndSave(n int) {
	if p.take(n) {
		p.save()
	}
}

// rewind shows the match where undo or redo has left it.
func (p *play) rewind(moved bool, said string) {
	if !moved {
		return
	}
	p.setAuto(false)
	p.result = result{}
	p.jump(p.match.Len())
	p.app.host.Say(said)
	p.announce()
	reply(p.match) // an edited record may stop on the computer's turn
	p.save()
}

func (p *play) noteHint() {
	p.match.Notes.UsedHints = true
	p.save()
}

func (p *play) actions() []ui.Button {
	a, over := p.app, p.state.Over()
	var actions []ui.Button
	if p.hintsOffered() && !over {
		actions = append(actions, p.hintAction(p.noteHint))
	}
	actions = append(actions, ui.Button{ID: "undo", Label: "Undo", Command: input.Undo, Eager: true, Disabled: !p.match.CanUndo(), Do: func() { p.rewind(p.match.Undo(), "Undone") }})
	if p.match.CanRedo() {
		actions = append(actions, ui.Button{ID: "redo", Label: "Redo", Command: input.Redo, Eager: true, Do: func() { p.rewind(p.match.Redo(), "Redone") }})
	}
	if over {
		return append(actions, a.shareAction(p.match), a.replayAction(p.match), a.helpAction("Rules"), a.settingsAction())
	}
	actions = append(actions, a.helpAction("Rules"), a.backAction("Menu"),
		ui.Button{ID: "new", Label: "New game", Command: input.NewGame, Do: p.playAgain})
	if p.rules.Game == engine.Dice {
		actions = append(actions, a.oddsAction())
	}
	return append(actions, a.shareAction(p.match), a.settingsAction())
}

func (p *play) view(f *ui.Frame) {
	s := tableScene{actions: p.actions(), odds: p.rules.Game == engine.Dice && p.app.settings().Odds}
	switch {
	case p.state.Over():
		p.lifted, f.Stage = 0, p.result.stage()
		s.above = p.result.view(f, p.table)
		s.buttons = []ui.Button{
			{ID: "again", Label: "Play again", Short: "Again", Command: input.NewGame, Default: true, Do: p.playAgain},
			p.app.reviewAction(p.match), p.app.backAction("Menu"),
		}
	case p.rules.Game == engine.Dice:
		s.buttons = p.diceButtons()
		if slices.ContainsFunc(p.state.Players, func(player engine.Player) bool { return player.Points == 1 }) {
			s.note = "The others still finish the round."
		}
	default:
		s.buttons, s.take = p.takeButtons(f, p.takeAndSave), p.takeAndSave
		s.note = p.hintText()
	}
	p.table.view(f, s)
}
