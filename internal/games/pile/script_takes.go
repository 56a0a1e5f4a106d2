package pile

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/usertext"
)

// The ways to type a take from one of several piles: "B2" and "2 from B", with any small words and marks between.
const (
	pileThenTake = `^(?:take|draw)?\s*(?:from)?\s*(?:pile|box)?\s*(?P<pile>[a-z])[\s,:=-]*(?P<take>\+?\d+)\.?$`
	takeThenPile = `^(?:take|draw)?\s*(?P<take>[+-]?\d+)[\s,:-]*(?:coins?|pebbles?)?\s*(?:from|of|in)?\s*` +
		`(?:pile|box)?\s*(?P<pile>[a-z])\.?$`
)

func (s sharedScript) Read(state engine.State, answer string) (engine.Move, bool) {
	if take, ok := usertext.Number(answer); ok || s.rules.Piles == nil {
		// A bare number will do while there is only one pile that it can mean.
		pile := slices.Index(countsOf(state), state.Left)
		return engine.Move{Pile: pile, Take: take}, ok && pile >= 0
	}
	answer = strings.ToLower(strings.Join(strings.Fields(usertext.Narrow(answer)), " "))
	for _, pattern := range []string{pileThenTake, takeThenPile} {
		form := regexp.MustCompile(pattern)
		if found := form.FindStringSubmatch(answer); found != nil {
			take, ok := usertext.Number(found[form.SubexpIndex("take")])
			return engine.Move{Pile: int(found[form.SubexpIndex("pile")][0] - 'a'), Take: take}, ok
		}
	}
	return engine.Move{}, false
}

func (s sharedScript) Write(move engine.Move) string {
	return strconv.Itoa(move.Take) + s.fromPile(move.Pile)
}

// fromPile follows a take, when there are several piles.
func (s sharedScript) fromPile(pile int) string {
	if s.rules.Piles == nil {
		return ""
	}
	return " from " + pileName(pile)
}

// byPile follows the number that are left, when there are several piles.
func byPile(state engine.State) string {
	if state.Piles == nil || state.Left == 0 {
		return ""
	}
	var sizes []string
	for pile, size := range state.Piles {
		sizes = append(sizes, fmt.Sprintf("%s: %d", pileName(pile), size))
	}
	return " (" + strings.Join(sizes, ", ") + ")"
}

// allowedNow is what a prompt offers. A classic game offers the same to the end.
func (s sharedScript) allowedNow(state engine.State) string {
	if !s.rules.Twisted() {
		return fmt.Sprint("1-", s.rules.Max)
	}
	var offers []string
	for pile := range countsOf(state) {
		if takes := openTakes(s.rules, state, pile); len(takes) > 0 {
			offers = append(offers, anyOfNumbers(takes)+s.fromPile(pile))
		}
	}
	return strings.Join(offers, "; ")
}

// anyOfNumbers spells rising numbers, as in "1-3" or "1, 3 or 4".
func anyOfNumbers(numbers []int) string {
	if first, last := numbers[0], numbers[len(numbers)-1]; last > first && last-first == len(numbers)-1 {
		return fmt.Sprintf("%d-%d", first, last)
	}
	return game.Listed(numerals(numbers), "or")
}

func numerals(numbers []int) []string {
	var texts []string
	for _, number := range numbers {
		texts = append(texts, strconv.Itoa(number))
	}
	return texts
}

// whyRefused explains a wrong answer in a twisted game.
func (s sharedScript) whyRefused(state engine.State, err error, piece string) string {
	switch {
	case errors.Is(err, engine.ErrTooFew):
		return fmt.Sprintf("You need to take at least 1 %s each turn.", piece)
	case errors.Is(err, engine.ErrNotAllowed), errors.Is(err, engine.ErrTooMany) && s.rules.Takes != nil:
		return fmt.Sprintf("The only takes in this game are %s.", game.Listed(numerals(s.rules.Takes), "and"))
	case errors.Is(err, engine.ErrTooMany):
		return fmt.Sprintf("You cannot take more than %d %ss each turn.", s.rules.Max, piece)
	case errors.Is(err, engine.ErrCopied):
		return fmt.Sprintf("You cannot copy the last take, which was %d.", state.Last)
	case errors.Is(err, engine.ErrOverDouble):
		return fmt.Sprintf("You cannot take more than twice the last take, which was %d.", state.Last)
	case errors.Is(err, engine.ErrClearsTable):
		return fmt.Sprintf("The first take cannot be all the %ss.", piece)
	case errors.Is(err, engine.ErrNoSuchPile):
		return fmt.Sprintf("There is no such pile: the last is %s.", pileName(len(countsOf(state))-1))
	case errors.Is(err, engine.ErrNotEnough):
		return fmt.Sprintf("There are not that many %ss in the pile.", piece)
	case s.rules.Piles != nil:
		return "Please enter a number and a pile, as in 2 from B, or B2."
	default:
		return "Please enter a whole number."
	}
}
