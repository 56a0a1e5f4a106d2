// Package journeymap is the Journey's map: its islands, the stars won on them, and its ending.
package journeymap

import (
	"slices"

	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/progress"
	"lastone/internal/ui/input"
	"lastone/internal/ui/sound"
	"lastone/scenes/internal/screen"
)

// Kind is the kind of its bookmark.
const Kind screen.Kind = "lessons"

const playID input.ID = "play"

// ProgressReader is the part of the library that knows the stars.
type ProgressReader interface {
	Progress() *progress.Progress
}

// Screen shows one island at a time. No stop is locked.
type Screen struct {
	shell   *screen.Shell
	library ProgressReader
	open    func(number int)

	islandStars
	chosen        stopPosition
	away          bool // a stop may have been played since the last update
	starAnimation starAnimation
	stage         int
}

// New opens the map on the stop with a number, or for 0 on the next unfinished one. open plays a stop.
func New(shell *screen.Shell, library ProgressReader, open func(number int), number int) *Screen {
	s := &Screen{shell: shell, library: library, open: open, away: true}
	s.islandStars = islandStars{journey.Islands(), library.Progress().Stars}
	s.chosen = s.nextUnfinished(0)
	if number > 0 {
		_, s.chosen.island, s.chosen.place = journey.Find(number)
	}
	return s
}

// BookmarkedStop is the number of the stop that a bookmark of the map has chosen, or 0.
func BookmarkedStop(b screen.Bookmark) int { return b.Number("stop", 0, journey.StopCount) }

// Bookmark implements screen.Bookmarker. While stops are played over the map, it moves on as the choice will.
func (s *Screen) Bookmark() screen.Bookmark {
	at, now := s.chosen, islandStars{s.islands, s.library.Progress().Stars}
	if last, found := now.latest(s.islandStars); found && s.away {
		at.island = last.island
		at.place, _ = now.unfinishedOn(last.island, last.place)
	}
	return Kind.Bookmark().WithNumber("stop", s.stop(at).Number)
}

// Intercept implements screen.Interceptor. The arrows choose, while the focus stays on Play.
func (s *Screen) Intercept(_ input.Event, command input.Command) bool {
	switch command {
	case input.Left:
		s.step(-1)
	case input.Right:
		s.step(1)
	case input.Up:
		s.visit(screen.Cycle(s.chosen.island, -1, len(s.islands)-1))
	case input.Down:
		s.visit(screen.Cycle(s.chosen.island, 1, len(s.islands)-1))
	default:
		return false
	}
	return true
}

// step goes along the road, and from either end of it to the neighbouring island.
func (s *Screen) step(by int) {
	all := s.positions()
	s.choose(all[min(max(slices.Index(all, s.chosen)+by, 0), len(all)-1)])
}

func (s *Screen) visit(island int) {
	place, _ := s.unfinishedOn(island, 0)
	s.choose(stopPosition{island, place})
}

func (s *Screen) choose(at stopPosition) {
	if at.island != s.chosen.island {
		s.shell.Speak(s.describeIsland(at.island))
	}
	greeted := s.hostLine()
	s.chosen, s.starAnimation = at, starAnimation{}
	s.narrate(greeted)
	s.shell.State().FocusOn(playID)
	s.shell.Play(sound.Focus)
	s.shell.Speak(lang.Sentences(s.describeStop(at), s.stop(at).About))
}

// narrate reads out the chosen stop, after the host's line unless that is the one that was there before.
func (s *Screen) narrate(before lang.Text) {
	if words := s.shell.Words; words.Say(before) == words.Say(s.hostLine()) {
		s.shell.Narrate(lang.Phrases(s.stop(s.chosen).Title, s.stop(s.chosen).About))
	} else {
		s.shell.Narrate(s.aloud())
	}
}

// press chooses a stop, so that its card can be read, and plays one that is chosen already.
func (s *Screen) press(at stopPosition) {
	if at == s.chosen && !s.starAnimation.finished {
		s.play()
	} else {
		s.choose(at)
	}
}

func (s *Screen) play() {
	s.away, s.starAnimation = true, starAnimation{}
	s.shell.State().FocusOn(playID)
	s.open(s.stop(s.chosen).Number)
}

// goToNextIsland leaves an island that has just been finished.
func (s *Screen) goToNextIsland() {
	s.stage++
	s.choose(s.nextUnfinished(s.chosen.island))
}

func (s *Screen) showEnding() {
	s.starAnimation = starAnimation{}
	s.shell.Push(newEnding(s.shell, s.islandStars))
}
