package scenes

import (
	"lastone/scenes/internal/screen"
	"lastone/scenes/internal/tournament"
)

func (nav *navigator) tournaments() tournament.Services {
	return tournament.Services{Shell: nav.shell, Printer: nav.host, Classes: nav.library.Classes}
}

func (nav *navigator) Tournament() { nav.openTournament(tournament.Kind.Bookmark()) }

func (nav *navigator) openTournament(b screen.Bookmark) {
	nav.shell.Push(tournament.New(nav.tournaments(), func() { nav.openClassTournament(tournament.ClassKind.Bookmark()) }, b))
}

func (nav *navigator) openClassTournament(b screen.Bookmark) {
	nav.privately(b, func() { nav.shell.Push(tournament.NewForClass(nav.tournaments(), b)) })
}
