package journey

import (
	"slices"
	"testing"
)

func TestStopsListsEveryStopOnce(t *testing.T) {
	var numbers []int
	for _, stop := range Stops() {
		numbers = append(numbers, stop.Number)
	}
	if !slices.Equal(slices.Sorted(slices.Values(numbers)), countFrom(1, StopCount)) {
		t.Errorf("the stops are %v", numbers)
	}
}
