package pile

import (
	"slices"
	"strconv"

	"lastone/engine"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

const (
	takes  ui.IDSeries = "take-"
	pieces ui.IDSeries = "piece-"
	trays  ui.IDSeries = "pile-"

	perPile = 100 // numbers that each pile has in a series
)

// A cursor is the pile that the Take buttons mean.
type cursor struct {
	pile   int
	pinned bool // it was pressed, so a pointer on its way to the buttons does not choose another
}

// takeID differs from pile to pile, so that a screen reader announces the button when another pile is chosen.
func takeID(pile, n int) input.ID { return takes.ID(pile*perPile + n) }

func takeOf(id input.ID) int { return takes.Number(id) % perPile }

// offered lists the takes from a pile that do not look forbidden. During an animation, pressing any of them
// only finishes that.
func (b *board) offered(s table.Snapshot, pile int) []int {
	if !s.Awaits {
		return takesOf(b.rules)
	}
	return openTakes(b.rules, s.State, pile)
}

// Controls offers each size of take. The other digits are listed too, so that they can be refused.
func (b *board) Controls(f *ui.Frame, s table.Snapshot, control table.Controller) []ui.Button {
	// Quick repeated presses may carry on against the computer, but must never play another person's turn.
	f.Stage.Step = s.Shown
	if b.rules.HasComputer() && len(b.rules.Names) <= 1 {
		f.Stage.Caution = ui.Briefly
	}
	pile, all := b.cursor.pile, takesOf(b.rules)
	offered, usual := b.offered(s, pile), 1
	if len(offered) < len(all) || b.rules.Twisted() {
		usual = nearest(offered, takeOf(f.State.Focus))
	}
	var buttons []ui.Button
	for n := 1; n <= engine.MaxMax; n++ {
		button := ui.Button{
			ID: takeID(pile, n), Label: lang.T("take." + lang.Key(strconv.Itoa(n))), Short: lang.T("pile.take").N(n),
			Tiny:    lang.Number(n),
			Command: input.Take(n), Default: n == usual, Do: func() { control.Offer(engine.Move{Pile: pile, Take: n}) },
		}
		if !slices.Contains(all, n) {
			f.Shortcut(button)
			continue
		}
		if !f.Roomy() || len(all) > 4 {
			button.Label, button.Spoken = button.Short, button.Label
		}
		if b.rules.Piles != nil {
			button.Spoken = lang.T("take.from-pile").N(n).
				With("pile", letter(pile)).Int("count", s.State.Piles[pile])
		}
		if !slices.Contains(offered, n) {
			button.Disabled, button.Explains, button.Crossed, button.Reach = true, true, true, ui.ByPointer
		}
		buttons = append(buttons, button)
	}
	return buttons
}

// Press has the arrows count the take up and down, and 0 ask for none. Among several piles, Up and Down choose one.
func (b *board) Press(s table.Snapshot, press table.KeyPress, control table.Controller) bool {
	by := map[input.Command]int{input.Left: -1, input.Down: -1, input.Right: 1, input.Up: 1}[press.Command]
	switch n := takeOf(press.Focus); {
	case press.Key == "0" && press.Command == input.None:
		control.Offer(engine.Move{Pile: b.cursor.pile})
	case b.rules.Piles != nil && (press.Command == input.Up || press.Command == input.Down):
		b.cursor = cursor{pile: b.nextPile(s.State, -by)}
		control.Focus(takeID(b.cursor.pile, nearest(b.offered(s, b.cursor.pile), n)))
	case by == 0 || n == 0:
		return false
	default:
		offered := b.offered(s, b.cursor.pile)
		if next := slices.Index(offered, n) + by; next >= 0 && next < len(offered) {
			control.Focus(takeID(b.cursor.pile, offered[next]))
		}
	}
	return true
}

// nextPile is the next one up or down, round and round, from which something may be taken.
func (b *board) nextPile(state engine.State, by int) int {
	pile, count := b.cursor.pile, len(b.rules.Piles)
	for range count {
		pile = (pile + by + count) % count
		if len(openTakes(b.rules, state, pile)) > 0 {
			break
		}
	}
	return pile
}

func (b *board) Aim(move engine.Move) input.ID {
	b.cursor.pile = move.Pile
	if b.rules.Takes != nil && !slices.Contains(b.rules.Takes, move.Take) {
		return takeID(move.Pile, nearest(b.rules.Takes, move.Take))
	}
	return takeID(move.Pile, min(max(move.Take, 1), b.rules.Max))
}

// chosen is the take to show as about to be made. Its pile is -1 if none is in question.
func (b *board) chosen(f *ui.Frame, s table.Snapshot, control table.Controller) engine.Move {
	switch {
	case s.Moving:
		return engine.Move{Pile: s.Step.Pile}
	case control != nil && s.Awaits:
		return engine.Move{Pile: b.cursor.pile, Take: takeOf(f.State.Focus)}
	case s.Lit:
		return s.Move
	default:
		return engine.Move{Pile: -1}
	}
}

// chooser is a node that chooses a pile, and aims at the take nearest to a wanted one.
func (b *board) chooser(s table.Snapshot, wanted engine.Move, control table.Controller) ui.Node {
	pile, offered := wanted.Pile, b.offered(s, wanted.Pile)
	if len(offered) == 0 {
		node := ui.Node{Explains: true, Do: func() {
			move := engine.Move{Pile: pile, Take: 1}
			control.Decline(voice{b.rules, b.words}.kindRefusal(s.State, move, b.rules.Check(s.State, move)))
		}}
		node.Disabled = true
		return node
	}
	button := takeID(pile, nearest(offered, wanted.Take))
	node := ui.Node{Do: func() {
		b.cursor = cursor{pile: pile, pinned: true}
		control.Focus(button)
	}}
	if !b.cursor.pinned || pile == b.cursor.pile {
		node.Proxy, node.Follow = button, func() { b.cursor.pile = pile }
	}
	return node
}

// pointAt lets a piece stand for the take that reaches it. One that is out of reach shows those that are not.
// Pressing it also chooses its pile.
func (b *board) pointAt(f *ui.Frame, s table.Snapshot, one piece, move engine.Move, control table.Controller) {
	node := b.chooser(s, move, control)
	node.ID, node.Reach = pieces.ID(move.Pile*perPile+move.Take), ui.ByPointer
	node.Rect = one.at.Square(one.width() * 1.1)
	if choose := node.Do; !node.Disabled || move.Pile == b.cursor.pile {
		node.Do = func() {
			if move.Pile != b.cursor.pile {
				choose()
			}
			if move.Take > b.rules.Max {
				control.Decline(b.words.outOfReach)
			} else {
				control.Offer(move)
			}
		}
	}
	f.Add(node)
}

// listTray lets a screen reader find a pile, and anyone who may move choose it.
func (b *board) listTray(f *ui.Frame, s table.Snapshot, pile int, r geom.Rect, control table.Controller) {
	label := b.words.pile.N(s.State.Piles[pile]).With("pile", letter(pile))
	if control == nil || !s.Awaits {
		f.Speak(ui.RoleText, r, label)
		return
	}
	node := b.chooser(s, engine.Move{Pile: pile, Take: takeOf(f.State.Focus)}, control)
	node.ID, node.Role, node.Label, node.On = trays.ID(pile+1), ui.RoleToggle, f.Words.Say(label), pile == b.cursor.pile
	node.Rect, node.Reach = r.Centre().Box(r.W, max(r.H, ui.Target)), ui.ByPointer
	f.Add(node)
}
