package game

import "strings"

// Listed joins items in a script's English, as in "1, 3 or 4".
func Listed(items []string, conjunction string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}
