package scenes

func classScreens() []screenCase { return nil }
