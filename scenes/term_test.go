package scenes

func termScreens() []screenCase { return nil }
