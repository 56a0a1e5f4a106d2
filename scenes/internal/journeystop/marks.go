package journeystop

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

// marking is the state of an activity in which traps are marked on a strip of numbers. The table shows the number that
// has the focus.
type marking struct {
	traps    []int
	pointed  int  // the count on the table
	followed int  // the focused number that the table last followed
	typed    int  // the number whose digits are being typed
	refuted  bool // a counter-example is being played out
}

const numberIDs ui.IDSeries = "number-"

func (s *Screen) startMarking() {
	s.point(s.Activity().Rules.Pile)
	s.Caption(lang.T("marks.pick"))
	s.followed, s.traps = 1, s.Activity().Traps()
}

// offerStrip puts the numbers under the table, and after it in reading order.
func (s *Screen) offerStrip(f *ui.Frame, c *screen.Layout, around *table.ViewOptions) {
	count, gap := s.Activity().Rules.Pile, f.Pick(8, 6, 0)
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
				s.drawNumber(f, strip.Cell(n-1, geom.Rows(count, rows), rows, gap), n)
			}
		})
	}
}

// drawNumber keeps gold for a trap that was found. The focus is a plain frame, which says nothing of the number.
func (s *Screen) drawNumber(f *ui.Frame, r geom.Rect, n int) {
	tried := slices.Contains(s.Run.Attempt.Chosen, n)
	b := ui.Button{
		ID: numberIDs.ID(n), Label: lang.Number(n), Toggles: true, On: tried && slices.Contains(s.traps, n),
		Default: n == 1, Do: func() { s.mark(n) },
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
	f.Outline(face, 10, 1.2, f.Theme.Edge)
	focused := f.Area(r, b)
	if focused {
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
func (s *Screen) chooseNumber(event input.Event, command input.Command) (used bool) {
	digit, isDigit := screen.PlainDigit(event, command)
	by, to := map[input.Command]int{input.Left: -1, input.Right: 1}[command], numberIDs.Number(s.shell.State().Focus)
	switch longer := s.typed*10 + digit; {
	case isDigit && to > 0 && longer > s.Activity().Rules.Pile:
		s.typed = 0
		s.shell.Refuse(numberIDs.ID(to))
		s.shell.Tell(lang.T("marks.beyond").Int("high", s.Activity().Rules.Pile).N(longer))
		return true
	case isDigit && to > 0:
		s.typed, to = longer, longer
	case by != 0 && to > 0:
		s.typed, to = 0, to+by
	default:
		s.typed = 0
		return false
	}
	if to >= 1 && to <= s.Activity().Rules.Pile {
		s.Focus(numberIDs.ID(to))
	}
	return true
}

// point sets the table as if the person had just left a count.
func (s *Screen) point(left int) {
	match, setting := s.Activity().Counterexample(left), 0
	if match.Rules().First == engine.You {
		setting = 1
	}
	s.pointed, s.refuted = left, false
	s.setTable(match, setting)
	s.Setting, s.Room = setting, s.Activity().Rules.Pile+1
	s.Caption(lang.T("suppose." + lang.Key(s.Game.Kind.String())).N(left))
}

func (s *Screen) mark(n int) {
	if s.refuted && s.pointed == n {
		s.Finish(s.Match.Len())
		return
	}
	fitted := s.give(journey.Answer{Kind: journey.Choose, Number: n})
	if !fitted {
		return
	}
	s.point(n)
	switch attempt := s.Run.Attempt; {
	case attempt.Verdict.Wrong:
		s.refuted = true
		s.shell.Play(sound.Refusal)
		s.tell(lang.T("marks.watch").N(n))
	case attempt.Outcome == journey.Open:
		s.shell.Play(sound.Clink)
		s.tell(lang.T("marks.found").Int("trap", n).N(attempt.Unmarked()))
	default:
		s.respond()
	}
}

// updateMarking keeps the table on the number that has the focus, and plays out a wrong mark.
func (s *Screen) updateMarking(elapsed float64) bool {
	if s.refuted {
		s.Advance(elapsed, s.Match.Len())
		if s.State().Over() {
			s.refuted = false
			s.tell(lang.T("marks.refuted").N(s.pointed))
		}
		return true
	}
	if n := numberIDs.Number(s.shell.State().Focus); n > 0 && n != s.followed {
		s.followed = n
		if n != s.pointed {
			s.point(n)
			return true
		}
	}
	return false
}
