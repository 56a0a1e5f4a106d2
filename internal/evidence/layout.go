package evidence

import (
	"fmt"
	"slices"

	"lastone/engine"
	"lastone/internal/codes"
	"lastone/internal/usertext"
)

// A layout is how format 3 writes one kind of game. Once released, it never changes.
type layout interface {
	// numbers gives the rules as two lists: what many games of a hand-in share, and where this one starts.
	numbers(rules engine.Rules) (shared, start []int)
	// rules is the inverse of numbers. It reports false for lists of the wrong length.
	rules(game engine.Game, shared, start []int) (engine.Rules, bool)
	// law is all of the rules that decides which moves are right.
	law(rules engine.Rules) Law

	// writeMove writes a move, or zeros for the zero Event. readMove is its inverse.
	writeMove(w *codes.Writer, rules engine.Rules, event Event)
	readMove(r *codes.Reader, rules engine.Rules) Event
}

func layoutOf(game engine.Game) layout {
	if game == engine.Dice {
		return diceLayout{}
	}
	return pileLayout{}
}

// A Law names a game with its allowed moves, whatever the start and the opponent. Equal laws have equal best moves.
type Law string

// LawOf returns the law of some rules.
func LawOf(rules engine.Rules) Law { return layoutOf(rules.Game).law(rules) }

// Normalized returns rules as they are read back from a hand-in, which keeps no names of seats.
func Normalized(rules engine.Rules) engine.Rules {
	l := layoutOf(rules.Game)
	shared, start := l.numbers(rules)
	rules, _ = l.rules(rules.Game, shared, start)
	return rules
}

func sameStart(a, b engine.Rules) bool {
	sharedA, startA := layoutOf(a.Game).numbers(a)
	sharedB, startB := layoutOf(b.Game).numbers(b)
	return a.Game == b.Game && slices.Equal(sharedA, sharedB) && slices.Equal(startA, startB)
}

// eventOf keeps a step's number only if chance gave it.
func eventOf(step engine.Step) Event {
	if step.Faces > 0 {
		return Event{Move: step.Move(), Number: step.Number}
	}
	return Event{Move: step.Move()}
}

func seatNames(count int) (names []string) {
	for seat := range min(count, engine.MaxPlayers) {
		names = append(names, usertext.DefaultName(seat))
	}
	return names
}

type pileLayout struct{}

func (pileLayout) numbers(rules engine.Rules) (shared, start []int) {
	shared = append([]int{int(rules.Level), int(rules.First), int(rules.Twist), rules.Max}, rules.Takes...)
	if rules.Piles == nil {
		return shared, []int{rules.Pile}
	}
	return shared, rules.Piles
}

func (pileLayout) rules(game engine.Game, shared, start []int) (engine.Rules, bool) {
	if len(shared) < 4 || len(start) == 0 {
		return engine.Rules{}, false
	}
	rules := engine.Rules{
		Game: game, Level: engine.Level(shared[0]), First: engine.Seat(shared[1]), Twist: engine.Twist(shared[2]),
		Max: shared[3], Takes: append([]int(nil), shared[4:]...),
	}
	for _, size := range start {
		rules.Pile += size
	}
	if len(start) > 1 {
		rules.Piles = slices.Clone(start)
	}
	if rules.Level == engine.Human {
		rules.Names = seatNames(2)
	}
	return rules, true
}

func (pileLayout) law(rules engine.Rules) Law {
	return Law(fmt.Sprint(rules.Game, rules.Max, rules.Takes, rules.Twist, len(rules.Piles)))
}

func takeWidth(rules engine.Rules) int {
	if rules.Piles == nil {
		return codes.Width(rules.Max)
	}
	return codes.Width(min(rules.Max, slices.Max(rules.Piles)))
}

func (pileLayout) writeMove(w *codes.Writer, rules engine.Rules, event Event) {
	w.Bits(event.Move.Take, takeWidth(rules))
	if event.Move.Take > 0 {
		w.Bits(event.Move.Pile, codes.Width(len(rules.Piles)-1))
	}
}

func (pileLayout) readMove(r *codes.Reader, rules engine.Rules) (event Event) {
	event.Move.Take = r.Bits(takeWidth(rules))
	if event.Move.Take > 0 {
		event.Move.Pile = r.Bits(codes.Width(len(rules.Piles) - 1))
	}
	return event
}

type diceLayout struct{}

// diceOf lists the dice to pick from, or the only one.
func diceOf(rules engine.Rules) []int {
	if rules.Dice == nil {
		return []int{rules.Faces}
	}
	return rules.Dice
}

func (diceLayout) numbers(rules engine.Rules) (shared, start []int) {
	return append([]int{int(rules.Level), len(rules.Names), rules.Computers}, diceOf(rules)...), []int{rules.Start}
}

func (diceLayout) rules(game engine.Game, shared, start []int) (engine.Rules, bool) {
	if len(shared) < 4 || len(start) != 1 {
		return engine.Rules{}, false
	}
	dice := shared[3:]
	rules := engine.Rules{
		Game: game, Level: engine.Level(shared[0]), Names: seatNames(shared[1]), Computers: shared[2],
		Faces: slices.Max(dice), Start: start[0],
	}
	if len(dice) > 1 {
		rules.Dice = slices.Clone(dice)
	}
	return rules, slices.IsSorted(dice)
}

func (diceLayout) law(rules engine.Rules) Law { return Law(fmt.Sprint(rules.Game, diceOf(rules))) }

func (diceLayout) writeMove(w *codes.Writer, rules engine.Rules, event Event) {
	dice := diceOf(rules)
	if event == (Event{}) {
		w.Bits(0, codes.Width(len(dice)))
		return
	}
	place := max(slices.Index(dice, event.Move.Die), 0)
	w.Bits(place+1, codes.Width(len(dice)))
	w.Bits(event.Number, codes.Width(dice[place]))
}

func (diceLayout) readMove(r *codes.Reader, rules engine.Rules) (event Event) {
	dice := diceOf(rules)
	place := r.Bits(codes.Width(len(dice))) - 1
	r.Require(place < len(dice))
	if place < 0 || r.Failed() {
		return event
	}
	if rules.Dice != nil {
		event.Move.Die = dice[place]
	}
	event.Number = r.Bits(codes.Width(dice[place]))
	return event
}
