package race

import (
	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/games/game"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/talk"
	"lastone/internal/ui"
)

// story shows how the chances moved in a finished game, and the roll that moved them most.
type story struct {
	odds    *forecast
	biggest swing
	chart   chart
}

func newStory(history table.History) game.Story {
	odds := newForecast(history)
	return &story{odds: odds, biggest: swing{beforeFinish: true}, chart: newChart(odds, history.Len(), unmarked)}
}

func (s *story) Advance() (done bool) {
	const rollsPerFrame = 100
	done = s.biggest.advance(s.odds, rollsPerFrame)
	if done {
		s.chart = newChart(s.odds, s.odds.history.Len(), s.biggest.roll)
	}
	return done
}

func (s *story) Climax() (move int, text lang.Text) {
	text = lang.T("dice.early-swing")
	if s.odds.history.Step(s.biggest.roll).To == 1 {
		text = lang.T("dice.swing")
	}
	history := s.odds.history
	name := talk.Name(history.Rules(), history.Step(s.biggest.roll).Seat)
	return s.biggest.roll, s.tell(text, s.biggest, name)
}

// tell fills in a sentence on a swing.
func (s *story) tell(text lang.Text, found swing, name lang.Text) lang.Text {
	if found.before == found.after {
		return lang.T("dice.no-swing")
	}
	history := s.odds.history
	step := history.Step(found.roll)
	return text.Int("turn", history.StateAt(found.roll).Round).
		With("name", name).N(step.Number).Raw("sum", sum(step)).
		With("before", lang.Percent(found.before)).With("after", lang.Percent(found.after))
}

func (s *story) Draw(f *ui.Frame, column *ui.Column, tokens table.Tokens) {
	chart := column.Next(geom.Clamp(column.View.H-f.Pick(160, 260, 90), 150, 380))
	f.FromLeft(chart, func() { s.chart.draw(f, chart, tokens) })
	rules, seats := s.odds.history.Rules(), len(s.chart.latest())
	columns := min(seats, int(column.View.W/140))
	rows := geom.Rows(seats, columns)
	legend := f.Row(column.Next(float64(rows)*34+12), "legend").Inset(0, 6)
	for seat := range engine.Seat(seats) {
		cell := legend.Cell(int(seat), columns, rows, 0)
		table.DrawToken(f, tokens.Of(seat), cell.CutLeft(22, 8).Centre(), 22, 0)
		f.Text(cell.Inset(2, 0), talk.Name(rules, seat), ui.Type{Size: 16, Weight: fonts.Medium, Elides: true})
	}
}
