package scenes

func familyScreens() []screenCase { return nil }
