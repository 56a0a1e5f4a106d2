package classes

import (
	"time"

	"lastone/internal/classbook"
	"lastone/internal/classroom"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/scenes/internal/screen"
)

// dayOf is the day on which a task was set, or else that of its earliest hand-in, or else today.
func (s Services) dayOf(task classroom.Task) time.Time {
	if day, known := s.Library.TaskDate(task.ID); known {
		return day
	}
	earliest := s.Today()
	for _, text := range s.Library.HandIns(task.ID) {
		for _, found := range classroom.Restore(text) {
			if started := found.HandIn.Started; found.Err == nil && started.Unix() > 0 && started.Before(earliest) {
				earliest = started
			}
		}
	}
	return earliest.In(s.Today().Location())
}

func (s Services) give(task classroom.Task, id classbook.ClassID) {
	if present, given := s.Library.ClassOf(task.ID); !given || present.ID != id {
		s.Library.KeepTask(task)
		s.Library.Assign(id, classbook.Assignment{Task: task.ID, Date: s.dayOf(task)})
	}
}

// takeAway keeps the task's date, for the next class.
func (s Services) takeAway(task classroom.Task) {
	if day, known := s.Library.TaskDate(task.ID); known {
		s.Library.DateTask(task.ID, day)
	}
	s.Library.Unassign(task.ID)
}

// A classPicker chooses the class of one task.
type classPicker struct {
	page
	task classroom.Task
}

// OpenGiving shows the classes to which a task can be given.
func (s Services) OpenGiving(task classroom.Task) {
	s.Shell.Push(&classPicker{page{Services: s}, task})
}

func (p *classPicker) Bookmark() screen.Bookmark { return BookmarkOf(GiveKind, p.task.ID) }

// TakeList implements ListTaker.
func (p *classPicker) TakeList(text string) { p.newDraft().openWith(text) }

func (p *classPicker) View(f *ui.Frame) {
	c := p.layout(lang.T("classes.class"))
	c.Subtitle, c.SubtitleMayStack, c.Width = p.task.Heading(), true, 0
	present, given := p.Library.ClassOf(p.task.ID)
	add := ui.Button{ID: "new-class", Label: lang.T("classes.new"), Do: p.OpenNew}
	p.Shell.Page(f, c, []ui.Button{add}, func(column *ui.Column) {
		f.Note(column, lang.T("classes.give-about"))
		for i, class := range p.Library.Classes() {
			on := given && class.ID == present.ID
			screen.OptionRow(f, column, ui.Button{
				ID: ui.IDSeries("class-").ID(i + 1), Label: lang.Raw(class.Name), On: on, Default: on, Do: func() {
					p.give(p.task, class.ID)
					p.Shell.Back()
				},
			}, pupilCount(len(class.Pupils)))
		}
		screen.OptionRow(f, column, ui.Button{ID: "no-class", Label: lang.T("classes.none"), On: !given, Do: func() {
			p.takeAway(p.task)
			p.Shell.Back()
		}}, lang.Text{})
	})
}

// A taskPicker ticks the tasks of one class, among those that no other has.
type taskPicker struct{ classPage }

func (p *taskPicker) View(f *ui.Frame) {
	c := p.titled(lang.T("classes.tasks"))
	c.Width = 0
	p.Shell.Page(f, c, nil, func(column *ui.Column) {
		f.Note(column, lang.T("classes.tasks-about"), lang.T("classes.give-about"))
		for i, task := range p.Library.Tasks() {
			class, given := p.Library.ClassOf(task.ID)
			if given && class.ID != p.id {
				continue
			}
			var date lang.Text
			if day, known := p.Library.TaskDate(task.ID); known {
				date = lang.Day(day)
			}
			screen.OptionRow(f, column, ui.Button{ID: ui.IDSeries("task-").ID(i + 1), Label: task.Heading(), On: given, Do: func() {
				if given {
					p.takeAway(task)
				} else {
					p.give(task, p.id)
				}
			}}, date)
		}
	})
}
