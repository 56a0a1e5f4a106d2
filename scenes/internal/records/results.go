package records

import (
	"slices"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/games"
	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/internal/progress"
	"lastone/internal/talk"
	"lastone/internal/ui"
	"lastone/scenes/internal/screen"
)

// playerOf returns the device's player whom a tally counts among other people, if they are still here and have a name.
func (r *Screen) playerOf(key library.TallyKey) (progress.Player, bool) {
	id := key.Player
	if id == progress.Self {
		id = r.library.Player().ID
	}
	for _, player := range r.library.Players() {
		if player.ID == id {
			return player, player.Name != ""
		}
	}
	return progress.Player{}, false
}

// tallyTitle names the game, with the person or else the robot that was played alone.
func (r *Screen) tallyTitle(key library.TallyKey) lang.Text {
	g := games.Of(key.Game)
	title := g.Title
	if key.Party {
		title = lang.Details(title, lang.T("setup.party"))
	}
	switch player, here := r.playerOf(key); {
	case here:
		return lang.Labelled(title, lang.Raw(player.Name))
	case key.Player == progress.Self:
		return lang.Labelled(title, lang.Reader())
	case key.Name != "":
		return lang.Labelled(title, talk.Called(engine.StoredPerson(key.Name)))
	}
	alone := engine.SoloSeating(key.Game, key.Level)
	opponent := talk.Opponent(alone)
	if g.Robot != nil {
		opponent = g.Opponent(alone, key.Level).Name()
	}
	return lang.T("records.against").With("game", g.Title).With("level", opponent)
}

func (r *Screen) drawTallies(f *ui.Frame, column *ui.Column, tallies []library.Tally) {
	if len(tallies) == 0 {
		f.Note(column, lang.T("records.no-results"))
		return
	}
	f.Note(column, lang.T("records.about-help"))
	inOrder := func(a, b library.Tally) int { return a.Compare(b.TallyKey, f.Words.CompareNames) }
	for _, tally := range slices.SortedFunc(slices.Values(tallies), inOrder) {
		row := column.Next(f.Pick(92, 88, 84))
		if row.Intersect(column.View.Inset(0, -400)).Empty() {
			continue
		}
		g := games.Of(tally.Game)
		title := r.tallyTitle(tally.TallyKey)
		spoken := []lang.Text{title}
		room := f.Row(row, "tally").Inset(0, 6)
		heading := room.CutTop(32, 0)
		g.Emblem(f, heading.CutLeft(26, 10).Centre(), 26)
		if player, here := r.playerOf(tally.TallyKey); here {
			screen.DrawPlayerToken(f, heading.CutRight(30, 8).Centre().Square(30), player)
		}
		if tally.Tied > 0 {
			ties, style := lang.T("records.ties").N(tally.Tied), ui.Type{Size: 14, Colour: f.Theme.Quiet}
			f.Text(heading.CutRight(f.Width(ties, style)+1, 8), ties, style)
			spoken = append(spoken, ties)
		}
		f.Text(heading, title, ui.Type{Size: f.Pick(19, 17, 16), Weight: fonts.Bold, Elides: true})
		counts := []int{tally.Won, tally.Helped, tally.Lost, tally.Streak, tally.Best}
		labels := []lang.Text{
			lang.T("records.count-won"), lang.T("records.count-helped"), lang.T("records.count-lost"),
			lang.T("records.streak"), lang.T("records.best"),
		}
		spare := room.W
		for _, label := range labels {
			spare -= f.Width(label, ui.Type{Size: 14})
		}
		for i, label := range labels {
			cell := room.CutLeft(f.Width(label, ui.Type{Size: 14})+spare/float64(len(labels)), 0)
			f.Text(cell.CutBottom(18, 0), label, ui.Type{Size: 14, Colour: f.Theme.Quiet, Align: ui.Centre})
			f.Text(cell, lang.Number(counts[i]), ui.Type{
				Size: 20, Weight: fonts.Bold, Colour: f.Theme.Accent, Align: ui.Centre,
			})
			spoken = append(spoken, lang.T("records.figure").With("label", label).N(counts[i]))
		}
		f.Speak(ui.RoleText, row, lang.Phrases(spoken...))
	}
}
