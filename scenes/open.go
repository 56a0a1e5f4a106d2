package scenes

import (
	"slices"

	"lastone/engine"
	"lastone/internal/options"
	"lastone/internal/share"
)

// open puts the first scenes over the menu.
func (a *app) open(start Start) {
	asked := a.wishes
	a.wishes = options.Options{HintsOff: asked.HintsOff}
	revisited := a.revisit(a.host.Place())
	// A link's seed and rolls wait for the set-up that it opened.
	if !revisited || slices.ContainsFunc(a.stack, isLinkedSetup) {
		a.wishes = asked
	}
	if !revisited {
		a.openLink(start)
		a.settle(len(a.stack))
	}
}

func isLinkedSetup(l *layer) bool {
	s, ok := l.scene.(*setup)
	return ok && s.linked
}

func (a *app) openLink(start Start) {
	switch o := start.Options; {
	case start.Err != nil:
		a.warn("This link cannot be opened: " + start.Err.Error() + ".")
	case start.Replay != nil:
		a.watchShared(start.Replay)
	case o.Lesson > 0:
		a.openLesson(o.Lesson - 1)
	case o.Command == options.Play:
		a.openGame(o)
	}
}

func (a *app) openLesson(i int) {
	a.push(newLessonList(a))
	a.push(newLesson(a, i))
}

func (a *app) openGame(o options.Options) {
	rules := o.Rules
	a.top().state.Focus = cardID(rules.Game)
	if game := a.games.Unfinished(rules.Game); game != nil && !o.Fresh {
		a.resume(game)
		return
	}
	if rules.Game != engine.Dice {
		if rules.Names == nil {
			rules.Names = engine.DefaultRules(engine.Dice).Names
		}
		a.begin(rules)
		return
	}
	if rules.Faces > 0 && rules.Names != nil {
		a.begin(rules)
		return
	}
	last := a.settings().Setup[engine.Dice]
	if rules.Faces == 0 {
		rules.Faces = last.Faces
	}
	if rules.Names == nil {
		rules.Names = last.Names
	}
	if !o.Fresh {
		rules.Start = last.Start
	}
	s := newSetup(a, rules)
	s.linked = true
	a.push(s)
}

// openShared shows a game that was dropped, pasted or linked to.
func (a *app) openShared(text string) {
	if match, err := share.Parse(text); err != nil {
		a.warn("That game cannot be opened: " + err.Error() + ".")
	} else {
		a.watchShared(match)
	}
}

func (a *app) watchShared(match *engine.Match) { a.fromMenu(newSharedReplay(a, match)) }
