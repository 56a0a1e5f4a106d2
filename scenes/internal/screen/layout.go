package screen

import (
	"slices"

	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/places"
	"lastone/internal/ui"
)

// A Layout describes what surrounds a scene's body: the background, the heading and the lesser actions.
type Layout struct {
	Background       ui.Background
	Place            places.Place // if not empty, it is drawn in place of the background
	Title, Subtitle  lang.Text
	SubtitleMayStack bool                  // the subtitle is a name, which goes under the title if it must
	Actions          []ui.Button           // the most needed first
	Foot             func(area *geom.Rect) // if not nil, takes what it needs of the body's area first
	Corner           *ui.Button            // a symbol that is always in sight
	Aloud            lang.Text             // what is read aloud, if not all the text on the screen
	Width            float64               // of a page that wants more than the usual column
}

// Page draws a scene that is one scrolling column above its main buttons.
func (s *Shell) Page(f *ui.Frame, c Layout, buttons []ui.Button, content func(*ui.Column)) {
	s.DrawLayout(f, c, func(area geom.Rect) {
		area = area.Within(max(c.Width, 760), area.H)
		drawButtons := f.ButtonRow(&area, buttons)
		f.Scrolled(area, content)
		drawButtons()
	})
}

// DrawLayout draws the layout round a body. Actions go along the bottom, or beside
// the title where height is short. Those that do not fit go behind a More button.
func (s *Shell) DrawLayout(f *ui.Frame, c Layout, body func(geom.Rect)) {
	area := c.drawBackdrop(f)
	header := area.CutTop(f.Pick(54, 48, ui.Target), f.Pick(16, 8, 4))
	title := ui.Type{Size: f.Pick(32, 26, 22), Weight: fonts.Bold}
	var corner geom.Rect
	if c.Corner != nil {
		corner = header.CutRight(ui.Target, 4).Within(ui.Target, ui.Target)
	}
	drawAloud := s.CutAloud(f, &header, c.Aloud)
	bar, align := header, ui.Left
	if f.Tight() {
		align = ui.Right
		bar.CutLeft(f.Width(c.Title, title), 8)
	} else {
		bar = area.CutBottom(ui.Target+f.Pick(0, 4, 0), f.Pick(20, 12, 0))
	}

	shown := CountFitting(f, c.Actions, bar.W)
	var more geom.Rect
	if shown < len(c.Actions) {
		more = header.CutRight(ui.Target, 8).Within(ui.Target, ui.Target)
		if f.Tight() {
			bar.CutRight(ui.Target, 4)
			shown = CountFitting(f, c.Actions, bar.W)
		}
	}
	if !f.Tight() {
		f.Spare = header.Inset(0, -4)
	}
	f.Speak(ui.RoleHeading, header, c.Title)
	c.backTitles(f, header, title)
	c.drawTitles(f, header, title)
	if !c.Subtitle.Empty() {
		f.Speak(ui.RoleText, header, c.Subtitle)
	}

	if c.Foot != nil {
		c.Foot(&area)
	}
	body(area)

	c.backActions(f, bar, c.Actions[:shown])
	LinkRow(f, bar, c.Actions[:shown], align, ui.ByTab)
	for _, action := range c.Actions[shown:] {
		f.Shortcut(action)
	}
	drawAloud()
	if c.Corner != nil {
		f.Link(corner, *c.Corner)
	}
	if !more.Empty() {
		f.Link(more, s.MoreAction(c.Background, slices.Clone(c.Actions)))
	}
}

// MoreAction opens a list of actions, where they do not all fit.
func (s *Shell) MoreAction(background ui.Background, actions []ui.Button) ui.Button {
	return ui.Button{
		ID: "more", Label: lang.T("action.more"), Symbol: canvas.Bars, Reach: ui.ByTab,
		Do: func() { s.Push(&moreActions{shell: s, background: background, actions: actions}) },
	}
}

// drawTitles puts the subtitle beside the title, or under it, or leaves it out.
func (c Layout) drawTitles(f *ui.Frame, header geom.Rect, title ui.Type) {
	beside, under := ui.Type{Size: 18}, ui.Type{Size: 15}
	switch {
	case f.Tight():
		f.Text(header, c.Title, title)
	case f.Width(c.Title, title)+22+f.Width(c.Subtitle, beside) <= header.W:
		header.CutLeft(f.Text(header, c.Title, title), 22)
		f.Text(header.Move(0, 4), c.Subtitle, beside)
	case c.SubtitleMayStack && !f.FirstFitting(header.W, under, c.Subtitle).Empty():
		title.Size -= 4
		f.Text(header.CutBottom(20, 0), c.Subtitle, under)
		f.Text(header, c.Title, title)
	default:
		f.Text(header, c.Title, title)
	}
}

// LinkGap is the room between two actions.
const LinkGap = 8

// CountFitting counts the actions that fit in one row.
func CountFitting(f *ui.Frame, actions []ui.Button, width float64) int {
	for i, action := range actions {
		width -= f.LinkWidth(action)
		if width < 0 {
			return i
		}
		width -= LinkGap
	}
	return len(actions)
}

// LinkRow draws actions side by side. On a phone they share the whole width.
func LinkRow(f *ui.Frame, bar geom.Rect, actions []ui.Button, align ui.Align, reach ui.Reach) {
	spare := bar.W + LinkGap
	for _, action := range actions {
		spare -= f.LinkWidth(action) + LinkGap
	}
	stretch := 0.0
	if !f.Wide() && align != ui.Right && f.Touch {
		stretch, spare = spare/float64(len(actions)), 0
	}
	bar.CutLeft(spare*float64(align), 0)
	for _, action := range actions {
		action.Reach = reach
		f.Link(bar.CutLeft(f.LinkWidth(action)+stretch, LinkGap), action)
	}
}
