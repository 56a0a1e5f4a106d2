package scenes

import (
	"lastone/engine"
	"lastone/scenes/internal/screen"
)

func (nav *navigator) PlayByLink(engine.Rules) {}

func turnEntries() map[screen.Kind]ScreenEntry { return nil }
