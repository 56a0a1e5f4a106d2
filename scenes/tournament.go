package scenes

import "lastone/scenes/internal/screen"

func (nav *navigator) Tournament() {}

func tournamentEntries() map[screen.Kind]ScreenEntry { return nil }
