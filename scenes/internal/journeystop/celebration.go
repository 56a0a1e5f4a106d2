package journeystop

import (
	"math"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/places"
	"lastone/internal/robots"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
	"lastone/internal/ui/input"
	"lastone/internal/ui/sound"
	"lastone/scenes/internal/screen"
)

// The times of a celebration, in seconds.
const (
	yieldsAt        = 0.7 // the host gives way
	prizeAt         = 1.9
	riseTime        = 0.7
	winnerAt        = 2.6 // the child's token sets off for the prize
	cheerAt         = 3.8
	celebrationTime = cheerAt + table.ConfettiTime
)

// A celebration is the scene after an island's duel: the host gives way, and its place is the prize.
type celebration struct {
	shell  *screen.Shell
	place  places.Place
	host   robots.Robot
	winner string // the child's name, if one was given
	act    act
	script anim.Script
	age    float64
}

// celebrateDuel opens the island's scene over the stars, if they are those of a duel on the Journey. A teacher's task
// has no prizes.
func (s *Screen) celebrateDuel() {
	shell, run := s.shell, s.Run
	if !run.Stop.IsDuel() || run.OnFresh || run.Stars == 0 || !s.services.SingleTryNote.Empty() {
		return
	}
	c := &celebration{shell: shell, place: s.setting.place, host: s.setting.host, winner: shell.Prizes.WinnerName()}
	c.act = actOf(c.host)
	c.script.Play(yieldsAt, c.host.Beeps(robots.Defeat))
	c.script.Play(prizeAt, sound.Climb)
	c.script.Play(cheerAt, sound.Fanfare)
	shell.Push(c)
	shell.Say(c.act.line)
	shell.Speak(lang.Sentences(c.picture(), c.caption()))
	shell.Narrate(lang.Sentences(c.act.line, c.caption()))
}

func (c *celebration) isFinale() bool { return c.host == robots.Overlord }

// Update implements screen.Scene.
func (c *celebration) Update(elapsed float64) bool {
	before := c.age
	if math.IsInf(c.shell.Pace(), 1) {
		c.age = celebrationTime
	} else {
		c.age = min(c.age+elapsed*c.shell.Pace(), celebrationTime)
	}
	due := sound.Silence
	c.script.Due(before, c.age, func(cue anim.Cue) { due = cue.Sound })
	c.shell.Play(due)
	return before < celebrationTime
}

func (c *celebration) caption() lang.Text {
	return lang.T("celebration.prize").With("place", c.place.Name()).With("more", lang.T("setup.more"))
}

// picture says what is seen, for a screen reader.
func (c *celebration) picture() lang.Text {
	if c.isFinale() {
		return lang.T("celebration.finale-picture")
	}
	return lang.T("celebration.picture").With("name", c.host.Name())
}

// View implements screen.Scene.
func (c *celebration) View(f *ui.Frame) {
	now := c.age
	if f.ReducedMotion {
		now = celebrationTime
	}
	area := c.drawBackdrop(f)
	header := area.CutTop(f.Pick(58, 50, ui.Target), f.Pick(10, 8, 4))
	drawButtons := f.ButtonRow(&area, c.buttons(f, now))
	style, pad := ui.Type{Size: f.Pick(20, 17, 14), Weight: fonts.Medium, Align: ui.Centre}, f.Pick(12, 10, 5)
	width := min(area.W, f.Width(c.caption(), style)+4*pad+2)
	height := f.Height(c.caption(), style, width-4*pad) + 2*pad
	caption := area.CutBottom(height, pad).Within(width, height)

	stage, side := c.plan(f, area)
	if !c.isFinale() {
		drawRays(f, prizeCard(stage), anim.Span(now, prizeAt, riseTime))
	}
	c.drawHeading(f, header)
	host := c.drawBubble(f, side)
	f.Speak(ui.RoleText, stage, c.picture())
	if c.isFinale() {
		c.drawFinale(f, stage, host, now)
	} else {
		c.drawHandOver(f, stage, host, now)
	}
	if now >= prizeAt {
		f.Panel(caption)
		f.Paragraph(caption.Inset(2*pad, pad), c.caption(), style)
	}
	if now > cheerAt {
		table.DrawConfetti(f, stage, now-cheerAt)
	}
	drawButtons()
	f.Shortcut(c.shell.BackAction())
}

// drawBackdrop puts the horizon behind the host, so that it stands on the ground.
func (c *celebration) drawBackdrop(f *ui.Frame) geom.Rect {
	switch {
	case c.isFinale():
		return places.DrawRamparts(f, f.Pick(0.66, 0.66, 0.58))
	case f.Wide():
		return c.place.Backdrop(f, 0.46)
	default:
		return c.place.Backdrop(f, 0.32)
	}
}

