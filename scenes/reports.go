package scenes

import (
	"slices"

	"lastone/internal/classroom"
	"lastone/scenes/internal/report"
	"lastone/scenes/internal/screen"
)

func (d *doors) Report(task classroom.Task) { d.shell.Push(report.New(d.shell, d.games, d.host, task)) }

// openReport returns the report that is open, whatever lies over it, or nil.
func (d *doors) openReport() *report.Screen {
	for _, layer := range slices.Backward(d.shell.Layers()) {
		if open, ok := layer.Scene.(*report.Screen); ok {
			return open
		}
	}
	return nil
}

// HandIns adds the hand-ins in a text to the report that they are for, and shows that.
func (d *doors) HandIns(text string) {
	found, trouble := report.Read(text)
	if !trouble.Empty() {
		d.shell.Warn(trouble)
		return
	}
	open := d.openReport()
	task, ok := report.TaskFor(found, open, d.games)
	if !ok {
		d.shell.Warn(report.Unreadable(found))
		return
	}
	// A chat may hold the task's own link too, and with it the title.
	if titled := classroom.FindTasks(text); task.Title == "" && slices.ContainsFunc(titled, task.Same) {
		task = titled[slices.IndexFunc(titled, task.Same)]
		d.games.KeepTask(task)
	}
	for open != nil && d.shell.Top() != screen.Scene(open) {
		d.shell.Back()
	}
	if open != nil && !open.Shows(task) {
		d.shell.Back()
	}
	if open == nil || !open.Shows(task) {
		d.Report(task)
	}
	d.openReport().Add(found)
}

func (d *doors) reopenReport(b screen.Bookmark) bool {
	task, listed := d.games.Task(report.Marked(b))
	if listed {
		d.Report(task)
	}
	return listed
}
