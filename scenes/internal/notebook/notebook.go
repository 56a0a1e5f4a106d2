// Package notebook has what a player keeps from the Journey: a card for each trick found, and the certificate.
package notebook

import (
	"time"

	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/progress"
	"lastone/internal/sheets"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/internal/ui/sound"
	"lastone/scenes/internal/screen"
)

// The kinds of its bookmarks.
const (
	Kind            screen.Kind = "notebook"
	CardKind        screen.Kind = "trick"
	CertificateKind screen.Kind = "certificate"
)

const tileIDs ui.IDSeries = "card-"

// Library is the part of the library that knows the player.
type Library interface {
	Player() progress.Player
	Progress() *progress.Progress
	ChangeProgress(edit func(*progress.Progress))
}

// Device is the part of the host that prints and knows the date.
type Device interface {
	Print(name, html string)
	Today() time.Time
}

// Services are what its screens use.
type Services struct {
	Shell   *screen.Shell
	Library Library
	Device  Device
}

func (s Services) hasStar(stop journey.Slug) bool { return s.Library.Progress().Stars[stop] > 0 }

// title names the notebook after its player.
func (s Services) title() lang.Text {
	if name := s.Library.Player().Name; name != "" {
		return lang.T("notebook.of").Raw("name", name)
	}
	return lang.T("notebook.mine")
}

func printAction(do func()) ui.Button {
	return ui.Button{ID: "print", Label: lang.T("sheet.print"), Do: do}
}

// Screen is the open book. Its tiles are the cards, and after them the certificate.
type Screen struct {
	screen.Static
	Services
	cards  []*card
	finale source
	chosen int // a tile of the page that is open
}

// New opens the notebook at its first page.
func New(services Services) *Screen {
	islands := journey.Islands()
	s := &Screen{Services: services, finale: sourceOf(islands, journey.FinalDuel)}
	for _, trick := range journey.Cards() {
		s.cards = append(s.cards, newCard(trick, sourceOf(islands, trick.Stop)))
	}
	return s
}

// Reopen opens the notebook at the page of its bookmark.
func Reopen(services Services, b screen.Bookmark) *Screen {
	s := New(services)
	s.chosen = b.Number("card", 0, len(s.cards))
	return s
}

// Bookmark implements screen.Bookmarker.
func (s *Screen) Bookmark() screen.Bookmark { return Kind.Bookmark().WithNumber("card", s.chosen) }

// ReopenCard opens the card of a bookmark, and reports whether the player has it.
func (s *Screen) ReopenCard(b screen.Bookmark) bool {
	for _, c := range s.found() {
		if string(c.Stop) == b.Values.Get("stop") {
			s.Shell.Push(newOpenCard(s.Services, c))
			return true
		}
	}
	return false
}

func (s *Screen) found() (cards []*card) {
	for _, c := range s.cards {
		if s.hasStar(c.Stop) {
			cards = append(cards, c)
		}
	}
	return cards
}

// Intercept implements screen.Interceptor. Left, Right, Home and End go through the tiles, and so turn the pages.
func (s *Screen) Intercept(event input.Event, command input.Command) bool {
	tile := tileIDs.Number(s.Shell.State().Focus) - 1
	switch {
	case tile < 0:
		return false
	case command == input.None && event.Key == input.KeyHome:
		tile = 0
	case command == input.None && event.Key == input.KeyEnd:
		tile = len(s.cards)
	case command != input.Left && command != input.Right:
		return false
	case (command == input.Right) != s.Shell.Words.RightToLeft:
		tile++
	default:
		tile--
	}
	s.choose(min(max(tile, 0), len(s.cards)))
	return true
}

func (s *Screen) choose(tile int) {
	s.chosen = tile
	s.Shell.State().FocusOn(tileIDs.ID(tile + 1))
	s.Shell.Play(sound.Focus)
}

// sourceAt is the stop that earns a tile.
func (s *Screen) sourceAt(tile int) source {
	if tile == len(s.cards) {
		return s.finale
	}
	return s.cards[tile].source
}

func (s *Screen) press(tile int) {
	s.chosen = tile
	switch from := s.sourceAt(tile); {
	case !s.hasStar(from.slug):
		s.Shell.Refuse(tileIDs.ID(tile + 1))
		s.Shell.Tell(from.whereToLook())
		s.Shell.Narrate(from.whereToLook())
	case tile == len(s.cards):
		s.Shell.Open.Certificate()
	default:
		s.Shell.Push(newOpenCard(s.Services, s.cards[tile]))
	}
}

// print prints every card that has been found.
func (s *Screen) print() {
	var tricks []sheets.Trick
	for _, c := range s.found() {
		tricks = append(tricks, c.smallPrint(s.Shell.Words))
	}
	s.Device.Print("lastone-notebook.html", sheets.Tricks(s.title(), tricks, s.Shell.Words))
}
