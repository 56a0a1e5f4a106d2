package journeymap

import (
	"lastone/internal/journey"
	"lastone/internal/lang"
)

// A stopPosition is a stop's island, and its place there.
type stopPosition struct{ island, place int }

// islandStars holds the islands, with the stars that had been won at some time.
type islandStars struct {
	islands []journey.Island
	stars   map[journey.Slug]int
}

func (c islandStars) stop(at stopPosition) journey.Stop { return c.islands[at.island].Stops[at.place] }

func (c islandStars) starsAt(at stopPosition) int { return c.stars[c.stop(at).Slug] }

func (c islandStars) positions() (all []stopPosition) {
	for i, island := range c.islands {
		for place := range island.Stops {
			all = append(all, stopPosition{i, place})
		}
	}
	return all
}

// A tally is the stars won, and all that there are to win.
type tally struct{ won, all int }

func (t tally) figures() lang.Text { return lang.T("map.figures").N(t.won).Int("all", t.all) }

func (t tally) words() lang.Text {
	return lang.T("map.stars").N(t.all).Int("won", t.won)
}

func (c islandStars) tallyOf(island int) (t tally) {
	for _, stop := range c.islands[island].Stops {
		t = tally{t.won + c.stars[stop.Slug], t.all + journey.MostStars}
	}
	return t
}

func (c islandStars) total() (t tally) {
	for i := range c.islands {
		part := c.tallyOf(i)
		t = tally{t.won + part.won, t.all + part.all}
	}
	return t
}

// unfinishedOn finds an island's first place without a star, from one place on and then from its start.
func (c islandStars) unfinishedOn(island, from int) (place int, found bool) {
	count := len(c.islands[island].Stops)
	for i := range count {
		if place := (from + i) % count; c.starsAt(stopPosition{island, place}) == 0 {
			return place, true
		}
	}
	return from, false
}

func (c islandStars) isFinished(island int) bool {
	_, found := c.unfinishedOn(island, 0)
	return !found
}

func (c islandStars) isComplete() bool { return c.starsAt(c.nextUnfinished(0)) > 0 }

// nextUnfinished is the first stop without a star from an island on, or else that island's first.
func (c islandStars) nextUnfinished(from int) stopPosition {
	for i := range c.islands {
		island := (from + i) % len(c.islands)
		if place, found := c.unfinishedOn(island, 0); found {
			return stopPosition{island, place}
		}
	}
	return stopPosition{from, 0}
}

// latest is the furthest stop that has gained stars, but one on a newly finished island comes before any other.
func (c islandStars) latest(before islandStars) (last stopPosition, found bool) {
	finishes := func(at stopPosition) bool { return c.isFinished(at.island) && !before.isFinished(at.island) }
	for _, at := range c.positions() {
		if c.starsAt(at) > before.starsAt(at) && (!found || finishes(at) || !finishes(last)) {
			last, found = at, true
		}
	}
	return last, found
}

func (c islandStars) title(at stopPosition) lang.Text { return c.islands[at.island].Caption(at.place) }

func (c islandStars) describeStop(at stopPosition) lang.Text {
	return lang.Labelled(c.title(at), tally{c.starsAt(at), journey.MostStars}.words())
}

func (c islandStars) describeIsland(island int) lang.Text {
	return lang.Labelled(c.islands[island].Name, c.tallyOf(island).words())
}
