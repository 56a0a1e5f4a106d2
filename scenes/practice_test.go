package scenes

func practiceScreens() []screenCase { return nil }
