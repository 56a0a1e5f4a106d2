package journeymap

import (
	"lastone/fonts"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

// A card offers the one thing that Enter does.
type card struct {
	title, about lang.Text
	button       ui.Button
}

func (s *Screen) card() card {
	c := card{s.title(s.chosen), s.stop(s.chosen).About, ui.Button{
		ID: playID, Label: lang.T("map.play"), Command: input.Confirm, Default: true, Do: s.play,
	}}
	c.button.Spoken = lang.T("map.play-stop").With("stop", s.describeStop(s.chosen))
	if !s.starAnimation.finished {
		return c
	}
	c.title, c.button.Label = lang.T("map.finished"), lang.T("map.onward")
	if s.isComplete() {
		c.about, c.button.Do = lastIslandLine(), s.showEnding
	} else {
		next := s.islands[s.nextUnfinished(s.chosen.island).island]
		c.about, c.button.Do = nextIslandLine(next.Name), s.goToNextIsland
	}
	c.button.Spoken = lang.Labelled(c.button.Label, c.about)
	return c
}

func lastIslandLine() lang.Text { return lang.T("map.last-island") }

func nextIslandLine(name lang.Text) lang.Text {
	return lang.T("map.next-island").With("island", name)
}

// cardParts places a card's title, line and button. The line goes under the button on a narrow one.
func cardParts(f *ui.Frame, r geom.Rect) (title, about, button geom.Rect) {
	r = r.Inset(f.Pick(12, 10, 6), f.Pick(10, 8, 4))
	r.CutLeft(f.Pick(12, 4, 4), 0)
	if r.W < 480 {
		title = r.CutTop(f.Pick(52, 52, ui.Target), 2)
		button = title.CutRight(f.Pick(120, 120, 92), 6)
		return title, r, button
	}
	button = r.CutRight(f.Pick(184, 160, 140), 12)
	title = r.CutTop(f.Pick(32, 28, 24), 0)
	return title, r, button.Within(button.W, 62)
}

func aboutType(f *ui.Frame) ui.Type { return ui.Type{Size: f.Pick(17, 16, 14), Colour: f.Theme.Quiet} }

// cutCard takes room for the island's longest line, so that the island keeps its size from stop to stop.
func (s *Screen) cutCard(f *ui.Frame, area *geom.Rect) geom.Rect {
	trial := area.Within(820, area.H)
	_, about, _ := cardParts(f, trial)
	style, least := aboutType(f), f.Pick(30, 26, 20)
	if f.Wide() {
		style.Size = ui.SmallestText
	}
	type key struct {
		words       *lang.Language
		island      int
		size, width float64
	}
	height := ui.Memo(f, key{f.Words, s.chosen.island, style.Size, about.W}, func(key) (most float64) {
		most = f.Height(lastIslandLine(), style, about.W)
		for _, next := range s.islands {
			most = max(most, f.Height(nextIslandLine(next.Name), style, about.W))
		}
		for _, stop := range s.islands[s.chosen.island].Stops {
			most = max(most, f.Height(stop.About, style, about.W))
		}
		return most
	})
	return area.CutBottom(trial.H-about.H+max(height, least), 0).Within(trial.W, trial.H)
}

func (s *Screen) drawCard(f *ui.Frame, r geom.Rect) {
	c := s.card()
	title, about, button := cardParts(f, r)
	f.Panel(r)
	if f.Height(c.title, ui.Type{Size: ui.SmallestText, Weight: fonts.Bold}, title.W) > title.H {
		c.title = s.stop(s.chosen).Title // the map has the island and the place
	}
	if style := (ui.Type{Size: f.Pick(24, 20, 18), Weight: fonts.Bold}); title.H < ui.Target {
		f.Text(title, c.title, style)
	} else {
		f.Wrapped(title, c.title, style)
	}
	f.Paragraph(about, c.about, aboutType(f))
	f.Button(button, c.button)
}
