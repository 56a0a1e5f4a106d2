package pupiltask

import (
	"slices"

	"lastone/engine"
	"lastone/internal/check"
	"lastone/internal/classroom"
	"lastone/internal/evidence"
	"lastone/internal/ideas"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/taskwork"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/internal/ui/sound"
	"lastone/scenes/internal/screen"
	"lastone/scenes/internal/tablecontrol"
)

// Check is the closing check. It tells nothing until every position is answered, and then goes through the reasons.
type Check struct {
	*tablecontrol.Question
	list    *Screen
	checker check.Checker
	asked   taskwork.Asking
	place   int

	announcing bool // the stretch is due, and its rule is on show first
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
	c.checker, _ = s.work.Checker()
	if s.work.CheckIsOver() {
		c.explain(0)
	} else {
		c.ask()
	}
	s.shell.Push(c)
}

// Bookmark implements screen.Bookmarker.
func (c *Check) Bookmark() screen.Bookmark { return c.WithMarks(CheckKind.Bookmark()) }

// HouseRules implements screen.RulesHolder.
func (c *Check) HouseRules() engine.Rules { return c.Rules() }

func (c *Check) puzzle() journey.Puzzle {
	return journey.Puzzle{Rules: c.asked.Rules, Lead: c.asked.Lead}
}

func (c *Check) show(place int, asked taskwork.Asking) {
	shell := c.list.shell
	c.place, c.asked = place, asked
	c.Question = tablecontrol.NewQuestion(shell, c.puzzle(), c.keep)
	shell.ResetState()
	shell.Speak(lang.Sentences(c.title(), classroom.RuleText(asked.Rules)))
}

func (c *Check) ask() {
	work := c.list.work
	c.show(work.LatestTry().Answers(), work.Ask(c.checker))
	if c.asked.Stretch {
		c.announceStretch()
	} else {
		c.AskPlainly(c.asked.Order)
	}
}

func (c *Check) answered() []evidence.Question {
	try := c.list.work.LatestTry()
	return slices.Concat(try.Questions, try.Stretch)
}

func (c *Check) explain(place int) {
	try := c.list.work.LatestTry()
	c.show(place, taskwork.Asking{Question: c.answered()[place], Stretch: place >= len(try.Questions)})
	right := ideas.Solutions{}.Position(c.Match).Turn(c.asked.Answer).Right()
	c.RevealJudged(journey.AnswerWord(c.asked.Answer), right)
}

func (c *Check) keep(word string) {
	s := c.list
	move, _ := c.puzzle().Move(word) // a question passes on only legal answers
	tries := len(s.work.Checks)
	first := s.amend(func(work *taskwork.Work) bool {
		if len(work.Checks) != tries || work.LatestTry().Answers() != c.place {
			return false
		}
		work.Answer(c.checker, c.asked, move)
		return true
	})
	if !first {
		return
	}
	s.shell.Play(sound.Clink)
	if !s.work.CheckIsOver() {
		c.ask()
		return
	}
	s.backToList()
	s.shell.Tell(lang.T("task.check-over"))
	s.Library.AwaitWrites()
	if !s.unsavedWarning().Empty() { // the code is then the only copy
		s.openCard()
	}
}

func (c *Check) title() lang.Text {
	switch {
	case c.list.work.CheckIsOver():
		return lang.T("task.answer").N(c.place+1).Int("all", len(c.answered()))
	case c.asked.Stretch:
		return lang.T("task.stretch")
	}
	return lang.T("task.question").N(c.place + 1)
}

// Intercept implements screen.Interceptor.
func (c *Check) Intercept(event input.Event, command input.Command) bool {
	return !c.announcing && c.Question.Intercept(event, command)
}

// View implements screen.Scene.
func (c *Check) View(f *ui.Frame) {
	if c.announcing {
		c.viewAnnouncement(f)
		return
	}
	s := c.list
	next := ui.Button{
		ID: "next", Label: lang.T("stopview.next"), Command: input.Confirm, Default: true,
		Do: func() { c.explain(c.place + 1) },
	}
	if c.place == len(c.answered())-1 {
		next.Label, next.Do = lang.T("task.done"), s.backToList
	}
	layout := screen.Layout{
		Title: c.title(), Subtitle: lang.T("task.first-counts"),
		Actions: []ui.Button{s.listAction(), s.shell.RulesAction()},
	}
	switch {
	case c.asked.Stretch:
		layout.Subtitle = lang.T("task.for-fun")
	case c.Answered():
		layout.Subtitle = lang.T("task.check")
	}
	c.ShowUnderRule(f, layout, c.place, next)
}
