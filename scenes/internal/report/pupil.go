package report

import (
	"slices"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/classroom"
	"lastone/internal/games"
	"lastone/internal/gfx/canvas"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

// pupilPage says each of a pupil's marks in words, above the games that earned it.
type pupilPage struct {
	screen.Static
	shell *screen.Shell
	pupil *classroom.Pupil
	parts []lang.Text // the titles of the stops, and of the check
}

func newPupilPage(shell *screen.Shell, pupil *classroom.Pupil) *pupilPage {
	p := &pupilPage{shell: shell, pupil: pupil}
	for i, number := range pupil.Work.Task.Stops {
		stop, _, _ := journey.Find(number)
		p.parts = append(p.parts, lang.T("report.part").N(i+1).With("title", stop.Title))
	}
	p.parts = append(p.parts, lang.T("report.check"))
	return p
}

func (p *pupilPage) View(f *ui.Frame) {
	c := screen.Layout{Title: heading(f, lang.Raw(p.pupil.Name)), Actions: []ui.Button{p.shell.BackAction()}}
	p.shell.Page(f, c, nil, func(column *ui.Column) {
		f.TextPanel(column, p.pupil.Standing.Name(), p.pupil.Evidence)
		for place, mark := range marksOf(p.pupil) {
			p.drawPart(f, column, place, mark)
			for i, match := range p.pupil.Games {
				if p.pupil.Places[i] == place {
					p.drawGame(f, column, ui.IDSeries("game-").ID(i+1), match)
				}
			}
		}
	})
}

func (p *pupilPage) drawPart(f *ui.Frame, column *ui.Column, place int, mark classroom.Mark) {
	const badge = 30
	text, style := lang.Labelled(p.parts[place], mark.Name()), ui.Type{Size: 18, Weight: fonts.Bold}
	row := column.Next(max(f.Height(text, style, column.View.W-badge-10), badge) + 8)
	row.CutTop(8, 0)
	f.Speak(ui.RoleText, row, text)
	drawMark(f, row.CutLeft(badge, 10).Centre().Square(badge), mark)
	f.Wrapped(row, text, style)
}

func (p *pupilPage) drawGame(f *ui.Frame, column *ui.Column, id input.ID, match *engine.Match) {
	row := column.Next(f.Pick(52, 50, 48))
	if row.Intersect(column.View.Inset(0, -column.View.H)).Empty() {
		return
	}
	game := games.Of(match.Rules().Game)
	label := lang.Details(game.Standing(match.StateAt(0)), outcome(match))
	f.Area(row, ui.Button{ID: id, Label: lang.Phrases(lang.T("action.replay"), game.Title, label), Do: func() {
		p.shell.Open.Replay(match, library.Origin{Borrowed: true}, screen.FromTheDeal)
	}})
	room := f.Row(row, id)
	game.Emblem(f, room.CutLeft(30, 10).Centre(), 30)
	f.Mark(canvas.Play, room.CutRight(20, 8).Centre().Square(20), f.Theme.Text, canvas.Look{})
	f.Text(room, label, ui.Type{Size: f.Pick(18, 16, 16), Weight: fonts.Medium, Elides: true})
}

func outcome(match *engine.Match) lang.Text {
	switch state := match.State(); {
	case slices.Contains(state.Winners, engine.You):
		return lang.T("report.won")
	case state.Over():
		return lang.T("report.lost")
	}
	return lang.T("report.moves").N(match.Len())
}

func marksOf(pupil *classroom.Pupil) []classroom.Mark {
	return append(slices.Clip(pupil.Marks), pupil.Check)
}
