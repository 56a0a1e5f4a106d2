package scenes

import (
	"slices"

	"lastone/internal/journey"
	"lastone/internal/library"
	"lastone/internal/places"
	"lastone/internal/progress"
)

// prizes works out a player's places from their stars. It implements screen.Prizes.
type prizes struct {
	library     *library.Library
	knowsPlayer func() bool
}

func (p prizes) WinnerName() string { return p.library.Player().Name }

func (p prizes) Won() (won []places.Place) {
	stars := p.library.Progress().Stars
	if !p.knowsPlayer() || len(stars) == 0 {
		return nil
	}
	for _, island := range journey.Islands() {
		if duel := island.Stops[len(island.Stops)-1]; stars[duel.Slug] > 0 {
			won = append(won, places.Place(island.Word))
		}
	}
	return won
}

func (p prizes) Chosen() places.Place {
	if place := places.Place(p.library.Progress().Place); place != "" && slices.Contains(p.Won(), place) {
		return place
	}
	return ""
}

func (p prizes) Choose(place places.Place) {
	p.library.ChangeProgress(func(kept *progress.Progress) { kept.Place = string(place) })
}
