package journeymap

import (
	"lastone/internal/journey"
	"lastone/internal/lang"
)

// A spot is a stop's island, and its place there.
type spot struct{ island, place int }

// A chart is the islands, with the stars that had been won at some time.
type chart struct {
	islands []journey.Island
	stars   map[journey.Slug]int
}

func (c chart) has(at spot) bool { return at.place < len(c.islands[at.island].Stops) }

func (c chart) stop(at spot) journey.Stop {
	if !c.has(at) {
		return journey.Stop{}
	}
	return c.islands[at.island].Stops[at.place]
}

func (c chart) starsAt(at spot) int { return c.stars[c.stop(at).Slug] }

func (c chart) spots() (all []spot) {
	for i, island := range c.islands {
		for place := range island.Stops {
			all = append(all, spot{i, place})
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

func (c chart) tallyOf(island int) (t tally) {
	for _, stop := range c.islands[island].Stops {
		t = tally{t.won + c.stars[stop.Slug], t.all + journey.MostStars}
	}
	return t
}

func (c chart) total() (t tally) {
	for i := range c.islands {
		part := c.tallyOf(i)
		t = tally{t.won + part.won, t.all + part.all}
	}
	return t
}

// unfinishedOn finds an island's first place without a star, from one place on and then from its start.
func (c chart) unfinishedOn(island, from int) (place int, found bool) {
	count := len(c.islands[island].Stops)
	for i := range count {
		if place := (from + i) % count; c.starsAt(spot{island, place}) == 0 {
			return place, true
		}
	}
	return from, false
}

func (c chart) isFinished(island int) bool {
	_, found := c.unfinishedOn(island, 0)
	return !found
}

func (c chart) isComplete() bool { return c.starsAt(c.nextUnfinished(0)) > 0 }

// nextUnfinished is the first stop without a star from an island on, or else that island's first.
func (c chart) nextUnfinished(from int) spot {
	for i := range c.islands {
		island := (from + i) % len(c.islands)
		if place, found := c.unfinishedOn(island, 0); found {
			return spot{island, place}
		}
	}
	return spot{from, 0}
}

func (c chart) title(at spot) lang.Text {
	return lang.T("map.stop").N(c.stop(at).Number).With("title", c.stop(at).Title)
}

func (c chart) describeStop(at spot) lang.Text {
	return lang.Labelled(c.title(at), tally{c.starsAt(at), journey.MostStars}.words())
}

func (c chart) describeIsland(island int) lang.Text {
	return lang.Labelled(c.islands[island].Name, c.tallyOf(island).words())
}
