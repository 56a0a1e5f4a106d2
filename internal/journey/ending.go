package journey

// LastLoses reports whether the last piece loses the activity's game.
func (a Activity) LastLoses() bool { return a.Rules.Game == bomb }
