package platform

import (
	"time"

	"lastone/internal/ui/input"
)

// watchHours posts an event whenever the hour has changed, so that a game at rest keeps up with the date.
// It looks at every tick, since one long timer would stand still while the device sleeps.
func watchHours(ticks <-chan time.Time, today func() time.Time, post func(input.Event)) {
	const toTheHour = "2006-01-02 15"
	last := today().Format(toTheHour)
	for range ticks {
		if hour := today().Format(toTheHour); hour != last {
			last = hour
			post(input.Event{Kind: input.NewHour})
		}
	}
}
