package pile

import (
	"errors"
	"fmt"

	"lastone/engine"
)

type bombScript struct{ sharedScript }

func (bombScript) Title() string { return "Bomb Box" }

func (s bombScript) Position(state engine.State) []string {
	lines := []string{fmt.Sprintf("There are %d pebbles in the box%s", state.Left, byPile(state))}
	if state.Over() {
		lines = append(lines, s.closing(state))
	}
	return lines
}

func (s bombScript) closing(state engine.State) string {
	return s.ending(state, "BOOM! Computer lost, you are the winner!", "BOOM! You lost, computer is the winner!")
}

func (s bombScript) Move(step engine.Step) []string {
	if s.isYou(step.Seat) {
		return nil
	}
	return []string{fmt.Sprintf("%s took %d%s", s.name(step.Seat), step.Taken(), s.fromPile(step.Pile))}
}

func (s bombScript) Prompt(state engine.State) string {
	return s.addressed(state, fmt.Sprintf("draw %s: ", s.allowedNow(state)))
}

// Refusal is also the next question, in the classic.
func (s bombScript) Refusal(state engine.State, err error) (lines []string, prompt string) {
	if s.rules.Twisted() {
		return []string{s.whyRefused(state, err, "pebble")}, s.Prompt(state)
	}
	if errors.Is(err, engine.ErrNotEnough) {
		return nil, "Error, not enough pebbles remaining, enter again: "
	}
	return nil, fmt.Sprintf("Error, out of allowable range, enter number 1-%d: ", s.rules.Max)
}

func (bombScript) Abandoned() []string { return nil }

func (s bombScript) heading() string {
	return fmt.Sprintf("%s: %s The last pebble sets it off.", s.Title(), s.takingRules())
}

func (s bombScript) Review(match *engine.Match, answer bool) []string {
	return s.review(match, answer, reviewWording{
		heading: s.heading(),
		closing: s.closing,
		easy:    "The computer loses as fast as it can: it never leaves 1, and takes all that are left when it may.",
		normal: fmt.Sprintf("The computer makes your take and its own add up to %d. With 2 to %[1]d left, it leaves 1.",
			s.rules.Max+1),
	})
}
