package term

import (
	"lastone/fonts"
	"lastone/internal/classbook"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/ui"
	"lastone/scenes/internal/screen"
)

const (
	beatIDs   ui.IDSeries = "beat-"
	followIDs ui.IDSeries = "follow-"
)

const (
	cardHeight = 164
	cardGap    = 8
)

// drawSide shows as many ideas as fit, and leads to the rest.
func (s *Screen) drawSide(f *ui.Frame, panel geom.Rect) {
	f.Panel(panel)
	inside := panel.Inset(12, 8)
	top := inside.CutTop(ui.Target, 4)
	if len(s.ideas) == 0 {
		f.Label(top.Inset(8, 0), lang.T("term.ideas"), screen.CaptionType(f))
		f.Paragraph(inside.Inset(16, 0), s.noIdeas(), ui.Type{Size: 18, Align: ui.Centre, Colour: f.Theme.Quiet})
		return
	}
	inside.CutBottom(4, 0)
	next := inside.CutBottom(68, 12)
	shown := min(int((inside.H+cardGap)/(cardHeight+cardGap)), len(s.ideas))
	all := ui.Button{ID: "ideas", Label: lang.T("term.all").Int("count", len(s.ideas)), Do: func() { s.Shell.Push(&overview{s}) }}
	if shown == len(s.ideas) {
		all.Label = lang.T("report.ideas-title")
	}
	link := top.CutRight(min(f.LinkWidth(all), top.W/2), 4)
	f.Label(top.Inset(8, 0), lang.T("term.ideas"), screen.CaptionType(f))
	f.Link(link, all)
	height := min((inside.H+cardGap)/float64(shown)-cardGap, cardHeight+24)
	for i := range shown {
		card := inside.CutTop(height, cardGap)
		drawCard(f, card)
		s.drawIdea(f, card, i)
	}
	drawGoldButton(f, next, s.followUpForAll())
}

func (s *Screen) noIdeas() lang.Text {
	if s.book.isWhole() {
		return lang.T("term.no-ideas")
	}
	return classbook.Unmarked.Name()
}

func (s *Screen) followUpForAll() ui.Button {
	count := 0
	for _, idea := range s.ideas {
		count += len(idea.Pupils)
	}
	return ui.Button{
		ID: "follow-all", Label: lang.T("term.follow-all").N(count), Disabled: !s.book.isWhole(),
		Do: func() { s.setFollowUp(s.ideas) },
	}
}

// drawGoldButton is gold even without the focus, since it is the way on from this screen.
func drawGoldButton(f *ui.Frame, r geom.Rect, b ui.Button) {
	if b.Disabled {
		f.Button(r, b)
		return
	}
	focused, radius := f.Area(r, b), f.Radius()-2
	r.H -= 4
	f.Fill(r.Move(0, 4), radius, f.Theme.LitLow.Lit(0.6))
	f.Gradient(r, radius, f.Theme.Lit, f.Theme.LitLow)
	if focused {
		f.Outline(r.Inset(-5, -5), radius+5, 3, pixels.White.Colour())
	}
	f.Label(r.Inset(12, 2), b.Label, ui.Type{Size: 21, Weight: fonts.Bold, Colour: f.Theme.OnLit, Align: ui.Centre})
}

func (s *Screen) drawIdea(f *ui.Frame, card geom.Rect, place int) {
	idea := s.ideas[place]
	card = card.Inset(10, 8)
	buttons := card.CutBottom(ui.Target+6, 2)
	screen.IdeaRobot(idea.Player.Idea).Draw(f, card.CutLeft(min(card.H, card.W*0.28), 8), robots.Pose{Age: robots.GestureTime})
	name, count := ui.Type{Size: 21, Weight: fonts.Bold}, lang.T("sheet.pupils").N(len(idea.Pupils))
	card = card.Within(card.W, f.Height(idea.IdeaName(), name, card.W)+24)
	f.Speak(ui.RoleText, card, lang.Labelled(idea.IdeaName(), count))
	f.Text(card.CutBottom(24, 0), count, ui.Type{Size: 17, Colour: f.Theme.Quiet})
	f.Wrapped(card, idea.IdeaName(), name)

	if idea.CanBeBeaten() {
		f.Button(buttons.CutLeft(buttons.W*0.66, 6), ui.Button{
			ID: beatIDs.ID(place + 1), Label: lang.T("term.beat"), Spoken: lang.Labelled(lang.T("term.beat"), idea.IdeaName()),
			Do: func() { s.Shell.Open.Front(screen.Showing{Rules: idea.Rules, Idea: idea.Player}) },
		})
	}
	f.Button(buttons, ui.Button{
		ID: followIDs.ID(place + 1), Label: lang.T("term.follow"), Disabled: !s.book.isWhole(),
		Spoken: lang.Labelled(lang.T("term.follow"), idea.IdeaName()),
		Do:     func() { s.setFollowUp([]classbook.SharedIdea{idea}) },
	})
}
