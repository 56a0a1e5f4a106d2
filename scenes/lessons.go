package scenes

import (
	"fmt"
	"slices"

	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/journey"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

// lessonList offers every lesson. None is locked.
type lessonList struct {
	still
	app *app
	all []journey.Lesson
}

func newLessonList(a *app) *lessonList { return &lessonList{app: a, all: journey.All()} }

func lessonID(i int) input.ID { return input.ID(fmt.Sprint("lesson-", i+1)) }

func (l *lessonList) view(f *ui.Frame) {
	a := l.app
	learned := func(lesson journey.Lesson) bool { return a.learned(lesson.Slug) }
	next := slices.IndexFunc(l.all, func(lesson journey.Lesson) bool { return !learned(lesson) })
	c := chrome{title: "Lessons", subtitle: "Find the trick, one small step at a time.", actions: []ui.Button{a.backAction("Menu")}}
	a.page(f, c, nil, func(column *ui.Column) {
		columns := 1 + int(ui.Share(column.View.W > 600))
		rows := geom.Rows(len(l.all), columns)
		grid := column.Next(float64(rows)*(f.RowHeight()+f.Pick(22, 8, 0)+column.Gap) - column.Gap)
		for i, lesson := range l.all {
			r, title := grid.Cell(i%rows*columns+i/rows, columns, rows, column.Gap), fmt.Sprintf("%d. %s", i+1, lesson.Title)
			label := title + ui.Either(learned(lesson), ", done", "")
			f.Area(r, ui.Button{ID: lessonID(i), Label: label, Default: i == next, Do: func() { a.push(newLesson(a, i)) }})
			room := f.Row(r, lessonID(i))
			drawEmblem(f, room.CutLeft(r.H*0.6, 12).Centre(), r.H*0.6, lesson.Game())
			if badge := room.CutRight(26, 6).Centre(); learned(lesson) {
				f.Mark(canvas.Disc, badge.Square(26), f.Theme.Good, canvas.Look{})
				f.Mark(canvas.Tick, badge.Square(16), f.Theme.OnCap, canvas.Look{})
			}
			f.Text(room, title, ui.Type{Size: f.Pick(20, 18, 17), Weight: fonts.Bold})
		}
	})
}
