package scenes

func frontScreens() []screenCase { return nil }
