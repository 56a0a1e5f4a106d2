package pupiltask

import (
	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
	"lastone/scenes/internal/tablecontrol"
)

// announceStretch holds the last question back until the pupil has seen its rule. A reload shows the rule again.
func (c *Check) announceStretch() {
	c.announcing = true
	c.list.shell.Speak(lang.T("task.just-for-fun"))
}

func (c *Check) viewAnnouncement(f *ui.Frame) {
	s := c.list
	f.Stage = ui.Stage{Step: -2, Caution: ui.Fully} // the press that gave the last answer must not pass it by
	ready := ui.Button{ID: "ready", Label: lang.T("task.go"), Command: input.Confirm, Default: true, Do: func() {
		c.announcing = false
		s.shell.ResetState()
		c.AskPlainly(c.asked.Order)
	}}
	card, promise := tablecontrol.RuleCard(f, c.asked.Rules, engine.State{}), lang.T("task.just-for-fun")
	layout := screen.Layout{
		Background: c.Game.Background, Title: c.title(), Actions: []ui.Button{s.listAction()},
		Aloud: lang.Sentences(promise, card.Words),
	}
	s.shell.Page(f, layout, []ui.Button{ready}, func(column *ui.Column) {
		drawSpeech(f, column, c.Game.Robot(c.asked.Rules, engine.Computer), robots.Cheering, lang.T("task.one-more"), promise)
		card.DrawIn(f, column, f.Pick(190, 130, 84))
	})
}
