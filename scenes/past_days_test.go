package scenes

func pastDayScreens() []screenCase { return nil }