func (c *celebration) drawHeading(f *ui.Frame, header geom.Rect) {
	title := lang.T("celebration.title")
	if c.isFinale() {
		title = lang.T("celebration.finale")
	}
	style := ui.Type{Size: f.Pick(34, 26, 20), Weight: fonts.Bold, Colour: f.Theme.Accent, Align: ui.Centre}
	drawAloud := c.shell.CutAloud(f, &header, lang.Sentences(c.act.line, c.caption()))
	header.W = min(header.W, f.Width(title, style)+44)
	f.Panel(header)
	f.Speak(ui.RoleHeading, header, title)
	f.Label(header.Inset(8, 0), title, style)
	drawAloud()
}

func (c *celebration) buttons(f *ui.Frame, now float64) []ui.Button {
	next := ui.Button{ID: "next", Label: lang.T("stopview.next"), Command: input.Confirm, Default: true, Do: c.shell.Back}
	if now < cheerAt {
		f.Stage = ui.Stage{Caution: ui.Fully}
		next.ID, next.Label, next.Do = "skip", lang.T("celebration.skip"), func() { c.age = celebrationTime }
		return []ui.Button{next}
	}
	f.Stage = ui.Stage{Step: 1, Caution: ui.Fully}
	if !c.isFinale() {
		return []ui.Button{next}
	}
	certificate := next
	certificate.ID, certificate.Label, certificate.Do = "certificate", lang.T("certificate.title"), c.shell.Open.Certificate
	next.Default, next.Command = false, input.None
	return []ui.Button{certificate, next}
}

// plan parts the prize's stage from the host's side, which is beside it if the screen is wide.
func (c *celebration) plan(f *ui.Frame, area geom.Rect) (stage, side geom.Rect) {
	switch {
	case f.Wide():
		side = area.CutRight(area.W*f.Pick(0.3, 0.4, 0.46), 12)
	case c.isFinale():
		side = area.CutBottom(area.H*0.3, 4)
	default:
		side = area.CutTop(area.H*0.42, 4)
	}
	return area, side
}

// drawBubble draws the host's line, and returns where the host ends up: under it if there is height, or else beside it.
func (c *celebration) drawBubble(f *ui.Frame, side geom.Rect) (host geom.Rect) {
	style := ui.Type{Size: f.Pick(24, 18, 14), Weight: fonts.Bold, Colour: f.Theme.OnCap, Align: ui.Centre}
	pad := f.Pick(18, 12, 7)
	height := func() float64 { return f.Height(c.act.line, style, side.W-2*pad) + 2*pad }
	var body geom.Rect
	var tail geom.Point
	if side.H-height() >= 130 {
		side = side.Within(side.W, height()+side.W)
		body = side.CutTop(height(), 12)
		host = side.CutRight(min(side.W, side.H*1.1), 0)
		tail = geom.Pt(host.Centre().X, body.Bottom())
	} else {
		host = side.CutRight(min(side.W*0.34, side.H), 8)
		host = host.Within(host.W, host.W*1.3)
		body = side.Within(side.W, height())
		tail = body.At(1, 0.5)
	}
	f.Bubble(body, tail.Square(24), f.Radius())
	f.Paragraph(body.Inset(pad, pad-0.5), c.act.line, style)
	return host
}

// drawHost has the host leave the middle of the stage for its place at the side, in its own way.
func (c *celebration) drawHost(f *ui.Frame, stage, host geom.Rect, now float64) {
	gone := anim.Span(now, yieldsAt, prizeAt-yieldsAt+0.3)
	pose := robots.Pose{Mood: robots.Worried, Age: now}
	if now >= yieldsAt {
		pose = robots.Pose{Mood: c.act.mood, Age: min(now-yieldsAt, robots.GestureTime)}
	}
	feet := stage.At(0.5, 0.9).Towards(host.At(0.5, 1), anim.InOut(gone))
	feet = feet.Add(c.act.gait(gone).Mul(host.H))
	c.host.Draw(f, feet.Move(0, -host.H/2).Box(host.W, host.H), pose)
}

// drawWinner hops the child's token from one point to another.
func (c *celebration) drawWinner(f *ui.Frame, from, to geom.Point, size, now float64) {
	along := anim.Span(now, winnerAt, cheerAt-winnerAt)
	table.DrawToken(f, engine.You, from.Towards(to, along), size, size*0.7*hops(along, 3))
}
