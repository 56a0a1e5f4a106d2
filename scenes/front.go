package scenes

import "lastone/scenes/internal/screen"

func (nav *navigator) Front(screen.Showing) {}

func (nav *navigator) ChooseFront() {}

func frontEntries() map[screen.Kind]ScreenEntry { return nil }
