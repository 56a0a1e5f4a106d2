package scenes

func partyScreens() []screenCase { return nil }
