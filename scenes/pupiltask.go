package scenes

import (
	"lastone/internal/classroom"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/scenes/internal/journeystop"
	"lastone/scenes/internal/pupiltask"
	"lastone/scenes/internal/screen"
)

// Task lets a teacher try a task, and leave it again.
func (nav *navigator) Task(task classroom.Task) {
	nav.enterTask(pupiltask.NewTrial(nav.shell, nav.taskServices(), task))
}

func (nav *navigator) enterTask(task *pupiltask.Screen) {
	nav.waiting = nil
	nav.shell.Confine(task)
}

// TaskLink opens a task that came as a link or a code, or says what is wrong with it.
func (nav *navigator) TaskLink(text string) (trouble lang.Text) {
	task, err := classroom.ParseTask(text)
	if err != nil {
		return lang.Sentences(lang.T("task.bad-link"), classroom.Explain(err))
	}
	nav.language.ask(task.Language)
	// A pupil in a browser leaves by closing the tab, and has the menu in another.
	inWindow := nav.shell.PageAddress == ""
	nav.gate().BeforeSharing(func() { nav.enterTask(pupiltask.New(nav.shell, nav.taskServices(), task, inWindow)) })
	return lang.Text{}
}

func (nav *navigator) openTaskLink(text string) {
	if trouble := nav.TaskLink(text); !trouble.Empty() {
		nav.shell.Reject(trouble)
	}
}

// currentTask returns the task to which the game is confined, if any.
func (nav *navigator) currentTask() *pupiltask.Screen {
	task, _ := nav.shell.Floor().(*pupiltask.Screen)
	return task
}

func (nav *navigator) followTask() {
	if task := nav.currentTask(); task != nil {
		task.Follow()
	}
}

// knowsPlayer is false while a list or a task is asking who is there, and for a pair, whose choices are neither one's own.
func (nav *navigator) knowsPlayer() bool {
	task := nav.currentTask()
	return nav.library.Chosen() && (task == nil || task.IsTrial() || task.Named() && task.Pair() == nil)
}

// pairAtWork returns the two pupils who are doing a task together, or nil.
func (nav *navigator) pairAtWork() *library.Pair {
	if task := nav.currentTask(); task != nil {
		return task.Pair()
	}
	return nil
}

// refuseDuringTask says that nothing else can be opened during a task.
func (nav *navigator) refuseDuringTask() { nav.shell.Reject(lang.T("task.only-this")) }

func (nav *navigator) reopenTask(b screen.Bookmark) bool {
	if task := nav.currentTask(); task != nil {
		return task.OpenPart(b)
	}
	task, err := pupiltask.Reopen(nav.shell, nav.taskServices(), b)
	if err == nil {
		nav.enterTask(task)
	}
	return err == nil
}

func (nav *navigator) taskServices() pupiltask.Services {
	return pupiltask.Services{
		Library: nav.library, Device: nav.host, Stop: nav.taskStop, Arrived: nav.language.arrived,
		Left: func(task classroom.Task) { nav.language.ask(task.Language) },
	}
}

func (nav *navigator) taskStop(visit pupiltask.Visit) screen.Scene {
	services := journeystop.OnJourney(nav.shell, visit.Stars)
	services.Home, services.HintsOff = lang.T("task.title"), visit.HintsOff
	services.Keep, services.Bookmark = visit.Keep, visit.Bookmark
	services.KeepsSlips = nav.knowsPlayer() && !nav.currentTask().IsTrial()
	services.SingleTryNote = lang.T("task.stop-done")
	services.Next = func(journey.Stop) (lang.Text, func()) { return lang.T("task.to-list"), visit.Done }
	return journeystop.Open(nav.shell, services, visit.Run)
}
