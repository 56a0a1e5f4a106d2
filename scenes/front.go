package scenes

import (
	"lastone/engine"
	"lastone/scenes/internal/front"
	"lastone/scenes/internal/screen"
	"lastone/scenes/internal/setup"
)

// Front always lies on the screen that chooses it, so that Back shows the room no name.
func (nav *navigator) Front(showing screen.Showing) {
	if _, chosen := nav.shell.Top().(*front.Chooser); !chosen {
		nav.shell.Home()
		nav.openChooser(front.ChoiceOf(showing))
	}
	nav.shell.DropNotices()
	nav.shell.Push(front.New(nav.frontServices(), showing))
}

func (nav *navigator) ChooseFront() { nav.openChooser(front.FirstChoice()) }

// openChooser first closes every screen that names a pupil, so that each asks for the grown-up's code again.
func (nav *navigator) openChooser(choice screen.Showing) {
	if _, named := screen.Find[screen.Private](nav.shell.Stack); named {
		nav.shell.Home()
	}
	nav.shell.Push(front.NewChooser(nav.frontServices(), choice))
}

func (nav *navigator) frontServices() front.Services {
	return front.Services{
		Shell: nav.shell, AskSite: nav.teachers().AskSite, Copy: nav.host.CopyText, SaveFile: nav.host.SaveFile,
		Numbers: func(rules engine.Rules) front.Numbers { return setup.NewNumbers(nav.shell, rules) },
	}
}

func (nav *navigator) reopenChooser(b screen.Bookmark) { nav.openChooser(front.ShowingIn(b)) }
