package front

import "slices"

// mostHands is what two digits can hold.
const mostHands = 99

// A vote is the show of hands on one question.
type vote struct {
	hands []int
	first []int // the first show of hands, once there is another
	tied  bool  // it was to be played, and waits for the teacher
	typed int   // the card, from 1, whose count the next digit continues
}

func newVote(options int) vote { return vote{hands: make([]int, options)} }

func (v *vote) set(card, hands int) {
	v.hands[card], v.tied, v.typed = min(max(hands, 0), mostHands), false, 0
}

// typeDigit replaces a count, or adds the second digit to one that was just begun.
func (v *vote) typeDigit(card, digit int) {
	if v.typed == card+1 {
		v.set(card, 10*v.hands[card]+digit)
		return
	}
	v.set(card, digit)
	v.typed = card + 1
}

// leaders lists the cards with the most hands, or none before any was counted.
func (v *vote) leaders() (cards []int) {
	for card, hands := range v.hands {
		if hands > 0 && hands == slices.Max(v.hands) {
			cards = append(cards, card)
		}
	}
	return cards
}

// canSettle reports whether a card is one of those between which the teacher is asked to choose.
func (v *vote) canSettle(card int) bool { return v.tied && slices.Contains(v.leaders(), card) }

// again clears the count. The first one stays in view, however many follow.
func (v *vote) again() {
	first := v.first
	if first == nil {
		first = v.hands
	}
	*v = vote{hands: make([]int, len(first)), first: first}
}
