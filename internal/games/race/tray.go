package race

import (
	"image"

	"lastone/fonts"
	"lastone/internal/gfx/boardart"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

// drawTray shows the dice to pick from. A press on one only chooses it. It returns the place of the chosen one.
func (b *board) drawTray(f *ui.Frame, s table.Snapshot, r geom.Rect, chosen int, control table.Controller) (home geom.Rect) {
	rim, size := geom.Clamp(r.H*0.15-5, 4, 8), image.Pt(f.Pixels(r.W), f.Pixels(r.H))
	place(f, boardart.Tray{Size: size, Rim: max(f.Pixels(rim), 1)}, size, r.Centre())
	last, _ := latest(s)
	for i, die := range b.dice {
		cell, key := r.Inset(rim, rim).Cell(i, len(b.dice), 1, 0), ""
		if die.faces == chosen {
			f.Fill(cell.Inset(1, 1), rim*1.5, f.Theme.Text.Alpha(0.14))
			f.Outline(cell.Inset(1, 1), rim*1.5, 2.5, f.Theme.Text)
		}
		if control != nil {
			button := ui.Button{
				ID: dieIDs.ID(die.faces), Label: lang.Labelled(lang.Die(die.faces), newReach(s.State, die.faces).text()),
				Command: input.Take(i + 1), Reach: ui.ByTab, Toggles: true, On: i == b.cursor,
				Do: func() { b.choose(i, control) },
			}
			focused := f.Area(cell, button)
			if focused {
				f.Outline(cell.Inset(-1, -1), rim*1.5+2, 3, f.Theme.Accent)
			}
			if !f.Touch {
				key = f.KeyCap(button.Command)
			}
		}
		room := labelDie(f, cell, die.faces, key)
		if die.faces == chosen || s.Moving && die.faces == last.Faces {
			home = room
		}
		if !last.away(f) || die.faces != last.Faces {
			die.drawAtRest(f, die.faces, room.Centre(), min(room.W, room.H)*dieShare)
		}
	}
	return home
}

// labelDie writes a die's name, with its key if there is room, and returns the room that is left for the die.
func labelDie(f *ui.Frame, cell geom.Rect, faces int, key string) geom.Rect {
	style := ui.Type{Size: ui.SmallestText, Weight: fonts.Bold, Align: ui.Centre}
	name := f.FirstFitting(cell.W-4, style, lang.Die(faces), lang.Number(faces))
	cell = cell.Inset(2, 3)
	if cell.W < 84 || cell.H < 54 {
		f.Text(cell.CutBottom(16, 0), name, style)
		return cell
	}
	cell = cell.Inset(3, 0).Within(cell.H+44, cell.H)
	side := cell.CutLeft(max(f.Width(name, style)+1, f.CapWidth(key), 32), 0).Within(cell.W, 54)
	if key != "" {
		f.DrawCap(side.CutTop(32, 2).Within(f.CapWidth(key), 32), key, false)
	}
	f.Text(side, name, style)
	return cell
}
