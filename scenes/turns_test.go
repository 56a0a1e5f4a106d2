package scenes

func turnScreens() []screenCase { return nil }
