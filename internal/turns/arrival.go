package turns

import "slices"

// News says what a link is to the player who opens it.
type News uint8

// The kinds of news.
const (
	Unknown       News = iota // of no game that is kept here
	OthersGame                // of the game that the host has with someone else who answered
	Next                      // the friend's next move
	Rematch                   // the friend's offer of one
	EarlyRematch              // the same, though the end of the game before has not come
	SameRematch               // the friend's offer of a rematch that is here already
	Twice                     // the latest link, which has come before
	Answered                  // the friend's latest link, to which a move has been made
	Older                     // an earlier one
	Own                       // one that this player sent
	Changed                   // its rules or earlier moves are not the game's
	Ahead                     // it has moves of this player's that were not made here
	AnotherAnswer             // a third person's answer to this player's invitation
)

// An Arrival is a link, set beside a player's games.
type Arrival struct {
	News    News
	Held    Game // as it is kept. It is unset for Unknown, and is the game before for a rematch that is new
	Offered Game // what to keep if the link is believed
}

// Receive says what a link is to a player who has some games. It changes none of them.
func Receive(games []Game, link Link) Arrival {
	if i := Index(games, link.ID()); i >= 0 {
		held := games[i]
		offered := Game{Link: link, Seat: held.Seat, Sent: link.Sender() == held.Seat}
		return Arrival{compare(held, link), held, offered}
	}
	offered := Game{Link: link, Seat: 1 - link.Sender()}
	for _, before := range games {
		if before.Seat != offered.Seat || link.Len() > 1 || link.Name(before.Seat) == "" || !before.Rematch().leadsTo(link) {
			continue
		}
		if before.State().Over() {
			return Arrival{Rematch, before, offered}
		}
		return Arrival{EarlyRematch, before, offered}
	}
	i := slices.IndexFunc(games, func(g Game) bool { return g.number == link.number })
	if i < 0 {
		return Arrival{News: Unknown, Offered: offered}
	}
	held := games[i]
	invited := held.invitationLen()
	switch {
	case held.Seat != Host || link.Len() != invited+1:
		return Arrival{OthersGame, held, offered}
	case held.Len() < invited || !held.agrees(link, invited):
		return Arrival{Changed, held, offered}
	}
	return Arrival{AnotherAnswer, held, offered}
}

func compare(held Game, link Link) News {
	more, own := link.Len()-held.Len(), link.Sender() == held.Seat
	switch {
	case !held.agrees(link, min(held.Len(), link.Len())):
		return Changed
	case more > 1, more == 1 && own:
		return Ahead
	case own:
		return Own
	case more == 1:
		return Next
	case more >= -1 && link.Len() == 0 && link.Name(Guest) != "":
		return SameRematch
	case more == 0:
		return Twice
	case more == -1:
		return Answered
	}
	return Older
}
