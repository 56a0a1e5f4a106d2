package scenes

import (
	"lastone/internal/classbook"
	"lastone/scenes/internal/screen"
)

func (nav *navigator) Term(classbook.ClassID) {}

func termEntries() map[screen.Kind]ScreenEntry { return nil }
