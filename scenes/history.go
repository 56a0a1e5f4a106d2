package scenes

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"lastone/engine"
	"lastone/internal/options"
	"lastone/internal/platform"
	"lastone/internal/progress"
	"lastone/internal/share"
)

// A bookmark is what a browser's history keeps of one scene, to open it again after a reload or Forward.
type bookmark struct {
	kind  bookmarkKind
	facts url.Values
}

type bookmarkKind string

const (
	gameMark     bookmarkKind = "game"
	setupMark    bookmarkKind = "setup"
	lessonsMark  bookmarkKind = "lessons"
	lessonMark   bookmarkKind = "lesson"
	sharedMark   bookmarkKind = "shared"
	recordsMark  bookmarkKind = "records"
	settingsMark bookmarkKind = "settings"
	helpMark     bookmarkKind = "help"
)

func mark(kind bookmarkKind) bookmark { return bookmark{kind, url.Values{}} }

func (b bookmark) with(name, text string) bookmark {
	b.facts.Add(name, text)
	return b
}

func (b bookmark) withNumber(name string, n int) bookmark { return b.with(name, strconv.Itoa(n)) }

// number keeps to a range, since another release may have written the history.
func (b bookmark) number(name string, low, high int) int {
	n, _ := strconv.Atoi(b.facts.Get(name))
	return min(max(n, low), high)
}

// A landmark is a scene that can be opened again from its bookmark.
type landmark interface {
	bookmark() bookmark
}

func (*lessonList) bookmark() bookmark   { return mark(lessonsMark) }
func (*records) bookmark() bookmark      { return mark(recordsMark) }
func (*settingsPage) bookmark() bookmark { return mark(settingsMark) }
func (*help) bookmark() bookmark         { return mark(helpMark) }

// depth counts the screens over the first one of this visit, from which the browser's Back leaves.
func (a *app) depth() int {
	if a.first != nil && !slices.Contains(a.stack, a.first) {
		a.first, a.ground = nil, 1
	}
	return len(a.stack) - a.ground
}

// place lists the ground, and then the scenes over the menu as far as they can be opened again.
func (a *app) place() platform.Place {
	parts := []string{strconv.Itoa(len(a.stack) - a.depth())}
	for _, layer := range a.stack[1:] {
		s, ok := layer.scene.(landmark)
		if !ok {
			break
		}
		b := s.bookmark()
		parts = append(parts, string(b.kind)+"?"+b.facts.Encode())
	}
	return platform.Place(strings.Join(parts, " "))
}

// settle makes the scenes up to a height the first screen of the visit.
func (a *app) settle(ground int) {
	a.ground = min(max(ground, 1), len(a.stack))
	a.first = a.stack[a.ground-1]
}

// revisit opens the scenes of a place, and reports whether it was one.
func (a *app) revisit(place platform.Place) bool {
	parts := strings.Split(string(place), " ")
	ground, err := strconv.Atoi(parts[0])
	if err != nil {
		return false
	}
	a.home()
	for _, part := range parts[1:] {
		kind, query, _ := strings.Cut(part, "?")
		facts, _ := url.ParseQuery(query)
		if !a.reopen(bookmark{bookmarkKind(kind), facts}) {
			break
		}
	}
	a.settle(ground)
	return true
}

func (a *app) reopen(b bookmark) bool {
	switch b.kind {
	case gameMark:
		return a.reopenGame(progress.GameID(b.facts.Get("id")))
	case setupMark:
		a.push(reopenSetup(a, b))
	case lessonsMark:
		a.push(newLessonList(a))
	case lessonMark:
		a.push(reopenLesson(a, b))
	case sharedMark:
		match, err := engine.ParseCode(b.facts.Get("code"))
		if err != nil {
			return false
		}
		a.push(newSharedReplay(a, match))
	case recordsMark:
		a.push(newRecords(a))
	case settingsMark:
		a.push(&settingsPage{app: a})
	case helpMark:
		a.openHelp()
	default:
		return false
	}
	return true
}

// visit follows a link that was opened in a tab that already has the game.
func (a *app) visit(address string) {
	o, err := options.FromAddress(address)
	if err != nil || o.Command != options.Replay {
		return
	}
	start := Start{Options: o}
	start.Replay, start.Err = share.ParseShared(o.Source)
	a.openLink(start)
}
