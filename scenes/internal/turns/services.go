// Package turns has the screens of a game by link: taking a seat, the table, the ways to send a turn, and the list.
package turns

import (
	"lastone/engine"
	"lastone/internal/codes"
	"lastone/internal/library"
	"lastone/internal/turns"
	"lastone/scenes/internal/screen"
)

// The kinds of bookmark.
const (
	Kind        screen.Kind = "turn"
	SeatingKind screen.Kind = "turn-seat"
	WaysKind    screen.Kind = "turn-ways"
	ListKind    screen.Kind = "turns"
)

// Device is the part of the host that passes a link on.
type Device interface {
	Luck() uint32
	HasShareSheet() bool
	ShareLink(link string)
	CopyText(text string)
	SaveFile(name, text string)
}

// Services are what these screens use.
type Services struct {
	Shell   *screen.Shell
	Library *library.Library
	Device  Device
	// AskWhoIsPlaying has a link opened again by whoever is then chosen.
	AskWhoIsPlaying func(link turns.Link)
}

// hasSite reports whether there is an address that another device could open.
func (s Services) hasSite() bool { return s.Shell.Site() != "" }

// address is a game's latest link, or its bare code where there is nothing to link to.
func (s Services) address(game turns.Game) string { return s.Shell.Link(codes.TurnKey, game.Code()) }

// Reopen shows the game of a bookmark, if the player still has it.
func (s Services) Reopen(b screen.Bookmark) bool {
	game, found := s.Library.LinkGames().Find(turns.ID{Number: screen.IDIn[uint32](b, "number"), Guest: b.Values.Get("guest")})
	if !found {
		return false
	}
	s.Shell.Push(s.table(game, game.Len()))
	return true
}

// Continue opens the one game of a kind that is going, or else the list.
func (s Services) Continue(kind engine.Game) {
	going := turns.Going(s.Library.StoredLinkGames(s.Library.Player().ID), kind)
	if len(going) == 1 {
		s.Shell.Push(s.table(going[0], going[0].Len()))
	} else {
		s.OpenList()
	}
}
