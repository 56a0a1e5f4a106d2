package records

import (
	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/games"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/internal/talk"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

// listRows describes only the rows in and near the view, so that a list of any length costs the same.
func listRows(f *ui.Frame, column *ui.Column, count int, draw func(i int, row geom.Rect)) {
	const beyond = 8 // rows that the focus can reach while scrolling catches up
	height := f.Pick(66, 62, 54)
	pitch := height + column.Gap
	all := column.Next(float64(count)*pitch - column.Gap)
	first := int((column.View.Y - all.Y) / pitch)
	for i := max(first-beyond, 0); i < min(first+int(column.View.H/pitch)+beyond+2, count); i++ {
		draw(i, geom.Rect{X: all.X, Y: all.Y + float64(i)*pitch, W: all.W, H: height})
	}
}

// describe says how a stored game stands, and who played it when.
func (r *Screen) describe(entry *library.Entry) (title, detail lang.Text) {
	when := lang.Raw(string(entry.ID))
	if !entry.Started.IsZero() {
		when = lang.Date(r.local(entry.Started))
	}
	if entry.Err != nil {
		return lang.T("records.unopened"), when
	}
	g := games.Of(entry.Rules.Game)
	switch {
	case entry.Result.Winners == nil:
		title = lang.T("records.unfinished").With("standing", g.Standing(entry.State))
	case entry.State.Over():
		title = standingResult(entry)
	default:
		title = lang.T("records.undone").With("result", standingResult(entry)).With("standing", g.Standing(entry.State))
	}
	if entry.Origin.Borrowed {
		title = lang.T("records.borrowed").With("result", title)
	}
	return title, lang.Details(when, g.Title, whoPlayed(entry))
}

// whoPlayed names the people who gave a name, and then the robots.
func whoPlayed(entry *library.Entry) lang.Text {
	rules, g := entry.Rules, games.Of(entry.Rules.Game)
	var people, robots []lang.Text
	for seat := range engine.Seat(len(entry.State.Players)) {
		switch {
		case rules.IsComputer(seat) && g.Robot != nil:
			robots = append(robots, g.Robot(rules, seat).Name())
		case rules.IsComputer(seat) || int(seat) < len(rules.Names):
			people = append(people, talk.Name(rules, seat))
		}
	}
	return lang.List(append(people, robots...)...)
}

// standingResult names the result that stands, which is the one that Results counts.
func standingResult(entry *library.Entry) lang.Text {
	rules, result := entry.Rules, entry.Result
	ending := lang.T("records.won-by").With("names", talk.Names(rules, result.Winners))
	if len(result.Winners) > 1 {
		ending = lang.Labelled(lang.T("records.tied"), talk.Names(rules, result.Winners))
	}
	seat, sat := entry.OwnSeat()
	if !sat {
		return ending
	}
	outcome := result.For(seat)
	own := [...]lang.Text{
		library.Lost: lang.T("records.lost"), library.Tied: lang.T("records.tied"),
		library.WonWithHelp: lang.T("records.won-helped"), library.Won: lang.T("records.won"),
	}[outcome]
	switch amongOthers := len(rules.Names) > 1 || rules.IsParty(); {
	case amongOthers && outcome == library.Lost:
		return lang.Details(own, ending)
	case amongOthers && outcome == library.Tied:
		return ending
	}
	return own
}

func (r *Screen) drawEntry(f *ui.Frame, row geom.Rect, entry *library.Entry) {
	title, detail := r.describe(entry)
	id := input.ID("entry-" + entry.ID)
	focused := f.Area(row, ui.Button{ID: id, Label: lang.Phrases(title, detail), Do: func() { r.openGamePage(entry) }})
	if focused {
		f.Shortcut(r.deleteAction(entry, func() {}))
	}
	room := f.Row(row, id)
	if emblem := room.CutLeft(36, 12).Centre(); entry.Err != nil {
		f.Mark(canvas.Cross, emblem.Square(26), f.Theme.Warning, canvas.Look{})
	} else {
		games.Of(entry.Rules.Game).Emblem(f, emblem, 36)
	}
	room = room.Within(room.W, 46)
	f.Text(room.Cell(0, 1, 2, 0), title, ui.Type{Size: f.Pick(19, 17, 16), Weight: fonts.Bold, Elides: true})
	f.Text(room.Cell(1, 1, 2, 0), detail, ui.Type{Size: f.Pick(16, 15, 14), Colour: f.Theme.Quiet, Elides: true})
}
