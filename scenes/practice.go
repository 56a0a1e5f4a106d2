package scenes

import (
	"lastone/engine"
	"lastone/scenes/internal/screen"
)

func (nav *navigator) Practice() {}

func (nav *navigator) MySlips() {}

func (nav *navigator) Missed(engine.Rules, engine.State) {}

func practiceEntries() map[screen.Kind]ScreenEntry { return nil }
