package scenes

import (
	"slices"

	"lastone/engine"
	"lastone/internal/talk"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

// hintsOffered is false where a teacher wants the trick found, so it also holds back a review's answers.
func (t *table) hintsOffered() bool {
	return t.rules.Game != engine.Dice && t.app.settings().Hints && !t.app.wishes.HintsOff && !t.match.Notes.HintsOff
}

// hintText is the hint that is shown, if any.
func (t *table) hintText() string {
	if t.hint == 0 {
		return ""
	}
	return t.voice.Hint(t.hint, t.state.Left)
}

// hintAction shows the next step of the hint, and then calls given.
func (t *table) hintAction(given func()) ui.Button {
	label := ui.Either(t.hint > 0 && t.hint < talk.HintSteps, "Next hint", "Hint")
	return ui.Button{ID: "hint", Label: label, Command: input.Hint, Do: func() {
		if t.finish(t.match.Len()); t.state.Over() {
			return
		}
		t.hint = min(t.hint+1, talk.HintSteps)
		if t.state.Left == 1 { // there is nothing to lead up to
			t.hint = talk.HintSteps
		}
		t.grouped = t.hint >= 2 && t.state.Left > 1
		if t.hint == talk.HintSteps {
			take, _ := t.rules.WinningTake(t.state.Left)
			t.app.top().state.Focus = takeSeries.id(max(take, 1))
		}
		t.app.say(t.hintText())
		given()
	}}
}

// hintsWithheld reports whether a link, a flag or the game in hand has switched hints off.
func (a *app) hintsWithheld() bool {
	return a.wishes.HintsOff || slices.ContainsFunc(a.stack, func(l *layer) bool {
		p, ok := l.scene.(*play)
		return ok && p.match.Notes.HintsOff
	})
}
