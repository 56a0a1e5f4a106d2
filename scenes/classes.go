package scenes

import (
	"lastone/internal/classbook"
	"lastone/internal/classroom"
	"lastone/scenes/internal/screen"
)

func (nav *navigator) Classes() {}

func (nav *navigator) EditClass(classbook.ClassID) {}

func (nav *navigator) PlaceNames(classbook.ClassID) {}

func (nav *navigator) GiveToClass(classroom.Task) {}

func (nav *navigator) ProposeTask(classroom.Task) {}

func classEntries() map[screen.Kind]ScreenEntry { return nil }
