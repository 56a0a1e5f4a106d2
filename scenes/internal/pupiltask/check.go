package pupiltask

import (
	"lastone/engine"
	"lastone/internal/classroom"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/internal/ui/sound"
	"lastone/scenes/internal/screen"
	"lastone/scenes/internal/tablecontrol"
)

// Check is the closing check. It tells nothing until every position is answered, and then goes through the reasons.
type Check struct {
	*tablecontrol.Question
	list  *Screen
	place int
}

func (s *Screen) openCheck() {
	if !s.read() {
		s.nextPupil()
		return
	}
	if !s.checkIsOpen() {
		s.shell.Refuse("check")
		s.shell.Tell(lang.T("task.check-later"))
		return
	}
	c := &Check{list: s}
	c.show(len(s.work.Check) % len(s.puzzles))
	s.shell.Push(c)
}

// Bookmark implements screen.Bookmarker.
func (c *Check) Bookmark() screen.Bookmark { return c.WithMarks(CheckKind.Bookmark()) }

// HouseRules implements screen.RulesHolder.
func (c *Check) HouseRules() engine.Rules { return c.Rules() }

func (c *Check) show(place int) {
	s := c.list
	c.place, c.Question = place, tablecontrol.NewQuestion(s.shell, s.puzzles[place], c.keep)
	s.shell.ResetState()
	s.shell.Speak(lang.Sentences(c.title(), c.Voice.Goal()))
	if s.checkIsDone() {
		c.Reveal(journey.AnswerWord(s.work.Check[place]), false)
	} else {
		c.Ask()
	}
}

func (c *Check) keep(word string) {
	s := c.list
	move, _ := s.puzzles[c.place].Move(word) // a question passes on only legal answers
	first := s.amend(func(work *classroom.Work) bool {
		work.Check = append(work.Check, move)
		return len(work.Check) == c.place+1
	})
	if !first {
		return
	}
	if s.shell.Play(sound.Clink); s.checkIsDone() {
		s.backToList()
		s.shell.Tell(lang.T("task.check-over"))
		s.Library.AwaitWrites()
		if !s.unsavedWarning().Empty() { // the code is then the only copy
			s.openCard()
		}
		return
	}
	c.show(c.place + 1)
}

func (c *Check) title() lang.Text {
	title := lang.T("task.question")
	if c.list.checkIsDone() {
		title = lang.T("task.answer")
	}
	return title.N(c.place+1).Int("all", len(c.list.puzzles))
}

// View implements screen.Scene.
func (c *Check) View(f *ui.Frame) {
	s := c.list
	next := ui.Button{
		ID: "next", Label: lang.T("stopview.next"), Command: input.Confirm, Default: true,
		Do: func() { c.show(c.place + 1) },
	}
	if c.place == len(s.puzzles)-1 {
		next.Label, next.Do = lang.T("task.done"), s.backToList
	}
	chrome := screen.Layout{
		Title: c.title(), Subtitle: lang.T("task.first-counts"),
		Actions: []ui.Button{s.listAction(), s.shell.RulesAction()},
	}
	if c.Answered() {
		chrome.Subtitle = lang.T("task.check")
	}
	c.Show(f, chrome, next)
}
