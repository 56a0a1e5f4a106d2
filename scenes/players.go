package scenes

import (
	"errors"

	"lastone/internal/library"
	"lastone/internal/linefile"
	"lastone/scenes/internal/players"
	"lastone/scenes/internal/screen"
)

// playerList returns the list of players, if it is open.
func (nav *navigator) playerList() *players.Screen {
	list, _ := screen.Find[*players.Screen](nav.shell.Stack)
	return list
}

// askWhoIsPlaying keeps the question open until it is known who is playing, whatever else closes screens, and then follows
// the link that waited for the answer. It reports whether it opened anything.
func (h *history) askWhoIsPlaying() bool {
	nav := h.navigator
	nav.teachersLink = nav.teachersLink && len(nav.shell.Layers()) > 1
	switch {
	case nav.currentTask() != nil: // it asks for a name itself
		return false
	case nav.teachersLink && nav.waiting == nil: // the question waits for the menu
		return false
	case !nav.library.Chosen() && nav.playerList() == nil:
		nav.shell.Home()
		nav.Players()
	case !nav.library.Chosen() && h.firstHeight == 1:
	case nav.library.Chosen() && nav.waiting != nil:
		start := *nav.waiting
		nav.waiting = nil
		nav.shell.Home()
		nav.openStart(start)
		h.setFirst(len(nav.shell.Layers()))
		return true
	default:
		return false
	}
	h.setFirst(2)
	return true
}

// openPlayer opens text that was dropped, pasted or picked, and reports whether it was meant as a player's file.
func (nav *navigator) openPlayer(text string) bool {
	file, err := library.ParsePlayerFile(text)
	switch {
	case errors.Is(err, linefile.ErrForeign):
		return false
	case err != nil:
		nav.shell.Reject(players.FileErrorText(err))
	case nav.playerList() == nil:
		nav.shell.Home()
		nav.gate().BeforeSharing(func() {
			nav.showPlayers()
			nav.playerList().Open(file)
		})
	default:
		nav.playerList().Open(file)
	}
	return true
}
