package lessons

import (
	"slices"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/internal/ui/sound"
	"lastone/scenes/internal/screen"
)

// marking is the hunt for traps: a strip of numbers under a table that shows the one in focus.
type marking struct {
	traps    []int
	pointed  int  // the count on the table
	followed int  // the focused number that the table last followed
	typed    int  // the number whose digits are being typed
	refuted  bool // a counter-example is being played out
}

const numberIDs ui.Series = "number-"

func (l *Lesson) startMarking() {
	l.point(l.Task().Rules.Pile)
	l.Caption(lang.T("marks.pick"))
	l.followed, l.traps = 1, l.Task().Traps()
}

// offerStrip puts the numbers under the table, and after it in reading order.
func (l *Lesson) offerStrip(f *ui.Frame, c *screen.Chrome, around *table.Surroundings) {
	count, gap := l.Task().Rules.Pile, f.Pick(8, 6, 0)
	var strip geom.Rect
	var rows int
	c.Foot = func(area *geom.Rect) {
		rows = geom.Rows(count, max(int((area.W+gap)/(ui.Target+gap)), 1))
		strip = area.CutBottom(float64(rows)*(f.Pick(58, 48, ui.Target)+gap)-gap, f.Pick(16, 8, 2))
		strip = strip.Within(float64(geom.Rows(count, rows))*84, strip.H)
	}
	around.Above = func(*table.Places) {
		f.FromLeft(strip, func() {
			for n := 1; n <= count; n++ {
				l.drawNumber(f, strip.Cell(n-1, geom.Rows(count, rows), rows, gap), n)
			}
		})
	}
}

// drawNumber keeps gold for a trap that was found. The focus is a plain frame, which says nothing of the number.
func (l *Lesson) drawNumber(f *ui.Frame, r geom.Rect, n int) {
	tried := slices.Contains(l.Run.Attempt.Chosen, n)
	b := ui.Button{
		ID: numberIDs.ID(n), Label: lang.Number(n), Toggles: true, On: tried && slices.Contains(l.traps, n),
		Default: n == 1, Do: func() { l.mark(n) },
	}
	top, bottom := f.Theme.Button.Lit(1.18), f.Theme.Button
	style := ui.Type{Size: f.Pick(22, 19, 17), Weight: fonts.Bold, Align: ui.Centre}
	if b.On {
		top, bottom, style.Colour = f.Theme.Lit, f.Theme.LitLow, f.Theme.OnLit
	} else if tried {
		top, bottom, style.Colour, b.Spoken = f.Theme.Panel, f.Theme.Panel, f.Theme.Quiet, lang.T("marks.crossed").N(n)
	}
	face := r.Inset(f.Pick(0, 0, 2), f.Pick(0, 0, 2))
	f.Gradient(face, 10, top, bottom)
	if f.Outline(face, 10, 1.2, f.Theme.Edge); f.Area(r, b) {
		f.Outline(face.Inset(-3, -3), 13, 3, f.Theme.Text)
	}
	f.Text(face, b.Label, style)
	if badge := face.At(1, 0).Move(-7, 6).Square(18); b.On {
		f.Badge(badge, canvas.Tick, f.Theme.Good)
	} else if tried {
		f.Badge(badge, canvas.Cross, f.Theme.Warning)
	}
}

// chooseNumber moves the focus to a number that is typed, or along the strip across its rows.
func (l *Lesson) chooseNumber(event input.Event, command input.Command) (used bool) {
	digit, isDigit := screen.PlainDigit(event, command)
	by, to := map[input.Command]int{input.Left: -1, input.Right: 1}[command], numberIDs.Number(l.shell.State().Focus)
	switch longer := l.typed*10 + digit; {
	case isDigit && to > 0 && longer > l.Task().Rules.Pile:
		l.typed = 0
		l.shell.Refuse(numberIDs.ID(to))
		l.shell.Tell(lang.T("marks.beyond").Int("high", l.Task().Rules.Pile).N(longer))
		return true
	case isDigit && to > 0:
		l.typed, to = longer, longer
	case by != 0 && to > 0:
		l.typed, to = 0, to+by
	default:
		l.typed = 0
		return false
	}
	if to >= 1 && to <= l.Task().Rules.Pile {
		l.Focus(numberIDs.ID(to))
	}
	return true
}

// point sets the table as if the person had just left a count.
func (l *Lesson) point(left int) {
	match, setting := l.Task().Counterexample(left), 0
	if match.Rules().First == engine.You {
		setting = 1
	}
	l.pointed, l.refuted = left, false
	l.sit(match, setting)
	l.Setting, l.Room = setting, l.Task().Rules.Pile+1
	l.Caption(lang.T("suppose." + lang.Key(l.Game.Kind.String())).N(left))
}

func (l *Lesson) mark(n int) {
	if l.refuted && l.pointed == n {
		l.Finish(l.Match.Len())
		return
	}
	if !l.give(journey.Answer{Verb: journey.Choose, Number: n}) {
		return
	}
	l.point(n)
	switch attempt := l.Run.Attempt; {
	case attempt.Verdict.Wrong:
		l.refuted = true
		l.shell.Play(sound.Refusal)
		l.tell(lang.T("marks.watch").N(n))
	case attempt.Outcome == journey.Open:
		l.shell.Play(sound.Clink)
		l.tell(lang.T("marks.found").Int("trap", n).N(attempt.Unmarked()))
	default:
		l.respond()
	}
}

// updateMarking keeps the table on the number that has the focus, and plays out a wrong mark.
func (l *Lesson) updateMarking(elapsed float64) bool {
	if l.refuted {
		if l.Advance(elapsed, l.Match.Len()); l.State().Over() {
			l.refuted = false
			l.tell(lang.T("marks.refuted").N(l.pointed))
		}
		return true
	}
	if n := numberIDs.Number(l.shell.State().Focus); n > 0 && n != l.followed {
		if l.followed = n; n != l.pointed {
			l.point(n)
			return true
		}
	}
	return false
}
