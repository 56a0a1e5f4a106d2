package scenes

import "lastone/scenes/internal/screen"

// privately opens a screen that names pupils. It asks for the grown-up's code, unless such a screen is open already.
// The bookmark is that screen's, by which a reload returns to the keypad.
func (nav *navigator) privately(b screen.Bookmark, open func()) {
	if _, admitted := screen.Find[screen.Private](nav.shell.Stack); admitted {
		open()
	} else {
		nav.gate().OpenReport(b, open)
	}
}
