package lessons

import (
	"slices"

	"lastone/fonts"
	"lastone/internal/games"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/scenes/internal/screen"
)

// ListKind is the kind of its bookmark.
const ListKind screen.Kind = "lessons"

const rowIDs ui.Series = "lesson-"

// List offers every lesson. None is locked.
type List struct {
	screen.Still
	shell *screen.Shell
	ticks Shelf
	all   []journey.Stop
}

// NewList returns the list.
func NewList(shell *screen.Shell, ticks Shelf) *List {
	return &List{shell: shell, ticks: ticks, all: journey.All()}
}

// Bookmark implements screen.Landmark.
func (*List) Bookmark() screen.Bookmark { return ListKind.Mark() }

func (l *List) learned(lesson journey.Stop) bool { return l.ticks.Progress().HasLearned(lesson.Slug) }

// View implements screen.Scene.
func (l *List) View(f *ui.Frame) {
	next := slices.IndexFunc(l.all, func(lesson journey.Stop) bool { return !l.learned(lesson) })
	c := screen.Chrome{
		Title: lang.T("lessons.title"), Subtitle: lang.T("lessons.subtitle"), Actions: []ui.Button{l.shell.MenuAction()},
	}
	l.shell.Page(f, c, nil, func(column *ui.Column) {
		columns := 1
		if column.View.W > 600 {
			columns = 2
		}
		rows := geom.Rows(len(l.all), columns)
		grid := column.Next(float64(rows)*(f.RowHeight()+f.Pick(22, 8, 0)+column.Gap) - column.Gap)
		for i := range l.all {
			l.drawRow(f, grid.Cell(i%rows*columns+i/rows, columns, rows, column.Gap), i, i == next)
		}
	})
}

func (l *List) drawRow(f *ui.Frame, r geom.Rect, i int, isNext bool) {
	lesson := l.all[i]
	title := lang.T("lessons.row").N(i+1).With("title", lesson.Title)
	b := ui.Button{
		ID: rowIDs.ID(i + 1), Label: title, Default: isNext,
		Do: func() { l.shell.Push(New(l.shell, OnJourney(l.shell, l.ticks), i+1)) },
	}
	room := f.Row(r, b.ID)
	games.Of(lesson.Tasks[0].Rules.Game).Emblem(f, room.CutLeft(r.H*0.6, 12).Centre(), r.H*0.6)
	if badge := room.CutRight(26, 6).Centre(); l.learned(lesson) {
		b.Label = lang.T("lessons.done").With("lesson", title)
		f.Badge(badge.Square(26), canvas.Tick, f.Theme.Good)
	}
	f.Area(r, b)
	f.Label(room, title, ui.Type{Size: f.Pick(20, 18, 17), Weight: fonts.Bold})
}
