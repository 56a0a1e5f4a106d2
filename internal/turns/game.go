package turns

import (
	"fmt"
	"slices"
	"strings"

	"lastone/engine"
	"lastone/internal/codes"
)

// A Game is one side's copy of a game by link.
type Game struct {
	Link
	Seat engine.Seat // of the player who keeps it
	Sent bool        // they have pressed something that passes their latest link on
}

// A Stage says what a game is waiting for. The most pressing comes first.
type Stage uint8

// The stages.
const (
	ToMove Stage = iota
	ToSend
	Waiting
	Finished
)

// Friend is the other seat.
func (g Game) Friend() engine.Seat { return 1 - g.Seat }

// HasLink reports whether the latest link is this player's to send.
func (g Game) HasLink() bool { return g.Sender() == g.Seat }

// Stage says what the game is waiting for. One that this player has ended is not finished until the friend can know.
func (g Game) Stage() Stage {
	switch {
	case g.HasLink() && !g.Sent:
		return ToSend
	case g.State().Over():
		return Finished
	case g.HasLink():
		return Waiting
	}
	return ToMove
}

// After returns the game once its player has made a move. It refuses with an engine.MoveError.
func (g Game) After(move engine.Move) (Game, error) {
	if g.HasLink() {
		return g, engine.ErrWrongTurn
	}
	match := g.match.Fork(g.Len())
	_, err := match.Play(move)
	if err != nil {
		return g, err
	}
	return Game{Link: Link{g.number, match}, Seat: g.Seat}, nil
}

// Rematch is the next game, which the other seat starts. Its number follows from this one's, so that two people who
// both offer it are in one game.
func (g Game) Rematch() Game {
	const multiplier, increment = 1664525, 1013904223 // these lead through every number before one comes again
	rules := g.Rules()
	first, _ := whoStarts(rules.Game)
	first.Set(&rules, 1-first.Get(rules))
	match, _ := replay(rules, "", nil, 0) // either seat may start
	return Game{Link: Link{g.number*multiplier + increment, match}, Seat: g.Seat}
}

// Merged returns a stored game with all that another copy adds to it. A copy that disagrees adds nothing.
func (g Game) Merged(other Game) Game {
	if g.Seat != other.Seat || !g.leadsTo(other.Link) {
		return g
	}
	other.Sent = other.Sent || g.Sent && g.Len() == other.Len()
	return other
}

// Contradicts reports whether another copy of the game is neither this one, nor an earlier or a later one.
func (g Game) Contradicts(other Game) bool {
	return g.Seat != other.Seat || !g.leadsTo(other.Link) && !other.leadsTo(g.Link)
}

// Index finds a game in a list, or gives -1.
func Index(games []Game, id ID) int {
	if exact := slices.IndexFunc(games, func(g Game) bool { return g.ID() == id }); exact >= 0 {
		return exact
	}
	return slices.IndexFunc(games, func(g Game) bool { return g.ID().Fits(id) })
}

func seatWords() []string { return []string{Host: "host", Guest: "guest"} }

const sentWord = "sent"

// Text returns the game as one line, which ParseGame reads.
func (g Game) Text() string {
	text := fmt.Sprint(g.Code(), " ", seatWords()[g.Seat])
	if g.Sent {
		text += " " + sentWord
	}
	return text
}

// ParseGame reads a stored line.
func ParseGame(text string) (g Game, ok bool) {
	words := strings.Fields(text)
	sent := len(words) == 3 && strings.EqualFold(words[2], sentWord)
	if len(words) != 2 && !sent {
		return Game{}, false
	}
	found, seat := codes.FindTurns(words[0]), engine.Seat(slices.Index(seatWords(), strings.ToLower(words[1])))
	if len(found) != 1 || seat < 0 {
		return Game{}, false
	}
	link, err := read(found[0])
	return Game{Link: link, Seat: seat, Sent: sent}, err == nil && link.Name(seat) != ""
}

// ByStage orders games with the most pressing first.
func ByStage(a, b Game) int { return int(a.Stage()) - int(b.Stage()) }

// Going lists the games of one kind that are not finished, the most pressing first.
func Going(games []Game, kind engine.Game) []Game {
	going := slices.DeleteFunc(slices.Clone(games), func(g Game) bool { return g.Rules().Game != kind || g.Stage() == Finished })
	slices.SortStableFunc(going, ByStage)
	return going
}
