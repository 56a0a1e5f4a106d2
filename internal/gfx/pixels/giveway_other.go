//go:build !js

package pixels

// GiveWay does nothing outside a browser, where painting holds up nothing but the game.
func GiveWay() {}
