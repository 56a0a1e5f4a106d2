package lessons

import (
	"math"
	"math/rand/v2"

	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/props"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
	"lastone/internal/ui/input"
	"lastone/internal/ui/sound"
)

const starTime = 0.45 // seconds that each star takes to land

// reward puts the stars in the table's place. They were kept when they were earned.
func (l *Lesson) reward() {
	l.shell.Renew()
	l.rewarding, l.age = true, 0
	l.shell.Speak(lang.Sentences(l.starCount(), l.advice()))
}

func (l *Lesson) updateReward(elapsed float64) (changed bool) {
	landed := func() int { return min(int(l.age/starTime), l.Run.Stars) }
	before, end := landed(), journey.MostStars*starTime+table.ConfettiTime
	if changed = l.age < end; math.IsInf(l.shell.Pace(), 1) {
		l.age = end
	} else {
		l.age = min(l.age+elapsed*l.shell.Pace(), end)
	}
	switch landed() {
	case before:
	case journey.MostStars:
		l.shell.Play(sound.Fanfare)
	default:
		l.shell.Play(sound.Clink)
	}
	return changed
}

func (l *Lesson) starCount() lang.Text { return lang.T("lessons.stars").N(l.Run.Stars) }

// advice says what the next star needs.
func (l *Lesson) advice() lang.Text {
	run, slips := l.Run, l.Run.Slips()
	switch best := l.services.Stars(run.Stop.Slug); {
	case !l.services.OneGo.Empty():
		return l.services.OneGo
	case run.Stars == journey.MostStars:
		return lang.T("lessons.mastered")
	case run.CanDare() && best < journey.MostStars:
		return lang.T("lessons.dare")
	case best > run.Stars:
		return lang.T("lessons.kept").N(best)
	case run.Dared:
		return lang.T("lessons.nearly")
	case slips.Wrong > 0:
		return lang.T("lessons.no-wrong")
	case slips.Hints > 0:
		return lang.T("lessons.no-hints")
	case slips.Undos > 0:
		return lang.T("lessons.no-undo")
	default:
		return lang.T("lessons.clean")
	}
}

func (l *Lesson) rewardButtons() []ui.Button {
	next := ui.Button{ID: "next", Short: lang.T("lessons.next"), Command: input.Confirm, Default: true}
	next.Label, next.Do = l.services.Next(l.Run.Stop)
	if !l.services.OneGo.Empty() {
		return []ui.Button{next}
	}
	if l.Run.CanDare() {
		next.Default, next.Command = false, input.None
		return []ui.Button{{
			ID: "dare", Label: lang.T("lessons.fresh"), Short: lang.T("lessons.fresh-title"),
			Command: input.NewGame, Default: true, Do: func() { l.moveOn(journey.Dare) },
		}, next}
	}
	return []ui.Button{next, {ID: "again", Label: lang.T("lessons.replay"), Command: input.NewGame, Do: func() {
		l.Run = journey.NewRun(l.Run.Stop, rand.Uint64())
		l.shell.Renew()
		l.showTask()
	}}}
}

func (l *Lesson) viewReward(f *ui.Frame) {
	f.Stage = ui.Stage{Step: rewardStep, Caution: ui.Fully}
	c := l.chrome()
	c.Cloth = l.Game.Cloth
	l.shell.Surround(f, c, func(area geom.Rect) {
		drawButtons := f.ButtonRow(&area, l.rewardButtons())
		whole, pad := area, f.Pick(26, 18, 10)
		area = area.Within(920, 600)
		var figure geom.Rect
		if f.Wide() {
			figure = area.CutRight(area.W*0.32, 16)
		}
		headline := ui.Type{Size: f.Pick(38, 28, 22), Weight: fonts.Bold, Colour: f.Theme.Accent, Align: ui.Centre}
		body := ui.Type{Size: f.Pick(21, 18, 15), Weight: fonts.Medium, Align: ui.Centre}
		words := f.Height(l.advice(), body, area.W-2*pad)
		rest := 3*pad + headline.Leading() + words
		stars := min(area.H-rest, area.W*0.3, f.Pick(160, 110, 84))
		if !f.Wide() {
			figure = area.CutTop(area.H-rest-stars, 0)
			area = area.Move(0, -max(figure.H-300, 0)/2)
		}
		card := area.Within(area.W, rest+stars)
		f.Panel(card)
		room := card.Inset(pad, pad)
		l.drawStars(f, room.CutTop(stars, pad/2))
		f.Paragraph(room.CutTop(headline.Leading(), pad/2), l.starCount(), headline)
		f.Paragraph(room, l.advice(), body)
		if figure.H >= 60 {
			pose := robots.Pose{Mood: robots.Cheering, Age: min(l.age, robots.GestureTime)}
			l.host.Draw(f, figure.Within(figure.W, 300), pose)
		}
		drawButtons()
		if since := l.age - journey.MostStars*starTime; l.Run.Stars == journey.MostStars && since > 0 {
			table.DrawConfetti(f, whole, since)
		}
	})
}

func (l *Lesson) drawStars(f *ui.Frame, r geom.Rect) {
	r = r.Within(r.H*journey.MostStars, r.H)
	for i := range journey.MostStars {
		socket := r.Cell(i, journey.MostStars, 1, 0).Inset(r.H*0.05, r.H*0.05)
		props.DrawStar(f, socket, false)
		t := anim.Span(l.age, float64(i)*starTime, starTime)
		if i >= l.Run.Stars || t == 0 {
			continue
		}
		look := canvas.Look{Fade: 1 - min(t*3, 1)}
		if away := 1 - t*t; !f.Calm {
			look.Angle, look.Grow = -away, geom.Point{X: 1.2 * away, Y: 1.2 * away}
		}
		props.DrawStarAs(f, socket, true, look)
	}
}
