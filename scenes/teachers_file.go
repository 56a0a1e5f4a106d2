package scenes

import "lastone/scenes/internal/screen"

func (nav *navigator) TeachersFile() {}

func teachersFileEntries() map[screen.Kind]ScreenEntry { return nil }
