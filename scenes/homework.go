package scenes

import (
	"slices"

	"lastone/internal/classroom"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/scenes/internal/help"
	"lastone/scenes/internal/homework"
	"lastone/scenes/internal/languages"
	"lastone/scenes/internal/lessons"
	"lastone/scenes/internal/preferences"
	"lastone/scenes/internal/screen"
)

// Task lets a teacher try a task, and leave it again.
func (d *doors) Task(task classroom.Task) {
	d.enterTask(homework.NewTrial(d.shell, d.forHomework(), task))
}

func (d *doors) enterTask(task *homework.Screen) {
	d.waiting = nil
	d.shell.Confine(task)
}

// TaskLink opens a task that came as a link or a code, or says what is wrong with it.
func (d *doors) TaskLink(text string) (trouble lang.Text) {
	task, err := classroom.ParseTask(text)
	if err != nil {
		return lang.Sentences(lang.T("homework.bad-link"), classroom.Explain(err))
	}
	d.linguist.ask(task.Language)
	// A pupil in a browser leaves by closing the tab, and has the menu in another.
	inWindow := d.shell.Address == ""
	d.enterTask(homework.New(d.shell, d.forHomework(), task, inWindow))
	return lang.Text{}
}

func (d *doors) openTaskLink(text string) {
	if trouble := d.TaskLink(text); !trouble.Empty() {
		d.shell.Reject(trouble)
	}
}

// taskInHand returns the task to which the game is confined, if any.
func (d *doors) taskInHand() *homework.Screen {
	task, _ := d.shell.Floor().(*homework.Screen)
	return task
}

func (d *doors) followTask() {
	if task := d.taskInHand(); task != nil {
		task.Follow()
	}
}

// knowsPlayer is false while a list or a task is asking who is there.
func (d *doors) knowsPlayer() bool {
	task := d.taskInHand()
	return d.games.Chosen() && (task == nil || task.IsTrial() || task.Named())
}

// keptToTask refuses whatever else is opened during a task, and reports whether it did.
func (d *doors) keptToTask() bool {
	kept := d.taskInHand() != nil
	if kept {
		d.shell.Reject(lang.T("homework.only-this"))
	}
	return kept
}

// fitsTask reports whether a kind of scene may be opened again during a task.
func fitsTask(kind screen.Kind) bool {
	return slices.Contains([]screen.Kind{
		homework.Kind, homework.StopKind, homework.CheckKind, homework.CardKind, preferences.Kind, help.Kind,
		languages.Kind,
	}, kind)
}

func (d *doors) reopenTask(b screen.Bookmark) bool {
	if task := d.taskInHand(); task != nil {
		return task.OpenPart(b)
	}
	task, err := homework.Reopen(d.shell, d.forHomework(), b)
	if err == nil {
		d.enterTask(task)
	}
	return err == nil
}

func (d *doors) forHomework() homework.Services {
	return homework.Services{
		Library: d.games, Device: d.host, Stop: d.taskStop, Arrived: d.linguist.arrived,
		Left: func(task classroom.Task) { d.linguist.ask(task.Language) },
	}
}

func (d *doors) taskStop(visit homework.Visit) screen.Scene {
	services := lessons.OnJourney(d.shell, visit.Stars)
	services.Home, services.HintsOff = lang.T("homework.title"), visit.HintsOff
	services.Keep, services.Bookmark = visit.Keep, visit.Bookmark
	services.OneGo = lang.T("homework.stop-done")
	services.Next = func(journey.Stop) (lang.Text, func()) { return lang.T("homework.to-list"), visit.Done }
	_, island, _ := journey.Find(visit.Run.Stop.Number)
	return lessons.Open(d.shell, services, visit.Run, journey.Islands()[island].Host)
}
