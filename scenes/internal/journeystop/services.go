// Package journeystop has the screen on which a stop of the Journey is played.
package journeystop

import (
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/progress"
	"lastone/scenes/internal/screen"
)

// Kind is the kind of its bookmark.
const Kind screen.Kind = "lesson"

// Services are what a stop needs from whoever opens it.
type Services struct {
	// Stars is how many a stop has had so far.
	Stars func(slug journey.Slug) int
	// Award is called as soon as stars are earned, before they are shown.
	Award func(slug journey.Slug, stars int)
	// Next says where a finished stop leads.
	Next     func(done journey.Stop) (label lang.Text, do func())
	Home     lang.Text // names the screen underneath
	HintsOff bool
	// KeepsSlips has the positions that the player gets wrong kept for practice.
	KeepsSlips bool

	// Keep, if not nil, is called after every answer that the run has taken.
	Keep func()
	// Bookmark, if not nil, stands in for the stop's own, since the opener keeps the run.
	Bookmark func() screen.Bookmark
	// SingleTryNote, if not empty, is said under the stars, and neither new numbers nor another go are offered.
	SingleTryNote lang.Text
}

// StarStore is the part of the library that keeps stars.
type StarStore interface {
	Progress() *progress.Progress
	ChangeProgress(edit func(*progress.Progress))
}

// OnJourney keeps stars in the player's progress, and leads from each stop to the next one of its island.
// After an island's last stop it goes back.
func OnJourney(shell *screen.Shell, library StarStore) Services {
	return Services{
		Home: lang.T("stopview.title"), KeepsSlips: true,
		Stars: func(slug journey.Slug) int { return library.Progress().Stars[slug] },
		Award: func(slug journey.Slug, stars int) {
			library.ChangeProgress(func(p *progress.Progress) { p.Award(slug, stars) })
		},
		Next: func(done journey.Stop) (lang.Text, func()) {
			_, island, place := journey.Find(done.Number)
			stops := journey.Islands()[island].Stops
			if place+1 == len(stops) {
				return lang.T("stopview.all-done"), shell.Back
			}
			return lang.T("stopview.next-lesson"), func() {
				shell.Back()
				shell.Push(New(shell, OnJourney(shell, library), stops[place+1].Number))
			}
		},
	}
}
