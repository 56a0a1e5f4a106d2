package scenes

func tournamentScreens() []screenCase { return nil }
