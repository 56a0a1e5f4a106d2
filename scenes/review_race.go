package scenes

import (
	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/gfx/geom"
	"lastone/internal/swing"
	"lastone/internal/talk"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

// raceReview shows how the chances moved in a finished dice game, and the roll that moved them most.
type raceReview struct {
	app     *app
	match   *engine.Match
	tracker swing.Tracker
	search  swing.Search
	chart   chart
	verdict string // empty while the search goes on
}

func newRaceReview(a *app, match *engine.Match) *raceReview {
	r := &raceReview{app: a, match: match, tracker: swing.Track(match), search: swing.Search{BeforeFinish: true}}
	r.update(0)
	return r
}

func (r *raceReview) houseRules() engine.Rules { return r.match.Rules() }

func (r *raceReview) update(float64) bool {
	const rollsPerFrame = 200
	if r.verdict != "" {
		return false
	}
	if r.search.Advance(r.tracker, rollsPerFrame) {
		r.verdict = talk.Voice{Rules: r.match.Rules()}.Swing(r.match, r.search)
		r.chart.lines = nil
		r.app.say(r.verdict)
	}
	return true
}

func (r *raceReview) view(f *ui.Frame) {
	a, names := r.app, r.match.Rules().Names
	verdict, marked := "Looking for the biggest swing…", -1
	if r.verdict != "" {
		verdict, marked = r.verdict, r.search.Roll
	}
	watch := ui.Button{ID: "watch", Label: "Watch that roll", Command: input.Confirm, Default: true, Do: func() {
		replay := newReplay(a, r.match, r.search.Roll)
		replay.goal, replay.playing = r.search.Roll+1, false
		a.push(replay)
	}}
	c := chrome{cloth: ui.Blue, title: "Review", actions: []ui.Button{a.backAction("Back"), a.replayAction(r.match), a.shareAction(r.match)}}
	a.page(f, c, []ui.Button{watch}, func(column *ui.Column) {
		textPanel(f, column, "", verdict)
		r.chart.draw(f, column.Next(geom.Clamp(column.View.H-f.Pick(160, 260, 90), 150, 380)), r.match, r.match.Len(), marked)
		columns := min(len(names), int(column.View.W/140))
		rows := geom.Rows(len(names), columns)
		legend := f.Row(column.Next(float64(rows)*34+12), "legend").Inset(0, 6)
		for i, name := range names {
			cell := legend.Cell(i, columns, rows, 0)
			drawToken(f, engine.Seat(i), cell.CutLeft(22, 8).Centre(), 22, 0)
			f.Text(cell.Inset(2, 0), name, ui.Type{Size: 16, Weight: fonts.Medium, Elides: true})
		}
	})
}
