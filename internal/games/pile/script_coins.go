package pile

import (
	"errors"
	"fmt"

	"lastone/engine"
)

type coinScript struct{ sharedScript }

func (coinScript) Title() string { return "21 Coins" }

func (s coinScript) Position(state engine.State) []string {
	if state.Over() {
		return []string{s.closing(state)}
	}
	return []string{fmt.Sprintf("%d coins remaining%s", state.Left, byPile(state))}
}

func (s coinScript) closing(state engine.State) string {
	return s.ending(state, "The human player won, this time...", "The computer won, bow to your AI overlord")
}

func (s coinScript) Move(step engine.Step) []string {
	if s.isYou(step.Seat) {
		return nil
	}
	return []string{fmt.Sprintf("%s takes %d coins%s", s.name(step.Seat), step.Taken(), s.fromPile(step.Pile))}
}

func (s coinScript) Prompt(state engine.State) string {
	return s.addressed(state, fmt.Sprintf("Take how many coins (%s)? ", s.allowedNow(state)))
}

func (s coinScript) Refusal(state engine.State, err error) (lines []string, prompt string) {
	line := fmt.Sprintf("Please enter a whole number from 1 to %d.", s.rules.Max)
	switch {
	case s.rules.Twisted():
		line = s.whyRefused(state, err, "coin")
	case errors.Is(err, engine.ErrTooFew):
		line = "You need to take at least 1 coin each turn."
	case errors.Is(err, engine.ErrTooMany):
		line = fmt.Sprintf("You cannot take more than %d coins each turn.", s.rules.Max)
	}
	return []string{line}, s.Prompt(state)
}

func (coinScript) Abandoned() []string { return []string{"Nobody won, something went wrong!"} }

func (s coinScript) Review(match *engine.Match, answer bool) []string {
	return s.review(match, answer, reviewWording{
		heading: fmt.Sprintf("%s: %s The last coin wins.", s.Title(), s.takingRules()),
		closing: s.closing,
		easy:    "The computer takes the most it can short of the last coin, which it takes only when it must.",
		normal:  fmt.Sprintf("The computer has no plan: it takes 1 to %d by chance.", s.rules.Max),
	})
}
