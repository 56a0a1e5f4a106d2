package journey

import (
	"lastone/internal/lang"
	"lastone/internal/robots"
)

func laterIslands() []Island {
	return []Island{
		{Word: "odd", Name: lang.T("island.odd"), Host: robots.Tick},
		{Word: "laws", Name: lang.T("island.laws"), Host: robots.Doze},
		{Word: "piles", Name: lang.T("island.piles"), Host: robots.Mimi},
		{Word: "tower", Name: lang.T("island.tower"), Host: robots.Overlord},
	}
}
