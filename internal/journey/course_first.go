package journey

import (
	"lastone/internal/lang"
	"lastone/internal/robots"
)

func firstIslands() []Island {
	return []Island{
		{Word: "coins", Name: lang.T("island.coins"), Host: robots.Jinx, Stops: All()[:6]},
		{Word: "bomb", Name: lang.T("island.bomb"), Host: robots.Echo, Stops: All()[6:11]},
		{Word: "dice", Name: lang.T("island.dice"), Host: robots.Pip, Stops: All()[11:]},
		{Word: "habits", Name: lang.T("island.habits"), Host: robots.Gobble},
	}
}
