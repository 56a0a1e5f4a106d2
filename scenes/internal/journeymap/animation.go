package journeymap

import (
	"maps"

	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/table"
	"lastone/internal/ui/anim"
	"lastone/internal/ui/sound"
)

// The times of a starAnimation, in seconds.
const (
	firstStarAt = 0.15
	fallTime    = 0.3
	starGap     = 0.25
	allStarsIn  = 0.75
)

// A star is one of a stop's three, from 0.
type star struct {
	stopPosition
	index int
}

// A starAnimation drops the stars that a player has just won on to the map. Its zero value is none.
type starAnimation struct {
	script   anim.Script
	age      float64
	falls    map[star]float64 // when each new star begins to fall
	landed   float64          // when the last is down
	from     int              // the place at which the token waits until then
	finished bool             // the island has just been finished
}

// fallen is how far a star has come, which is 1 for any but a new one.
func (w *starAnimation) fallen(which star) float64 {
	if start, isNew := w.falls[which]; isNew {
		return anim.Span(w.age, start, fallTime)
	}
	return 1
}

// Update implements screen.Scene.
func (s *Screen) Update(elapsed float64) bool {
	before, wasAway := s.islandStars, s.away
	s.stars, s.away = s.library.Progress().Stars, false
	if wasAway {
		defer s.narrate(lang.Text{}) // once new stars have moved the choice
	}
	if !maps.Equal(before.stars, s.stars) {
		// Stars from another window must not move the choice under the player's finger.
		s.starAnimation = starAnimation{}
		if wasAway {
			s.animateNewStars(before)
		}
		return true
	}
	w := &s.starAnimation
	if w.age >= w.script.Length || elapsed <= 0 {
		return false
	}
	was := w.age
	w.age = min(w.age+elapsed*s.shell.Pace(), w.script.Length)
	w.script.Due(was, w.age, func(cue anim.Cue) { s.shell.Play(cue.Sound) })
	return true
}

func (s *Screen) animateNewStars(before islandStars) {
	last, found := s.latest(before)
	if !found {
		return
	}
	var fresh []star
	for place := range s.islands[last.island].Stops {
		at := stopPosition{last.island, place}
		for i := before.starsAt(at); i < s.starsAt(at); i++ {
			fresh = append(fresh, star{at, i})
		}
	}
	w := starAnimation{falls: map[star]float64{}, from: last.place}
	for i, which := range fresh {
		w.falls[which] = firstStarAt + float64(i)*min(starGap, allStarsIn/float64(len(fresh)))
		w.landed = w.falls[which] + fallTime
		w.script.Play(w.landed, sound.Clink)
	}
	next, goesOn := s.unfinishedOn(last.island, last.place)
	w.script.Length, w.finished = w.landed+fallTime, !goesOn && !before.isFinished(last.island)
	gained := s.total().won - before.total().won
	news := lang.T("map.new-stars").N(gained)
	if w.finished {
		w.script.Length = w.landed + max(table.ConfettiTime, robots.GestureTime)
		w.script.Play(w.landed, sound.Fanfare)
		news = lang.Sentences(news, lang.T("map.finished"))
	} else if goesOn {
		w.script.Play(w.script.Length, sound.Hop)
	}
	s.chosen, s.starAnimation = stopPosition{last.island, next}, w
	s.stage++
	s.shell.State().FocusOn(playID)
	s.shell.Speak(news)
}
