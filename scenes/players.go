package scenes

import (
	"errors"

	"lastone/internal/library"
	"lastone/internal/linefile"
	"lastone/scenes/internal/players"
	"lastone/scenes/internal/screen"
)

// playerList returns the list of players, if it is open.
func (d *doors) playerList() *players.Screen {
	list, _ := screen.Find[*players.Screen](d.shell.Stack)
	return list
}

// askWho keeps the question open until it is known who is playing, whatever else closes screens, and then follows
// the link that waited for the answer. It reports whether it opened anything.
func (h *history) askWho() bool {
	switch d := h.doors; {
	case d.taskInHand() != nil: // it asks for a name itself
		return false
	case !d.games.Chosen() && d.playerList() == nil:
		d.shell.Home()
		d.Players()
	case !d.games.Chosen() && h.ground == 1:
	case d.games.Chosen() && d.waiting != nil:
		start := *d.waiting
		d.waiting = nil
		d.shell.Home()
		d.follow(start)
		h.settle(len(d.shell.Layers()))
		return true
	default:
		return false
	}
	h.settle(2)
	return true
}

// openPlayer opens text that was dropped, pasted or picked, and reports whether it was meant as a player's file.
func (d *doors) openPlayer(text string) bool {
	file, err := library.ParsePlayerFile(text)
	switch {
	case errors.Is(err, linefile.ErrForeign):
		return false
	case err != nil:
		d.shell.Reject(players.Trouble(err))
		return true
	case d.playerList() == nil:
		d.shell.Home()
		d.Players()
	}
	d.playerList().Open(file)
	return true
}
