package scenes

func teachersFileScreens() []screenCase { return nil }
