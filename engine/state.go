package engine

// A Player is one seat's name and standing.
type Player struct {
	Name   string
	Points int  // Dice: points left. Coins and Bomb: pieces taken
	Out    bool // a party: took the last pebble of a round
}

// State is the table between two moves.
type State struct {
	Players []Player
	Turn    Seat   // who moves next
	Left    int    // Coins and Bomb: pieces on the table
	Round   int    // Dice and a party: the round of the next move, from 1; the last round once over
	Winners []Seat // empty until the game is over

	Piles []int // Coins and Bomb: pieces in each pile, or nil for one pile. Left is their sum
	Last  int   // under a [Twist], the take before; 0 at the opening
}

func (s State) piles() []int {
	if len(s.Piles) == 0 {
		return []int{s.Left}
	}
	return s.Piles
}

// Over reports whether the game has ended.
func (s State) Over() bool { return len(s.Winners) > 0 }

// StillIn counts the players who are not out.
func (s State) StillIn() (count int) {
	for _, player := range s.Players {
		if !player.Out {
			count++
		}
	}
	return count
}

// Crowded reports whether three or more are still in. At a party, no counting is then sure to win.
func (s State) Crowded() bool { return s.StillIn() >= MinParty }

// nextIn is the first seat after this one whose player is not out.
func (s State) nextIn(seat Seat) Seat {
	for range s.Players {
		seat = (seat + 1) % Seat(len(s.Players))
		if !s.Players[seat].Out {
			break
		}
	}
	return seat
}

// A Move is what a player chooses. The zero Move rolls a game's only die.
type Move struct {
	Pile int // the pile to take from, counted from 0
	Take int // how many pieces to ask for
	Die  int // the faces of the die that is picked; 0 for the game's only die
}

// A Step is one move and what it did.
type Step struct {
	Seat     Seat
	Number   int // the face rolled, or the take asked for
	From, To int // the roller's points, or the pieces on the table
	Faces    int // the die that was rolled; 0 for a move that is no roll
	Pile     int // the pile that was taken from; From and To count all piles
	Refill   int // a party: the pebbles drawn for the next round, when To is 0 and the game goes on

	picked  bool // the die was one of several
	crowded bool // three or more were in at a party
	// The rest of a twisted position before the take, so that a step can be judged by itself.
	piles [maxPiles]uint8
	last  uint8
}

// Move returns what the player chose.
func (s Step) Move() Move {
	if s.picked {
		return Move{Die: s.Faces}
	}
	if s.Faces > 0 {
		return Move{}
	}
	return Move{Pile: s.Pile, Take: s.Number}
}

// Taken is how many pieces really left the table, which in Coins can be fewer
// than were asked for.
func (s Step) Taken() int { return s.From - s.To }

// Rolled returns the die that the step rolled, if it rolled one.
func (s Step) Rolled() (die Die, ok bool) { return Die{s.Faces}, s.Faces > 0 }

// Added reports whether a roll was too big, and so was added.
func (s Step) Added() bool { return s.To > s.From }
