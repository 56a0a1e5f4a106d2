package platform

import (
	"slices"
	"testing"
	"time"

	"lastone/internal/ui/input"
)

func TestEachNewHourIsToldOnce(t *testing.T) {
	// After midnight the device sleeps for just a day.
	minutes := []time.Duration{0, 1, 2, 3, 3 + 24*60, 4 + 24*60}
	ticks := make(chan time.Time, len(minutes))
	for range minutes[1:] {
		ticks <- time.Time{}
	}
	close(ticks)
	read := -1
	today := func() time.Time {
		read++
		return time.Date(2026, time.December, 25, 23, 58, 0, 0, time.UTC).Add(minutes[read] * time.Minute)
	}
	var told []int
	watchHours(ticks, today, func(input.Event) { told = append(told, read) })
	if !slices.Equal(told, []int{2, 4}) {
		t.Errorf("it told at the readings %v", told)
	}
}
