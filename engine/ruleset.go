package engine

import "slices"

// A ruleset is all that the match, records and codes know of a game. It keeps no state: the steps are the game.
type ruleset interface {
	// word names the game in flags, links and records.
	word() string
	defaults() Rules
	// parameters are in the order of a record's lines and a code's bits.
	parameters() []Parameter

	// format is the earliest record format that can hold a game under these rules.
	format(rules Rules) int

	seats(rules Rules) int
	state(rules Rules, steps []Step) State
	// legal lists what check accepts.
	legal(rules Rules, state State) []Move
	// distance is how far the player to move is from the end.
	distance(state State) int
	// fits reports whether a move is of this game's kind, legal or not.
	fits(rules Rules, move Move) bool
	// check refuses a move that fits, in a game that is not over, with a [MoveError].
	check(rules Rules, state State, move Move) error
	// apply works out the step of a checked move. A move that needs chance gets outcome.
	apply(rules Rules, state State, move Move, outcome int) (Step, error)

	// chanceRange is the smallest and the largest outcome of chance.
	chanceRange(rules Rules) (low, high int)
	// chanceVaries reports whether the possible outcomes depend on the position or the move.
	chanceVaries(rules Rules) bool
	// outcome is the number that the k-th draw would give this move.
	outcome(rules Rules, state State, move Move, source *chance, k int) int
	// draws counts the outcomes of chance that the steps have used.
	draws(rules Rules, steps []Step) int

	notation
}

// opponents is the further part of a ruleset whose game has computer players.
type opponents interface {
	hasComputer(rules Rules) bool
	isComputer(rules Rules, seat Seat) bool
	// solo gives the rules that seat one person with one computer of a level. It leaves the rest unset.
	solo(level Level) Rules
	// robotCount is how many computers sit after the people under names of their own, and robots says who they are.
	// A game whose only computer is just "the computer" has none.
	robotCount(rules Rules) int
	robots(rules Rules) []Robot
	// reply chooses the computer's move. If it uses an outcome of chance, draws must count that.
	reply(m *Match, state State) Move
}

// Games returns every game, in the order of the menu.
func Games() []Game {
	games := make([]Game, len(rulesets()))
	for i := range games {
		games[i] = Game(i)
	}
	return games
}

func (g Game) known() bool { return int(g) < len(rulesets()) }

// ruleset gives an unknown game the first game's, so that its rules can be read as far as [Rules.Validate].
func (g Game) ruleset() ruleset {
	if !g.known() {
		return rulesets()[0]
	}
	return rulesets()[g]
}

// ruleset is the game's own, except at a party.
func (r Rules) ruleset() ruleset {
	if r.wantsParty() {
		return party{takeAway{lastLoses: true}}
	}
	return r.Game.ruleset()
}

// String returns the word that flags, links and records use.
func (g Game) String() string {
	if !g.known() {
		return unknownWord
	}
	return g.ruleset().word()
}

func gameWords() []string {
	var words []string
	for _, game := range rulesets() {
		words = append(words, game.word())
	}
	return words
}

// ParseGame is the inverse of [Game.String], in any letter case.
func ParseGame(word string) (Game, bool) {
	index, ok := findWord(word, gameWords())
	return Game(index), ok
}

// Parameters returns the game's house rules in the order of a record, with "players" last.
func (g Game) Parameters() []Parameter { return g.ruleset().parameters() }

func (g Game) parametersIn(format int) []Parameter {
	return slices.DeleteFunc(g.Parameters(), func(p Parameter) bool { return p.since > format })
}

// DefaultRules returns the classroom rules of a game.
func DefaultRules(game Game) Rules {
	rules := game.ruleset().defaults()
	rules.Game = game
	return rules
}

// HasComputer reports whether a computer plays any seat.
func (r Rules) HasComputer() bool {
	computers, ok := r.ruleset().(opponents)
	return ok && computers.hasComputer(r)
}

// IsComputer reports whether a computer plays the seat.
func (r Rules) IsComputer(seat Seat) bool {
	computers, ok := r.ruleset().(opponents)
	return ok && computers.isComputer(r, seat)
}

// Check returns the [MoveError] with which [Match.Play] would refuse a move in a state, whoever is to make it.
func (r Rules) Check(state State, move Move) error {
	switch game := r.ruleset(); {
	case !game.fits(r, move):
		return ErrWrongGame
	case state.Over():
		return ErrGameOver
	default:
		return game.check(r, state, move)
	}
}

func (r Rules) chanceRange() (low, high int) { return r.ruleset().chanceRange(r) }

// trimmed returns an unshared copy without the fields that the game ignores.
func (r Rules) trimmed() Rules {
	kept := Rules{Game: r.Game}
	for _, parameter := range r.Game.Parameters() {
		if parameter.Applies(r) {
			parameter.field.copy(&kept, r)
		}
	}
	if kept.IsParty() {
		kept.Level = Human
	}
	return kept
}
