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

// askWho keeps the question open until it is known who is playing, whatever else closes screens, and then follows
// the link that waited for the answer. It reports whether it opened anything.
func (h *history) askWho() bool {
	switch nav := h.navigator; {
	case nav.taskInHand() != nil: // it asks for a name itself
		return false
	case !nav.library.Chosen() && nav.playerList() == nil:
		nav.shell.Home()
		nav.Players()
	case !nav.library.Chosen() && h.ground == 1:
	case nav.library.Chosen() && nav.waiting != nil:
		start := *nav.waiting
		nav.waiting = nil
		nav.shell.Home()
		nav.follow(start)
		h.settle(len(nav.shell.Layers()))
		return true
	default:
		return false
	}
	h.settle(2)
	return true
}

// openPlayer opens text that was dropped, pasted or picked, and reports whether it was meant as a player's file.
func (nav *navigator) openPlayer(text string) bool {
	file, err := library.ParsePlayerFile(text)
	switch {
	case errors.Is(err, linefile.ErrForeign):
		return false
	case err != nil:
		nav.shell.Reject(players.Trouble(err))
		return true
	case nav.playerList() == nil:
		nav.shell.Home()
		nav.Players()
	}
	nav.playerList().Open(file)
	return true
}
