package pile

import (
	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/gfx/geom"
	"lastone/internal/table"
	"lastone/internal/trick"
	"lastone/internal/ui"
)

// letterRoom is kept beside a picture of several piles, for their letters.
const letterRoom = 22

// drawPattern shows the picture of the rules' idea in place of the table, while a hint or a review asks for it. It
// reports whether it did.
func (b *board) drawPattern(f *ui.Frame, s table.Snapshot, at *table.Places, control table.Controller) bool {
	kind := trick.For(b.rules)
	if !s.Pattern || s.Moving || b.rules.Piles != nil && !splitFor(kind, b.rules, s.State.Piles).holds {
		return false
	}
	area := at.Board
	b.drawPurses(f, s, at)
	f.Panel(area)
	f.Speak(ui.RoleText, area, b.words.left.N(s.State.Left))
	view := game.View{History: s.History, Shown: s.Shown, Aided: true, Aim: b.chosen(f, s, control), Props: b.props}
	view.Aim.Pile = max(view.Aim.Pile, 0)
	area = area.Inset(8, 4)
	if b.rules.Piles != nil {
		area.CutRight(letterRoom, 0)
	}
	b.picture(kind, b.rules).Position(f, area, view)
	if b.rules.Piles != nil {
		b.listShelves(f, s, area, control)
	}
	return true
}

// listShelves lets the piles in a picture be chosen and taken from, just as their trays are.
func (b *board) listShelves(f *ui.Frame, s table.Snapshot, area geom.Rect, control table.Controller) {
	now, sh := pilesPicture{kind: trick.For(b.rules), rules: b.rules}.layOut(area, s.History, s.Shown)
	for pile := range now.counts {
		b.listTray(f, s, pile, sh.row(pile), control)
		sh.drawFigure(f, geom.Pt(sh.box.Right()+letterRoom*0.7, sh.at(pile, 0).Y), letter(pile), 0.3, f.Theme.Text)
		for i, one := range now.slots(pile) {
			if control != nil && s.Awaits {
				b.pointAt(f, s, piece{at: sh.at(pile, one.x), size: sh.cell * 0.9}, engine.Move{Pile: pile, Take: i + 1}, control)
			}
		}
	}
}
