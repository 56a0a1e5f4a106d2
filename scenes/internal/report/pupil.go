package report

import (
	"slices"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/classroom"
	"lastone/internal/evidence"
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
	shell  *screen.Shell
	report *Screen
	pupil  *classroom.Pupil
	games  []classroom.Played
	parts  []lang.Text // the titles of the stops, and of the check
}

func newPupilPage(r *Screen, pupil *classroom.Pupil) *pupilPage {
	p := &pupilPage{shell: r.shell, report: r, pupil: pupil, games: pupil.Games()}
	captions := journey.Captions()
	for i, number := range pupil.HandIn.Task.Stops {
		p.parts = append(p.parts, lang.T("report.part").N(i+1).With("title", captions[number]))
	}
	p.parts = append(p.parts, lang.T("report.check"))
	return p
}

// OpenPupil opens the page of the row that has a name in the marker's report. The report itself need not be open.
func (r *Screen) OpenPupil(name string) {
	if r.marked == nil {
		return
	}
	i := slices.IndexFunc(r.marked.Pupils, func(p classroom.Pupil) bool { return p.Name == name })
	for shown := range r.report.Pupils {
		if pupil := &r.report.Pupils[shown]; i >= 0 && pupil.Texts[0] == r.marked.Pupils[i].Texts[0] {
			r.shell.Push(newPupilPage(r, pupil))
		}
	}
}

// Has reports whether a scene is this report, or the page of one of its pupils.
func (r *Screen) Has(scene screen.Scene) bool {
	page, isPage := scene.(*pupilPage)
	return scene == r || isPage && page.report == r
}

// NamesPupils implements screen.Private.
func (*pupilPage) NamesPupils() {}

func (p *pupilPage) View(f *ui.Frame) {
	remove := func() { p.report.askToRemovePupil(p.pupil) }
	c := screen.Layout{Title: heading(f, lang.Raw(p.pupil.Name)), Actions: []ui.Button{
		p.shell.BackAction(), {ID: "remove", Label: lang.T("players.remove"), Command: input.Delete, Do: remove},
	}}
	p.shell.Page(f, c, nil, func(column *ui.Column) {
		facts := []lang.Text{p.pupil.RuleText(), p.pupil.Evidence(), p.pupil.LaterTries()}
		if p.pupil.Standing == classroom.Nearly || p.pupil.Standing == classroom.NeedsHelp {
			facts = slices.Insert(facts, 2, p.pupil.StretchResult())
		}
		f.TextPanel(column, p.pupil.Standing.Name(), slices.DeleteFunc(facts, lang.Text.Empty)...)
		f.TextPanel(column, lang.T("class.column-next"), p.pupil.NextStep())
		for place, grade := range gradesOf(p.pupil) {
			p.drawPart(f, column, place, grade)
			for i, played := range p.games {
				if played.Place == place {
					p.drawGame(f, column, ui.IDSeries("game-").ID(i+1), played)
				}
			}
		}
	})
}

func (p *pupilPage) drawPart(f *ui.Frame, column *ui.Column, place int, grade evidence.Grade) {
	const badge = 30
	text, style := lang.Labelled(p.parts[place], classroom.GradeName(grade)), ui.Type{Size: 18, Weight: fonts.Bold}
	row := column.Next(max(f.Height(text, style, column.View.W-badge-10), badge) + 8)
	row.CutTop(8, 0)
	f.Speak(ui.RoleText, row, text)
	drawGrade(f, row.CutLeft(badge, 10).Centre().Square(badge), grade)
	f.Wrapped(row, text, style)
}

// drawGame gives a game's rule under its start, since stops and the stretch each have their own.
func (p *pupilPage) drawGame(f *ui.Frame, column *ui.Column, id input.ID, played classroom.Played) {
	row := column.Next(f.Pick(62, 58, 54))
	if row.Intersect(column.View.Inset(0, -column.View.H)).Empty() {
		return
	}
	match := played.Match
	game, rule := games.Of(match.Rules().Game), classroom.RuleText(match.Rules())
	label := played.Answer.Or(lang.Details(game.Standing(match.StateAt(0)), outcome(match)))
	f.Area(row, ui.Button{ID: id, Label: lang.Phrases(lang.T("action.replay"), rule, label), Do: func() {
		p.shell.Open.Replay(match, library.Origin{Borrowed: true}, screen.FromTheDeal)
	}})
	room := f.Row(row, id).Inset(0, 5)
	game.Emblem(f, room.CutLeft(30, 10).Centre(), 30)
	f.Mark(canvas.Play, room.CutRight(20, 8).Centre().Square(20), f.Theme.Text, canvas.Look{})
	f.Text(room.CutTop(room.H*0.55, 0), label, ui.Type{Size: f.Pick(18, 16, 16), Weight: fonts.Medium, Elides: true})
	f.Text(room, rule, ui.Type{Size: f.Pick(15, 14, 14), Colour: f.Theme.Quiet, Elides: true})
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

func gradesOf(pupil *classroom.Pupil) []evidence.Grade {
	return append(slices.Clip(pupil.Grades), pupil.CheckGrade())
}
