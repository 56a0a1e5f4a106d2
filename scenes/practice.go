package scenes

import (
	"lastone/engine"
	"lastone/internal/practice"
	"lastone/internal/progress"
	practicescreen "lastone/scenes/internal/practice"
	"lastone/scenes/internal/screen"
)

func (nav *navigator) Practice() { nav.openPractice(practicescreen.Kind.Bookmark()) }

func (nav *navigator) MySlips() { nav.openPractice(practicescreen.SlipsKind.Bookmark()) }

func (nav *navigator) openPractice(b screen.Bookmark) {
	nav.shell.Push(practicescreen.Open(practicescreen.Services{Shell: nav.shell, Library: nav.library, Today: nav.host.Today}, b))
}

// Missed implements screen.Slips. A teacher's trial keeps nothing.
func (nav *navigator) Missed(rules engine.Rules, state engine.State) {
	if task := nav.currentTask(); !nav.knowsPlayer() || task != nil && task.IsTrial() {
		return
	}
	if missed, worthKeeping := practice.Miss(rules, state); worthKeeping {
		now := nav.host.Today()
		nav.library.ChangeProgress(func(p *progress.Progress) { p.Practice.Keep(missed, now) })
	}
}
