package notebook

import (
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

// The least size of a tile, which leaves an emblem its room.
const leastWidth, leastHeight = 164, 150

// A spread is how the tiles lie on the open book.
type spread struct {
	pages         []geom.Rect
	columns, rows int // of each page
	gap           float64
}

func (s spread) tiles() int { return len(s.pages) * s.columns * s.rows }

func (s spread) tile(i int) geom.Rect {
	across := len(s.pages) * s.columns
	column, row := i%across, i/across
	cell := s.pages[column/s.columns].Cell(row*s.columns+column%s.columns, s.columns, s.rows, s.gap)
	return cell.Within(cell.H*1.5, cell.W*1.05)
}

// drawBook draws the cover and its one or two pages, and returns the room for the heading and for the tiles.
func drawBook(f *ui.Frame, area geom.Rect) (header geom.Rect, s spread) {
	rim, margin := f.Pick(16, 6, 4), f.Pick(26, 8, 6)
	f.Shadow(area.Move(3, 6), 22, 12, pixels.Black.Alpha(0.4))
	f.Gradient(area, rim+12, cover.Colour().Lit(1.1), cover.Colour().Lit(0.85))
	f.Outline(area, rim+12, 2, cover.Colour().Lit(0.55))
	paper, count := area.Inset(rim, rim*0.85), 1
	if f.Wide() {
		count = 2
	}
	header = paper.Inset(margin, margin*0.5)
	header = header.CutTop(f.Pick(62, 52, ui.Target), 0)
	s.gap = f.Pick(22, 10, 6)
	for i := range count {
		page := paper.Cell(i, count, 1, 0)
		f.Fill(page, 12, [...]pixels.Hex{leftPaper, rightPaper}[i].Colour())
		page = page.Inset(margin, margin*0.8)
		page.CutTop(header.Bottom()-page.Y, 4)
		s.pages = append(s.pages, page)
	}
	if count == 2 {
		f.Fill(paper.Within(22, paper.H-20), 0, brownInk.Alpha(0.05))
		f.Fill(paper.Within(6, paper.H-16), 3, paperEdge.Colour())
	}
	fitting := func(room, least, usual float64) int {
		return max(min(int((room+s.gap)/(least+s.gap)), max(int(room/usual), 2)), 1)
	}
	s.columns, s.rows = fitting(s.pages[0].W, leastWidth, 220), fitting(s.pages[0].H, leastHeight, f.Pick(190, 170, 170))
	return header, s
}

// View implements screen.Scene.
func (s *Screen) View(f *ui.Frame) {
	area := drawDesk(f).Within(1400, 1100)
	bar := area.CutBottom(ui.Target, f.Pick(12, 8, 4))
	header, open := drawBook(f, area)
	drawAloud := s.drawHeader(f, header)
	first, end := s.chosen/open.tiles()*open.tiles(), len(s.cards)+1
	for i := first; i < min(first+open.tiles(), end); i++ {
		s.drawTile(f, open.tile(i-first), i)
	}

	next, previous := bar.CutRight(ui.Target, 6), bar.CutRight(ui.Target, 6)
	actions := []ui.Button{s.Shell.BackAction()}
	if len(s.found()) > 0 {
		actions = append(actions, printAction(s.print))
	}
	for i, action := range actions {
		action.Reach = ui.ByTab
		f.Link(bar.CutLeft(min(f.LinkWidth(action), bar.W/float64(len(actions)-i)), screen.LinkGap), action)
	}
	turn := func(r geom.Rect, id input.ID, label lang.Text, symbol canvas.Symbol, to int) {
		if to >= 0 && to < end {
			f.Link(r, ui.Button{ID: id, Label: label, Symbol: symbol, Reach: ui.ByTab, Do: func() { s.choose(to) }})
		}
	}
	turn(previous, "previous", lang.T("notebook.previous"), canvas.Previous, first-open.tiles())
	turn(next, "next", lang.T("notebook.next"), canvas.Next, first+open.tiles())
	drawAloud()
}

func (s *Screen) drawHeader(f *ui.Frame, r geom.Rect) (drawAloud func()) {
	found, all := len(s.found()), len(s.cards)
	count, title := lang.T("notebook.found").N(found).Int("all", all), inked(f.Pick(34, 24, 20), ink)
	title.Align, title.Elides = ui.Left, true
	drawAloud = s.Shell.CutAloud(f, &r, lang.Text{})
	f.Speak(ui.RoleHeading, r, s.title())
	f.Speak(ui.RoleText, r, count)
	if r.W < 480 {
		count = lang.T("map.figures").N(found).Int("all", all)
	} else {
		screen.DrawPlayerToken(f, r.CutLeft(42, 12).Centre().Square(42), s.Library.Player())
	}
	style := inked(f.Pick(20, 17, 15), brownInk)
	f.Text(r.CutRight(f.Width(count, style)+12, 4), count, style)
	f.Text(r, s.title(), title)
	return drawAloud
}
