package play

import (
	"slices"

	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/internal/table"
	"lastone/internal/talk"
)

// showSeries adds the score of a series: as stars on the seats, and after a game in words.
func (p *Screen) showSeries(around *table.ViewOptions) {
	series := p.Kept.Origin().Series.After(p.State().Winners)
	if !series.On || len(p.State().Players) != len(series.Wins) {
		return
	}
	around.Wins, around.WinsNeeded = series.Wins[:], library.SeriesLength
	if !p.State().Over() {
		if series.Practice {
			around.Note = around.Note.Or(lang.T("play.series-practice"))
		}
		return
	}
	leader := engine.Seat(slices.Index(series.Wins[:], slices.Max(series.Wins[:])))
	ahead, behind := series.Wins[leader], series.Wins[1-leader]
	again := &around.Buttons[0]
	again.Label, again.Short = lang.T("play.next-game"), lang.T("stopview.next")
	switch {
	case series.Decided():
		around.Note = lang.T("play.series-won")
		again.Label, again.Short = lang.T("play.new-match"), lang.T("play.again-short")
	case ahead == behind:
		around.Note = lang.T("play.series-level")
	default:
		around.Note = lang.T("play.series-lead")
	}
	around.Note = around.Note.With("name", talk.Name(p.Rules(), leader)).Int("ahead", ahead).Int("behind", behind)
	if series.Practice {
		around.Note = lang.Sentences(lang.T("play.series-practice"), around.Note)
	}
}
