package scenes

import (
	"strconv"
	"strings"

	"lastone/engine"
	"lastone/internal/lessons"
	"lastone/internal/options"
	"lastone/internal/platform"
	"lastone/internal/record"
	"lastone/internal/settings"
)

// The places that a reload returns to. A game's or a lesson's is followed by which one.
const (
	menuPlace   platform.Place = "menu"
	gamePlace   platform.Place = "game:"
	lessonPlace platform.Place = "lesson:"
	sharedPlace platform.Place = "shared" // the replay in the link, or else the menu
	linkPlace   platform.Place = "link"   // the link has started no game yet, so it is read again
)

// open puts the first scenes over the menu.
func (a *app) open(start Start) {
	o := start.Options
	switch place := a.host.Place(); {
	case a.reopen(place) || place == sharedPlace && o.Command != options.Replay:
		a.wishes = options.Options{HintsOff: o.HintsOff}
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

func (a *app) reopen(place platform.Place) bool {
	if id, ok := strings.CutPrefix(string(place), string(gamePlace)); ok {
		return a.reopenGame(settings.GameID(id))
	}
	if number, ok := strings.CutPrefix(string(place), string(lessonPlace)); ok {
		if i, err := strconv.Atoi(number); err == nil && i >= 0 && i < len(lessons.All()) {
			a.openLesson(i)
			return true
		}
	}
	return place == menuPlace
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
	if match, err := record.Parse(text); err != nil {
		a.warn("That game cannot be opened: " + err.Error() + ".")
	} else {
		a.watchShared(match)
	}
}

func (a *app) watchShared(match *engine.Match) {
	r := newReplay(a, match, 0)
	r.shared = true
	a.fromMenu(r)
}
