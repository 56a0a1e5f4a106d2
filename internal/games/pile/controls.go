package pile

import (
	"strconv"

	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

const takes ui.Series = "take-"

// Controls offers each size of take. Larger digits are listed too, so that they can be refused.
func (b *board) Controls(f *ui.Frame, s table.Snapshot, hands table.Hands) []ui.Button {
	// A burst may go on against the computer, but never into another person's turn.
	if f.Stage.Step = s.Shown; b.rules.HasComputer() {
		f.Stage.Caution = ui.Briefly
	}
	var buttons []ui.Button
	for n := 1; n <= engine.MaxMax; n++ {
		button := ui.Button{
			ID: takes.ID(n), Label: lang.T("take." + lang.Key(strconv.Itoa(n))), Short: lang.T("pile.take").N(n),
			Tiny:    lang.Number(n),
			Command: input.Take(n), Default: n == 1, Do: func() { hands.Offer(engine.Move{Take: n}) },
		}
		if n > b.rules.Max {
			f.Shortcut(button)
			continue
		}
		if !f.Roomy() || b.rules.Max > 4 {
			button.Label, button.Spoken = button.Short, button.Label
		}
		buttons = append(buttons, button)
	}
	return buttons
}

// Press has all four arrows count the take up and down, and 0 ask for none.
func (b *board) Press(_ table.Snapshot, press table.KeyPress, hands table.Hands) bool {
	by := map[input.Command]int{input.Left: -1, input.Down: -1, input.Right: 1, input.Up: 1}[press.Command]
	switch n := takes.Number(press.Focus); {
	case press.Key == "0" && press.Command == input.None:
		hands.Offer(engine.Move{})
	case by == 0 || n == 0:
		return false
	case n+by >= 1 && n+by <= b.rules.Max:
		hands.Focus(takes.ID(n + by))
	}
	return true
}

func (b *board) Aim(move engine.Move) input.ID { return takes.ID(min(max(move.Take, 1), b.rules.Max)) }

// chosen is how many pieces to show as about to be taken.
func chosen(f *ui.Frame, s table.Snapshot, hands table.Hands) int {
	switch {
	case hands != nil && s.Awaits:
		return takes.Number(f.State.Focus)
	case s.Lit:
		return s.Move.Take
	default:
		return 0
	}
}

// pointAt lets a piece stand for the take that reaches it. One that is out of reach shows those that are not.
func (b *board) pointAt(f *ui.Frame, one piece, n int, hands table.Hands) {
	move := engine.Move{Take: n}
	node := ui.Node{Proxy: b.Aim(move), Do: func() { hands.Offer(move) }}
	node.ID, node.Rect, node.Reach = ui.Series("piece-").ID(n), one.at.Square(one.width()*1.1), ui.ByPointer
	if n > b.rules.Max {
		node.Do = func() { hands.Decline(b.words.outOfReach) }
	}
	f.Add(node)
}
