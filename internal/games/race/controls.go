package race

import (
	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/talk"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

const rollID input.ID = "roll"

func (b *board) Controls(f *ui.Frame, s table.Snapshot, hands table.Hands) []ui.Button {
	keys := f.Keys.Keys(input.Confirm)
	return []ui.Button{{
		ID: rollID, Label: lang.T("dice.roll-for").With("name", talk.Name(b.rules, s.State.Turn)),
		Short:   lang.T("dice.roll"),
		Command: input.Confirm, Cap: keys[len(keys)-1].Cap(), Default: true, Do: func() { hands.Offer(engine.Move{}) },
	}, {
		ID: "auto", Label: lang.T("dice.auto"), Short: lang.T("dice.auto-short"), Command: input.Auto, Proxy: rollID,
		Toggles: true, On: s.Auto, Do: func() { hands.SetAuto(!s.Auto) },
	}}
}

func (*board) Press(table.Snapshot, table.KeyPress, table.Hands) bool { return false }

func (*board) Aim(engine.Move) input.ID { return rollID }
