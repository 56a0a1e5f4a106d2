package teachers

import (
	"slices"

	"lastone/internal/classbook"
	"lastone/internal/classroom"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/scenes/internal/screen"
)

// tasksToAPage keeps the whole page in view on a laptop.
const tasksToAPage = 4

// A taskList shows the device's tasks a few at a time, of all classes or of one.
type taskList struct {
	services Services
	all      []listedTask // newest first
	class    classChoice
	page     int
}

type listedTask struct {
	task  classroom.Task
	class classbook.Class // the zero value if it has none
	about lang.Text
}

func (l *taskList) load() {
	library := l.services.Library
	shown, filtered := l.class.chosen()
	l.class = classChoice{classes: library.Classes()}
	if filtered {
		l.class.choose(shown.ID)
	}
	before := len(l.all)
	l.all = nil
	for _, task := range library.Tasks() {
		class, assigned := library.ClassOf(task.ID)
		var details []lang.Text
		if assigned {
			details = append(details, lang.Raw(class.Name))
		}
		if day, dated := library.TaskDate(task.ID); dated {
			details = append(details, lang.Day(day))
		}
		details = append(details, stopCount(len(task.Stops)))
		if !assigned {
			details = append(details, hintsOf(task))
		}
		l.all = append(l.all, listedTask{task, class, lang.Details(details...)})
	}
	if len(l.all) > before || !l.isLong() { // a task that has just come must be seen
		l.page, l.class.place = 0, 0
	}
}

func (l *taskList) isLong() bool { return len(l.all) > tasksToAPage }

func (l *taskList) shown() []listedTask {
	class, filtered := l.class.chosen()
	if !filtered {
		return l.all
	}
	return slices.DeleteFunc(slices.Clone(l.all), func(t listedTask) bool { return t.class.ID != class.ID })
}

func (l *taskList) view(f *ui.Frame, column *ui.Column) {
	if l.isLong() && len(l.class.classes) > 0 {
		f.Stepper(column.Next(f.Pick(50, 48, ui.Target)), l.filter())
	} else {
		screen.HeadingRow(f, column, lang.T("teachers.tasks"))
	}
	tasks := l.shown()
	if len(tasks) == 0 {
		set := l.services.either(lang.T("teachers.step-set"), lang.T("teachers.step-set-code"))
		f.Note(column, set, lang.T("teachers.step-do"), lang.T("teachers.step-read"))
		return
	}
	lastPage := (len(tasks) - 1) / tasksToAPage
	page := min(l.page, lastPage)
	from, to := page*tasksToAPage, min((page+1)*tasksToAPage, len(tasks))
	if lastPage > 0 { // above the rows, so that it stays under the finger when a page is short
		f.Stepper(column.Next(f.Pick(50, 48, ui.Target)), ui.Stepper{
			ID: "page", Label: lang.T("classes.tasks"),
			Value:  lang.T("teachers.range").Int("from", from+1).Int("to", to).Int("all", len(tasks)),
			Adjust: func(by int) { l.page = screen.Cycle(page, by, lastPage) },
		})
	}
	for i := from; i < to; i++ {
		l.viewTask(f, column, i+1, tasks[i])
	}
}

func (l *taskList) filter() ui.Stepper {
	filter := l.class.stepper(lang.T("teachers.all-classes"))
	step := filter.Adjust
	filter.Adjust = func(by int) {
		step(by)
		l.page = 0
	}
	return filter
}

// viewTask is a way to a task's report and a way to its link.
func (l *taskList) viewTask(f *ui.Frame, column *ui.Column, number int, t listedTask) {
	title, code := t.task.Heading(), lang.T("task.code")
	screen.EntryRow(f, column, ui.Button{
		ID: ui.IDSeries("report-").ID(number), Label: title, Do: func() { l.services.Shell.Open.Report(t.task) },
		Spoken: lang.T("teachers.report-of").With("title", title),
	}, t.about, ui.Button{
		ID: ui.IDSeries("link-").ID(number), Label: l.services.either(lang.T("teachers.link"), code),
		Spoken: l.services.either(lang.T("teachers.link-of").With("title", title), lang.Labelled(code, title)),
		Do:     func() { l.services.OpenLink(t.task) },
	})
}

func hintsOf(task classroom.Task) lang.Text {
	if task.HintsOff {
		return lang.T("teachers.hints-off")
	}
	return lang.T("teachers.hints-on")
}

func stopCount(n int) lang.Text { return lang.T("teachers.stops").N(n) }
