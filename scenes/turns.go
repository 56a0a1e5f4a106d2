package scenes

import (
	"lastone/engine"
	"lastone/internal/classroom"
	"lastone/internal/options"
	"lastone/internal/turns"
	"lastone/scenes/internal/screen"
	turnscreens "lastone/scenes/internal/turns"
)

func (nav *navigator) turnServices() turnscreens.Services {
	return turnscreens.Services{
		Shell: nav.shell, Library: nav.library, Device: nav.host,
		AskWhoIsPlaying: func(link turns.Link) {
			nav.library.Unchoose()
			nav.TurnLink(link.Code())
		},
	}
}

func (nav *navigator) PlayByLink(rules engine.Rules) { nav.turnServices().Invite(rules) }

func (nav *navigator) ContinueByLink(kind engine.Game) { nav.turnServices().Continue(kind) }

func (nav *navigator) TurnLink(text string) {
	nav.openStart(Start{Options: options.Options{Command: options.Turn, Source: text}})
}

// openTurn opens a turn for the player who has been chosen.
func (nav *navigator) openTurn(text string) {
	link, err := turns.Find(text)
	if err != nil {
		nav.shell.Reject(turnscreens.Trouble(err))
		return
	}
	nav.turnServices().Open(link)
}

// isTurn reports whether what was pasted into a field is a turn, and no teacher's chat that has one in it.
func isTurn(pasted string) bool {
	return turns.IsIn(pasted) && classroom.Sniff(pasted) == classroom.NoCode
}

func (nav *navigator) reopenTurn(b screen.Bookmark) bool { return nav.turnServices().Reopen(b) }

func (nav *navigator) reopenSeating(b screen.Bookmark) bool {
	return nav.turnServices().ReopenSeating(b)
}

func (nav *navigator) openTurnList() { nav.turnServices().OpenList() }
