package race

import (
	"math"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/games/game"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/trick"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
	"lastone/internal/ui/input"
)

func fateName(fate int) lang.Text {
	return [...]lang.Text{
		trick.Home: lang.T("dice.face-home"), trick.Closer: lang.T("dice.face-closer"), trick.Back: lang.T("dice.face-back"),
	}[fate]
}

// handleFaces shows one face after another. The child says where each leads, sees its hop, and it joins the strip.
func handleFaces(f *ui.Frame, area geom.Rect, h game.Handling) {
	const hopTime, hopStays = 0.8, 1.8
	s, sorted := strip{die: solids(h.Rules)[0], points: h.Rules.Start}, len(h.Done)
	asked, hopped, share := min(sorted+1, s.die.faces), sorted, anim.Span(h.Age, 0, hopTime)
	if f.ReducedMotion {
		share = 1
	}
	laid := max(float64(sorted)-1+anim.Out(share), 0)
	if h.Wrong {
		hopped, laid = asked, float64(sorted)
	}
	question := lang.T("dice.face-ask").Int("points", s.points).N(asked)
	if len(h.Numbers) == 0 {
		question = stripWords([]strip{s})
	}
	f.Speak(ui.RoleText, area, question)
	if h.Choose != nil {
		drawFateButtons(f, &area, h, question)
	}
	f.FromLeft(area, func() {
		room := area
		if room.W > room.H*2.6 {
			drawAskedFace(f, room.CutLeft(room.H*0.6, 0), s, asked, h)
		} else {
			drawAskedFace(f, room.CutTop(min(room.H*0.3, 110), 0), s, asked, h)
		}
		to := landing(s.points, hopped)
		layout := newSpread(room, []strip{s}, to, 0.2, to)
		layout.drawRoad(f, []strip{s})
		s.draw(f, layout.stoneRow, layout.band(0), laid)
		if hopped > 0 && (h.Wrong || h.Age < hopStays) {
			layout.drawHop(f, s.points, hopped, layout.head, share)
		}
		drawPawn(f, engine.You, layout.foot(float64(s.points)), layout.pawnSize(), 0)
	})
}

// drawAskedFace shows the die with the face that is asked about, and its sum once that has been got wrong.
func drawAskedFace(f *ui.Frame, box geom.Rect, s strip, face int, h game.Handling) {
	size, at := min(box.W, box.H), box.Centre()
	if box.W > size*3 {
		at.X -= size * 0.9
		words := "?"
		if h.Wrong || len(h.Numbers) == 0 {
			words = sum(engine.Step{From: s.points, Number: face, To: landing(s.points, face)})
		}
		style := game.FigureType(size*0.4, f.Theme.Text)
		style.Align = ui.Left
		f.Text(geom.Rect{X: at.X + size*0.7, Y: box.Y, W: box.Right() - at.X - size*0.7, H: box.H}, lang.Raw(words), style)
	}
	s.die.drawAtRest(f, face, at, size*dieShare)
}

// drawFateButtons takes its room from the foot of an area, and takes more if a label needs several lines.
func drawFateButtons(f *ui.Frame, area *geom.Rect, h game.Handling, question lang.Text) {
	const widest, gap, margin = 720, 8, 5
	fates, height := []int{trick.Closer, trick.Home, trick.Back}, geom.Clamp(area.H*0.22, 48, 92)
	style := ui.Type{Size: max(math.Floor((height-8)*0.24), ui.SmallestText), Weight: fonts.Bold, Align: ui.Centre}
	width, label := area.Within(widest, height).Cell(0, len(fates), 1, gap).W-2*margin, 0.0
	for _, fate := range fates {
		label = max(label, f.Height(fateName(fate), style, width))
	}
	bar := area.CutBottom(height+label-style.Leading(), 6)
	bar = bar.Within(widest, bar.H)
	if len(h.Numbers) == 0 {
		return
	}
	for i, fate := range fates {
		box := bar.Cell(i, len(fates), 1, gap)
		button := ui.Button{
			ID: game.NumberIDs.ID(fate), Label: fateName(fate), Spoken: lang.Sentences(question, fateName(fate)),
			Command: input.Take(i + 1), Do: func() { h.Choose(fate) },
		}
		focused := f.Area(box, button)
		f.Shadow(box.Move(1, 3), 14, 6, pixels.Black.Alpha(0.5))
		f.Gradient(box, 14, f.Theme.Button.Lit(1.25), f.Theme.Button)
		f.Outline(box, 14, 1.5, f.Theme.Quiet)
		if focused {
			f.Outline(box.Inset(-2, -2), 16, 3.5, f.Theme.Text)
		}
		if h.Wrong && h.Last == fate {
			drawVerdict(f, box.At(1, 0).Move(-12, 12).Square(22), false)
		}
		room, key := box.Inset(margin, 4), f.KeyCap(button.Command)
		if !f.Touch && key != "" && room.W > max(130, f.CapWidth(key)+8+f.Width(fateName(fate), style)) {
			f.DrawCap(room.CutLeft(f.CapWidth(key)+8, 0).Within(f.CapWidth(key), 32), key, false)
		}
		f.Wrapped(room.CutBottom(label, 0), fateName(fate), style)
		f.FromLeft(room, func() { drawFateSign(f, room.Centre().Square(room.H*0.92), fate) })
	}
}
