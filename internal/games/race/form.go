package race

import "lastone/internal/games/game"

func form() game.Form { return game.Form{Order: []string{"faces", "players"}} }
