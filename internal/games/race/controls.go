package race

import (
	"slices"

	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/talk"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

const (
	rollID input.ID    = "roll"
	dieIDs ui.IDSeries = "die-" // by their faces
)

func (b *board) Controls(f *ui.Frame, s table.Snapshot, control table.Controller) []ui.Button {
	keys, name := f.Keys.Keys(input.Confirm), talk.Name(b.rules, s.State.Turn)
	named := len(b.rules.Names) > 1 && !b.rules.IsComputer(s.State.Turn)
	button := ui.Button{
		ID: rollID, Label: lang.T("dice.roll"), Short: lang.T("dice.roll"),
		Command: input.Confirm, Cap: keys[len(keys)-1].Cap(), Default: true, Do: func() { control.Offer(b.move()) },
	}
	if !picks(b.rules) {
		if named {
			button.Label = lang.T("dice.roll-for").With("name", name)
		}
		return []ui.Button{button, {
			ID: "auto", Label: lang.T("dice.auto"), Short: lang.T("dice.auto-short"), Command: input.Auto, Proxy: rollID,
			Toggles: true, On: s.Auto, Do: func() { control.SetAuto(!s.Auto) },
		}}
	}
	// Quick repeated presses may carry on against robots, but must never play another person's turn.
	f.Stage.Step = s.Shown
	if len(b.rules.Names) == 1 {
		f.Stage.Caution = ui.Briefly
	}
	die := lang.Die(b.move().Die)
	button.Short = lang.T("dice.roll-die").With("die", die)
	button.Label = button.Short
	if named {
		button.Label = lang.T("dice.roll-die-for").With("die", die).With("name", name)
	}
	return []ui.Button{button}
}

// move rolls the chosen die.
func (b *board) move() engine.Move {
	if !picks(b.rules) {
		return engine.Move{}
	}
	return engine.Move{Die: b.rules.Dice[b.cursor]}
}

// choose gives the die the focus too, so that a screen reader tells its reach.
func (b *board) choose(i int, control table.Controller) {
	b.cursor = min(max(i, 0), len(b.dice)-1)
	control.Focus(dieIDs.ID(b.move().Die))
}

// Press has Left and Right choose a die, and Confirm on the chosen one roll it.
func (b *board) Press(_ table.Snapshot, press table.KeyPress, control table.Controller) bool {
	focused := dieIDs.Number(press.Focus)
	switch {
	case !picks(b.rules) || focused == 0 && press.Focus != rollID:
		return false
	case press.Command == input.Left:
		b.choose(b.cursor-1, control)
	case press.Command == input.Right:
		b.choose(b.cursor+1, control)
	case press.Command == input.Confirm && focused == b.move().Die:
		control.Offer(b.move())
	default:
		return false
	}
	return true
}

func (b *board) Aim(move engine.Move) input.ID {
	if i := slices.Index(b.rules.Dice, move.Die); i >= 0 {
		b.cursor = i
	}
	return rollID
}

// chosen is the faces of the die to show as picked, or 0 for none.
func (b *board) chosen(s table.Snapshot, control table.Controller) int {
	switch r, _ := latest(s); {
	case !picks(b.rules) || s.State.Over() || s.Quiz != nil:
		return 0
	case s.Moving && r.now >= r.picked:
		return r.Faces
	case control != nil && s.Awaits:
		return b.move().Die
	case s.Lit:
		return s.Move.Die
	default:
		return 0
	}
}
