package scenes

import (
	"lastone/internal/lang"
	"lastone/scenes/internal/screen"
)

// behindCode asks for the grown-up's code, unless a private screen is open already. The bookmark is that of the screen
// to open, by which a reload returns to the keypad.
func (nav *navigator) behindCode(b screen.Bookmark, open func()) {
	if _, admitted := screen.Find[screen.Private](nav.shell.Stack); admitted {
		open()
	} else {
		nav.gate().OpenReport(b, open)
	}
}

// privately opens a screen that names pupils behind the code. While names are hidden it asks first, since the class
// may be watching.
func (nav *navigator) privately(b screen.Bookmark, open func()) {
	last, _ := screen.Find[screen.Private](nav.shell.Stack)
	if hider, hides := last.(screen.NameHider); !hides || !hider.NamesHidden() {
		nav.behindCode(b, open)
		return
	}
	nav.shell.Push(&screen.Question{
		Shell: nav.shell, Title: lang.T("term.hidden"), Text: lang.T("term.names-next"), Verb: lang.T("term.show"),
		Refusal: lang.T("action.back"), Agreed: open,
	})
}

// pastKeypad is the opener of a private screen. It fails while a keypad stands before that, so nothing opens over it.
func pastKeypad(open opener) opener {
	return func(nav *navigator, b screen.Bookmark) bool {
		opened := open(nav, b)
		_, shown := nav.shell.Top().(screen.Private)
		return opened && shown
	}
}

// namesPupils reports whether the topmost private screen, if there is one, shows its names.
func (nav *navigator) namesPupils() bool {
	last, open := screen.Find[screen.Private](nav.shell.Stack)
	hider, hides := last.(screen.NameHider)
	return open && (!hides || !hider.NamesHidden())
}
