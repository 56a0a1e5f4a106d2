package scenes

import "fmt"

func atlasStops() []stop {
	stops := []stop{{"map", "atlas", "-lesson 1", ". 3 . Esc"}}
	for island := 1; island <= 8; island++ {
		stops = append(stops, stop{
			fmt.Sprint("map-", island), "atlas", "", fmt.Sprintf("L . @island-%d Right*%d", island, island%7),
		})
	}
	return stops
}
